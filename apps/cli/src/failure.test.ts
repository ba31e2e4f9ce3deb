import { expect, test, vi } from "vitest";
import { report } from "./failure.ts";
import { note } from "./terminal/output.ts";

vi.mock("./terminal/output.ts");

test.each([
  ['a piece of the job "j" keeps failing: boom', "\n    at apply (/home/me/puzzle.ts:7:3)"],
  ["an error from the server: boom", ""],
])("a cluster's %j shows only a plug-in's frames", (message, frames) => {
  const cause = Object.assign(new Error("boom"), {
    stack: "Error: boom\n    at apply (/home/me/puzzle.ts:7:3)",
  });
  expect(report(Object.assign(new Error(message, { cause }), { name: "ClusterError" }))).toBe(4);
  expect(note).toHaveBeenLastCalledWith(message + frames);
});
