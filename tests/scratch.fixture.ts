import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** One folder for all that the tests write. */
export default function setUp({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "grid-test-"));
  provide("scratch", scratch);
  return () => rmSync(scratch, { recursive: true, force: true });
}
