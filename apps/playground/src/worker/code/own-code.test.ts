import { expect, test } from "vitest";
import {
  choose,
  describeInChromium,
  field,
  headline,
  open,
  patiently,
  press,
  runCode,
  shows,
  status,
  tab,
  typeCode,
} from "../../browser.fixture.ts";

const counting = (members) =>
  `export default { objective: "minimize", initial: 0, actions: () => [1], apply: (n: number) => n + 1, isGoal: (n) => n === 2, ${members} }`;

const COINS = `import { defineProblem, definePuzzle, readNumbers } from "@grid/puzzle";
export default definePuzzle({
  name: "2048",
  description: "",
  options: { largestCoin: { description: "", default: 4 } },
  examples: [{ name: "Six", input: "6" }],
  draw: (owed) => ({ rows: [[{ text: "<b>" + owed, colour: 1 }]] }),
  parse: (text, { largestCoin }) => defineProblem({
    objective: "minimize",
    initial: readNumbers(text).integer("the amount"),
    actions: (owed) => [1, 3, largestCoin].filter((coin) => coin <= owed),
    apply: (owed, coin) => owed - coin,
    isGoal: (owed) => owed === 0,
  }),
});`;

const NIM = `import { defineGame } from "@grid/play";
export default defineGame({
  initial: { matches: 10, isMine: true },
  turn: ({ isMine }) => (isMine ? "max" : "min"),
  actions: ({ matches }) => [1, 2, 3].filter((taken) => taken <= matches),
  apply: ({ matches, isMine }, taken) => ({ matches: matches - taken, isMine: !isMine }),
  value: ({ isMine }) => (isMine ? -1 : 1),
});`;

describeInChromium("the visitor's code", () => {
  test("is solved and checked", async () => {
    await choose("Puzzle", "own");
    await typeCode(counting("bound: () => 7"));
    await press("Check");
    await shows("#text").toContain("bound: it is not optimistic");
    await typeCode(counting(""));
    await tab.page.keyboard.press("Control+Enter");
    await headline().toBe("2 · optimal");
  });

  test("may be a script, whose output is text", async () => {
    await runCode(`import * as grid from "@grid/search";
      const { bestMove } = await import("@grid/play");
      enum Side { Left, Right }
      console.log("<b>%d</b>", Side.Right, typeof grid.solve, typeof bestMove, new Map([[1n, [2]]]));
      setTimeout(() => console.error("later"), 50);`);
    await shows("#output").toBe("<b>1</b> function function Map(1) { 1n => [ 2 ] }\nlater\n");
    await tab.page.reload();
    await shows("#output").toMatch(/^<b>1<\/b> .*\nlater\n$/);
    expect(tab.page.workers()).toEqual([]);
    await headline().toBe("Finished");
  });

  test("may be a plug-in, with its input, options and pictures", async () => {
    await tab.page.emulateMedia({ reducedMotion: "reduce" });
    await runCode(COINS);
    await headline().toBe("2 · optimal");
    await shows("#notes").toContain('the example "Six"');
    await shows("#text td").toBe("<b>6");
    await field("Input").fill("\nten");
    await press("Solve");
    await headline().toBe("Cannot read line 2");
    await field("Input").fill("10");
    await field("Largest coin").fill("10");
    await tab.page.reload();
    await press("Solve");
    await headline().toBe("1 · optimal");
  });

  test("may bring a strategy, whose options become fields", async () => {
    const strategy = `defaultStrategy: "mine",
      strategies: [{
        ...bfs(),
        name: "mine",
        optionSpecs: { patience: { description: "", default: 1, min: 1 } },
        withOptions: ({ patience }) => (console.log(patience + 1), bfs()),
      }],`;
    await runCode(
      `import { bfs } from "@grid/search";\n${COINS.replace("examples:", `${strategy} examples:`)}`,
    );
    await field("Patience").fill("0");
    await press("Solve");
    await shows("#error").toContain("patience to be a number, 1 or more");
    await field("Patience").fill("7");
    await tab.page.reload();
    await press("Solve");
    await shows("#output").toBe("8\n");
    await choose("Strategy", "beam");
    await shows("#strategy-options").toBe("Width");
    expect(tab.page.url()).not.toContain("patience=");
  });

  test("may be a game, whose best move is shown", async () => {
    await runCode(NIM);
    await headline().toBe("Best move: 2 · optimal");
    await choose("Strategy", "alpha-beta");
    await press("Solve");
    await shows("#work").toMatch(/^alpha-beta/);
    await press("Compare");
    await shows("[role=alert]").toContain("found a game");
  });

  test("from a link of format 1 may use defineProblem with no import", async () => {
    const input = counting("")
      .replace(": number", "")
      .replace(/\{.*\}/, "defineProblem($&)");
    await open(`#${new URLSearchParams({ v: "1", puzzle: "own", input })}`);
    await press("Solve");
    await headline().toBe("2 · optimal");
  });

  test("has the line of each kind of fault named and marked", async () => {
    const faults = [
      ["a syntax error", "const b: number = (1 +;", "SyntaxError"],
      ["a name that is declared twice", "let a = 1; let a = 2;", "already been declared"],
      ["a throw", 'throw new RangeError("no");', "RangeError: no"],
      ["a throw of a string", 'throw"no";', "threw 'no'"],
      ["a throw in a timer", "setTimeout(() => null.x, 20);", "TypeError"],
      ["a rejection", '(async () => { throw new Error("late"); })();', "Error: late"],
      ["a throw within the search", counting("step: (n) => n.x.y"), "TypeError"],
      ["a misuse of the engine", '(await import("@grid/search")).solve({});', "Error"],
      [
        "an import of Node's",
        'import { readFileSync } from "node:fs"; readFileSync;',
        'a browser has no "node:fs"',
      ],
      [
        "an import that is not there",
        'import { slove } from "@grid/search"; slove();',
        "no export called slove",
      ],
    ];
    await choose("Puzzle", "own");
    for (const [kind, line, message] of faults) {
      await typeCode(`interface Erased {\n  a: number;\n}\n// @filename: main.ts\n${line}\n// The end.`);
      await shows("[role=alert]").toBe("");
      await tab.page.keyboard.press("Control+Enter");
      await shows("[role=alert]").toContain(message);
      expect(await tab.page.locator("#status").textContent(), kind).toBe("Error on line 5");
      await shows(".is-at-fault").toBe(line);
    }
    await typeCode("");
    await shows("[role=alert]").toBe("");
  });

  test("from a link waits for the button, and Stop ends its endless loop", async () => {
    const ran = `${tab.address}?ran`;
    await open(
      `#${new URLSearchParams({ v: "2", puzzle: "own", code: `await fetch("${ran}"); console.log("in"); for (;;);` })}`,
    );
    await shows("#editor").toContain("fetch");
    await tab.page.waitForLoadState("networkidle");
    expect(tab.page.workers()).toEqual([]);
    expect(tab.requests).not.toContain(ran);
    await press("Solve");
    await shows("#output").toBe("in\n");
    await press("Stop");
    await headline().toBe("Stopped");
    await expect.poll(() => tab.page.workers(), patiently).toEqual([]);
  });

  test("is stopped in an endless loop within the search", async () => {
    await runCode(counting('step() { console.log("in"); for (;;); }'));
    await shows("#output").toBe("in\n");
    await press("Stop");
    await status().toContain("You stopped the code");
  });

  test("cannot swamp the page with output", async () => {
    await runCode("for (let line = 0; ; line++) console.log(line);");
    await shows("#last-output").toMatch(/^… [\d,]+ more messages …\n/);
    await press("Stop");
    await headline().toBe("Stopped");
    expect((await tab.page.locator("#output").textContent()).split("\n").length).toBeLessThan(1100);
  });

  test("keeps the last of much output", async () => {
    await runCode('for (let line = 0; line < 5000; line++) console.log(line); console.log("answer");');
    await headline().toBe("Finished");
    await shows("#output").toMatch(/^0\n1\n.*\n999\n… 3,981 more messages …\n4981\n.*\nanswer\n$/s);
  });
});
