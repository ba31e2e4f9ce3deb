import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { findProgram, folderWith, jsonLines, ROOT, startGrid } from "../../../../tests/programs.fixture.ts";
import { nim, ownStrategy, withNim } from "./nim.fixture.ts";

const grid = (args, input) => startGrid(args, input).ended;

describe.concurrent("grid play", () => {
  test.each(["--depth 1", "--node-limit 20"])("with %s, a seed alone decides a game", async (limit) => {
    const [two, second] = await Promise.all(
      ["--games 2 --seed 1", "--seed 2"].map((flags) =>
        grid(`play 2048 ${flags} ${limit} --json`).then(jsonLines),
      ),
    );
    expect(two).toEqual([{ score: expect.any(Number), moves: expect.any(Number), seed: 1 }, ...second]);
    expect(two[0].score).not.toBe(two[1].score);
  });

  test("with no terminal it plays alone from FILE, and sums up", async () => {
    const { status, stdout } = await withNim("play nim.ts four.txt --games 2 --seed 1 --depth 9");
    expect(status).toBe(0);
    expect(stdout).toMatch(/^game 1 of 2: score -1, 2 moves, seed 1\ngame 2 .*\n2 games: mean score -1,/);
  });

  test("--tolerance lets Grid lose a won game, and a seed repeats that", async () => {
    const scores = async (flags) =>
      jsonLines(await withNim(`play nim.ts --games 12 --seed 1 --depth 9 --json ${flags}`.trim())).map(
        ({ score }) => score,
      );
    const [best, weak, again] = await Promise.all(["", "--tolerance 2", "--tolerance 2"].map(scores));
    expect([new Set(best), new Set(weak), again]).toEqual([new Set([1]), new Set([1, -1]), weak]);
  });

  test("--stop-at decided plays an only move with no search", async () => {
    const source = nim("actions: ({ left }) => (left > 0 ? [1] : []),");
    const { stdout } = await withNim("play nim.ts --side none --depth 9 --stop-at decided", "", source);
    expect(stdout).toContain("Grid plays for max: 1 (not proven)");
  });

  test("takes moves and commands from a pipe", async () => {
    const { status, stdout } = await withNim("play nim.ts --side first --depth 9", "undo\r\n\r\n9\r\n2\r\n");
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /no move to take back.*"9" is not a legal move.*Grid plays for min: 3 \(proven.*max scores -1/s,
    );
    const helped = await withNim("play nim.ts --side max --depth 9", "hint\n1\nundo\ngo\nwatch\n");
    expect(helped.stdout).toMatch(/Hint: 1 \(proven.*undo\n\n\|{5}\n.*over after 3 moves: max scores 1/s);
  });

  test("undo leaves the dice as they were, and the end of input leaves the game", async () => {
    const { status, stdout } = await grid("play 2048 --side first --seed 1", "left\nundo\nleft\n");
    const rolls = stdout.match(/^Chance: .*/gm);
    expect([status, rolls.length, rolls[3]]).toEqual([0, 4, rolls[2]]);
    expect(stdout).toContain("left after 1 move.");
  });

  test.each([
    ["play nim.ts", [7]],
    ["play nim.ts", []],
    ["solve nim.ts", [1, 7]],
  ])("%s names a strategy whose line is %j", async (args, line) => {
    expect(await withNim(args, "", nim("", ownStrategy({ score: 0, proven: false, line })))).toMatchObject({
      status: 4,
      stderr: expect.stringContaining("the strategy mine gave an illegal move"),
    });
  });

  test.each([
    ["play rush-hour", "is a puzzle"],
    ["play 2048 --side second", "has one player"],
    ["play 2048 --tolerance -1", "0 or more"],
    ["play 2048 --json --side max", "Leave out --side"],
    ["play connect-four - --side max", "must be in a file"],
    ["play connect-four -", "one position, but there are 2"],
    ["play 2048 --strategy alpha-beta", "does not fit"],
  ])("%s is refused", async (args, words) => {
    expect(await grid(args, "1\n2\n")).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
  });
});

describe.skipIf(!findProgram("script"))("on a terminal", () => {
  /** Sends each key once the output shows its cue. The output ends with the status and the terminal's settings. */
  async function converse(args, steps) {
    const command = `trap : INT; "${process.execPath}" "${ROOT}apps/cli/bin/grid.js" ${args}; echo "status $?"; stty -a`;
    const cwd = folderWith({ "nim.ts": nim() });
    const env = { ...process.env, TERM: "xterm", SHELL: "/bin/sh", XDG_CACHE_HOME: cwd };
    const child = spawn("script", ["-qc", command, "/dev/null"], { cwd, env });
    onTestFinished(() => child.kill());
    const closed = once(child, "close");
    let [output, read] = ["", 0];
    child.stdout.on("data", (chunk) => {
      output += chunk;
    });
    for (const [cue, keys] of steps) {
      await expect.poll(() => output.slice(read), { timeout: 60_000 }).toMatch(cue);
      read = output.length;
      child.stdin.write(keys);
    }
    await closed;
    expect(output).toMatch(/ icanon .* echo /s);
    return output;
  }

  test("arrow keys play 2048, and Ctrl-C leaves it", async () => {
    const output = await converse("play 2048 --seed 1", [
      [/arrow keys/, "\x1b[D"],
      [/Chance.*arrow keys/s, "\x03"],
    ]);
    expect(output).toMatch(/left after 1 move\..*status 130/s);
  });

  test("a plug-in takes typed moves, and Ctrl-D leaves it", async () => {
    const output = await converse("play nim.ts --side second", [
      [/Grid plays for max: 1.*Your move as min/s, "7\r"],
      [/not a legal move.*Your move/s, "\x04"],
    ]);
    expect(output).toMatch(/left after 1 move\..*status 0/s);
  });

  test("Ctrl-C stops Grid's thinking", async () => {
    const output = await converse("play connect-four --time-limit 1h", [
      [/Your move/, "1\r"],
      [/nodes\/s/, "\x03"],
    ]);
    expect(output).toContain("status 130");
  });
});
