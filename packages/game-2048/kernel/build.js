// Compiles the kernel, and embeds it in a module, so that no file has to be found at run time.
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

let binary;
const flags = "-O3 --converge --enable simd --runtime stub --noAssert --use abort= --outFile kernel.wasm";
const { error } = await asc.main(["kernel/index.ts", ...flags.split(" ")], {
  stderr: process.stderr,
  writeFile(_name, contents) {
    binary = contents;
  },
});
if (error) throw error;

mkdirSync("src/generated", { recursive: true });
writeFileSync(
  "src/generated/kernel-binary.ts",
  `export const KERNEL_BYTES: readonly number[] = [${binary}];\n`,
);
