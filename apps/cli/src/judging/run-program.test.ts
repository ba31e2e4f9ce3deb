import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findProgram, folderWith } from "../../../../tests/programs.fixture.ts";
import { runProgram } from "./run-program.ts";

const IS_WINDOWS = process.platform === "win32";
const PATIENCE = { timeout: 60_000 };
const node = (code, ...args) => [process.execPath, "-e", code, ...args];
const sh = (code, ...args) => ["sh", "-c", code, ...args];
const run = (command, { input = "7\n", timeLimitMs = 60_000, signal = new AbortController().signal } = {}) =>
  runProgram(command, input, { timeLimitMs, signal });

function isRunning(pid) {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  // In a container nothing may reap a process that has ended.
  if (process.platform !== "linux") return true;
  return /\) [^Z] /.test(spawnSync("cat", [`/proc/${pid}/stat`], { encoding: "utf8" }).stdout);
}

describe.concurrent.skipIf(IS_WINDOWS)(
  "the standard streams open by name, and keep all that is written",
  () => {
    const expected = { output: "a7b", errors: "e" };

    test("in JavaScript", async () => {
      const code = `const fs = require("fs");
      fs.writeSync(1, "a");
      fs.writeFileSync("/dev/stdout", fs.readFileSync("/dev/stdin", "utf8").trim());
      fs.writeFileSync("/dev/stdout", "b");
      fs.writeFileSync("/dev/stderr", "e");`;
      expect(await run(node(code))).toEqual(expected);
    });

    test("in a shell", async () => {
      const code =
        "read n < /dev/fd/0; printf a > /dev/stdout; printf $n; printf b > /dev/fd/1; printf e > /dev/stderr";
      expect(await run(sh(code))).toEqual(expected);
    });

    test.skipIf(IS_WINDOWS || !findProgram("python3"))("in Python", async () => {
      const code = `print("a", end="", flush=True)
with open("/dev/stdout", "w") as out: out.write(open("/dev/stdin").read().strip())
with open("/dev/stderr", "w") as out: out.write("e")
print("b", end="")`;
      expect(await run(["python3", "-c", code])).toEqual(expected);
    });

    test.skipIf(IS_WINDOWS || !findProgram("g++"))("in C++", async () => {
      const cwd = folderWith({
        "main.cpp": `#include <cstdio>
        int main() {
          int n;
          printf("a");
          if (!freopen("/dev/stdin", "r", stdin) || !freopen("/dev/stdout", "w", stdout) || scanf("%d", &n) != 1) return 1;
          printf("%db", n);
          fputs("e", stderr);
        }`,
      });
      execFileSync("g++", ["main.cpp", "-o", "main"], { cwd });
      expect(await run([join(cwd, "main")])).toEqual(expected);
    });
  },
);

describe.concurrent("limits", () => {
  test("input and output may be larger than a pipe", async () => {
    const input = "123456789\n".repeat(50_000);
    expect(await run(node("process.stdin.pipe(process.stdout)"), { input })).toEqual({
      output: input,
      errors: "",
    });
  });

  test("endless output is cut short", async () => {
    const code = "const more = () => process.stdout.write('x'.repeat(9999), more); more()";
    expect((await run(node(code))).mishap).toBe("too much output");
  });

  test("endless standard error is a time-out, and only its end is kept", async () => {
    const code = "const more = () => process.stderr.write('x'.repeat(9999), more); more()";
    const { mishap, errors } = await run(node(code), { timeLimitMs: 500 });
    expect([mishap, errors.length <= 2000]).toEqual(["time-out", true]);
  });
});

describe.concurrent("a program's children", () => {
  /** On Windows, Node itself ends the children that are not detached. */
  const parent = (file, rest) =>
    node(
      `const options = { stdio: "inherit", detached: ${IS_WINDOWS} };
      const child = require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 200000)"], options);
      const [, file] = process.argv;
      require("fs").writeFileSync(file + ".new", String(child.pid));
      require("fs").renameSync(file + ".new", file);
      ${rest}`,
      file,
    );
  const expectEnded = (expect, file) =>
    expect.poll(() => isRunning(Number(readFileSync(file, "utf8"))), PATIENCE).toBe(false);

  test("end with a time-out", async ({ expect }) => {
    const file = join(folderWith(), "pid");
    // A busy machine may need longer to start the child.
    for (let timeLimitMs = 500; !existsSync(file); timeLimitMs *= 2)
      expect((await run(parent(file, ""), { timeLimitMs })).mishap).toBe("time-out");
    await expectEnded(expect, file);
  });

  test("end with the signal", async ({ expect }) => {
    const file = join(folderWith(), "pid");
    const controller = new AbortController();
    const running = run(parent(file, ""), { signal: controller.signal });
    await expect.poll(() => existsSync(file), PATIENCE).toBe(true);
    controller.abort();
    expect((await running).detail).toBe("interrupted");
    await expectEnded(expect, file);
  });

  test.skipIf(IS_WINDOWS)("do not hold up its answer, or outlive it", async ({ expect }) => {
    const file = join(folderWith(), "pid");
    expect(await run(parent(file, "child.unref(); console.log(8)"))).toEqual({ output: "8\n", errors: "" });
    await expectEnded(expect, file);
  });
});

test.runIf(IS_WINDOWS)("a .cmd starts, and its arguments stay text", async () => {
  const folder = folderWith({
    "my solution.cmd": `@"${process.execPath}" "%~dp0main.cjs" %*\r\n`,
    "main.cjs": `console.log(JSON.stringify([require("fs").readFileSync(0, "utf8"), ...process.argv.slice(2)]))`,
  });
  const args = ["two words", "a&b", "%PATH%", 'say "x"', "^|<>"];
  const { output } = await run([join(folder, "my solution.cmd"), ...args]);
  expect(JSON.parse(output)).toEqual(["7\n", ...args]);
});
