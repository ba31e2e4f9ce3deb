import { expect, test } from "vitest";
import { describeInChromium, field, headline, press, runCode, shows, tab } from "../../browser.fixture.ts";

const counting = (members = "") =>
  `export default { objective: "minimize", initial: 0, actions: (n) => (n < 3 ? [n + 1] : []), apply: (_, n) => n, isGoal: (n) => n === 2, ${members} }`;

const nim = (members = "") => `export default {
  initial: { matches: 5, isMine: true },
  turn: ({ isMine }) => (isMine ? "max" : "min"),
  actions: ({ matches }) => [1, 2, 3].filter((taken) => taken <= matches),
  apply: ({ matches, isMine }, taken) => ({ matches: matches - taken, isMine: !isMine }),
  value: ({ isMine }) => (isMine ? -1 : 1),
  ${members}
}`;

describeInChromium("a newcomer is told", () => {
  test("of functions that Grid does not know", async () => {
    await runCode(counting("cost: () => 5, heuristic() { return 0; }, towns: []"));
    await headline().toBe("2 · optimal");
    await shows("#hints").toMatch(/know "cost" or "heuristic", .* step, .* bound, /);
    await press("Check");
    await headline().toBe("No faults found");
    await shows("#hints").toContain('"cost"');
    await runCode(nim("evaluate: () => 0"));
    await shows("#hints").toMatch(/"evaluate".* A game's members .* estimate, /);
    await runCode(counting("step: () => 5"));
    await headline().toBe("10 · optimal");
    expect(await tab.page.locator("#hints").textContent()).toBe("");
  });

  test("of an isGoal that returns nothing, unless it meets a goal", async () => {
    await runCode(counting("isGoal: (n) => { n === 2 }"));
    await headline().toBe("No solution");
    await shows("#hints").toContain("isGoal returns undefined");
    await press("Check");
    await headline().toBe("No faults found");
    await shows("#hints").toContain("isGoal returns undefined");
    await runCode(counting("isGoal: (n) => { if (n === 2) return true; }"));
    await headline().toBe("2 · optimal");
    await shows("#hints").toBe("");
    await press("Check");
    await headline().toBe("No faults found");
    await shows("#hints").toBe("");
  });

  test.each([
    ["// a\n// defineGame\nexport default defineGame({});", 'Add: import { defineGame } from "@grid/play";'],
    ["const a = 1;\n\nexport default definePuzzle({ a });", 'from "@grid/puzzle"'],
    ["const f = (typo) => typo;\nf(1);\nf(typo);", /typo is not defined\n/],
  ])("where a name is missing, and what to import: %j", async (code, advice) => {
    await runCode(code);
    await headline().toBe("Error on line 3");
    await shows("#error").toMatch(advice);
  });

  test("what a proof about their own code rests on", async () => {
    await press("Solve");
    await headline().toContain("optimal");
    await shows("#meaning").not.toContain("promises");
    await runCode(counting());
    await headline().toBe("2 · optimal");
    await shows("#meaning").toMatch(/^Proven: .* your problem's promises.* Check tests them/);
  });

  test("that silent code seems stuck, with a time limit or none", async () => {
    await tab.page.clock.install();
    await runCode(counting('step() { console.log("in"); for (;;); }'));
    await shows("#output").toBe("in\n");
    await tab.page.clock.fastForward(5000);
    expect(await tab.page.locator("#status").textContent()).toBe("Seems stuck…");
    await field("Time limit (s)").fill("0.5");
    await press("Solve");
    await shows("#output").toBe("in\n");
    await tab.page.clock.fastForward(3500);
    expect(await tab.page.locator("#meaning").textContent()).toMatch(/seems stuck.* Stop ends it/);
    await press("Stop");
    await tab.page.clock.fastForward(2000);
    await headline().toBe("Stopped");
  });

  test("what applies to a game, which Check tests too", async () => {
    await runCode(nim());
    await headline().toBe("Best move: 1 · optimal");
    await shows("#tree").toContain("A game has no search tree");
    await press("Check");
    await headline().toBe("No faults found");
    await press("Compare");
    await shows("#error").toContain("Compare ranks strategies by their plans");
    await runCode(nim("key: ({ matches }) => matches"), "Check");
    await shows("#text").toMatch(/^key: .*\nAfter: \d/);
  });

  test("the moves of the plan, as a list", async () => {
    await runCode(counting());
    await headline().toBe("2 · optimal");
    expect(await tab.page.getByRole("list", { name: "The plan, in order" }).innerText()).toBe("1\n2");
    await press("Check");
    await headline().toBe("No faults found");
    expect(await tab.page.locator("#moves").isVisible()).toBe(false);
  });

  test.each([
    ["const a = 1;", /To see a plan here/],
    ["console.log(1);", /its end\.$/],
    ["setTimeout(() => console.log(1), 50);", /its end\.$/],
  ])("how to see a plan only if nothing was printed: %s", async (code, meaning) => {
    await runCode(code);
    await shows("#meaning").toMatch(meaning);
  });

  test("the reason for an error in the result too", async () => {
    await runCode('\nthrow new RangeError("<b>no");');
    await headline().toBe("Error on line 2");
    await shows("#meaning").toBe("RangeError: <b>no");
  });

  test("the line of a missing comma, within a call with type arguments", async () => {
    await runCode("export default defineProblem<S, number[]>({\n  initial: 0\n  key: 1,\n});");
    await headline().toBe("Error on line 3");
  });
});
