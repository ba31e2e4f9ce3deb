import { problemOf, seededRandom } from "@grid/puzzle";
import { solveOrThrow } from "@grid/search";
import { expect, test } from "vitest";
import {
  choose,
  describeInChromium,
  field,
  headline,
  patiently,
  press,
  shows,
  status,
  tab,
} from "./browser.fixture.ts";
import { puzzleNamed } from "./puzzles.ts";

const tiles = puzzleNamed("sliding-tiles");

test("the examples go up to a 24-puzzle", () => {
  expect(tiles.examples.map(({ options }) => options.size)).toContain(5);
});

test.each(tiles.examples)(
  "the example $name has the toy's goal, and keeps its score",
  ({ input, options, score }) => {
    expect(options.goal).toBe("blank-last");
    expect(solveOrThrow(problemOf(tiles, { text: input, line: 1 }, options)).score).toBe(score);
  },
);

test.each(["blank-first", "blank-last"])("a random board is well shuffled, and can reach %s", (goal) => {
  const options = { goal, size: 3 };
  for (let seed = 0; seed < 20; seed++) {
    const text = tiles.generate(seededRandom(seed), options);
    expect(solveOrThrow(problemOf(tiles, { text, line: 1 }, options)).score).toBeGreaterThan(8);
  }
});

test.each(["1 2 3 / 8 x 4 / 7 6 5", "123804765", "1 0 2 / 3 4 5"])(
  "a random board can reach %s",
  (goalBoard) => {
    for (let seed = 0; seed < 5; seed++) {
      const text = tiles.generate(seededRandom(seed), { goal: "blank-last", size: 4, goalBoard });
      expect(solveOrThrow(problemOf(tiles, { text, line: 1 }, { goalBoard })).status).toBe("optimal");
    }
  },
);

test("a random jam can be solved, and not in a few moves", () => {
  const rushHour = puzzleNamed("rush-hour");
  for (let seed = 0; seed < 10; seed++) {
    const text = rushHour.generate(seededRandom(seed), {});
    expect(solveOrThrow(problemOf(rushHour, { text, line: 1 })).score).toBeGreaterThan(6);
  }
});

describeInChromium("the built-in puzzles", () => {
  test.each([
    ["2048", 128, "more"],
    ["teen-shark", 33, "more"],
    ["sliding-tiles", 5, "less"],
    ["rush-hour", 4, "less"],
  ])("solves %s, and says what is proven", async (puzzle, score, better) => {
    await choose("Puzzle", puzzle);
    await press("Solve");
    await headline().toBe(`${score} · optimal`);
    await status().toContain(`Proven: no plan scores ${better} than ${score}.`);
    expect(await tab.page.locator(".sprite").count()).toBeGreaterThan(3);
    await tab.page.getByRole("tab", { name: "Search tree" }).click();
    expect(await tab.page.locator(".branch.is-best").count()).toBeGreaterThan(0);
  });

  test("the keyboard steps through a plan", async () => {
    await tab.page.emulateMedia({ reducedMotion: "reduce" });
    await press("Solve");
    await headline().toContain("optimal");
    for (let step = 0; step < 5; step++) await tab.page.keyboard.press("ArrowRight");
    await shows("#caption").toContain("Move 5 of 5");
    expect(await tab.page.locator(".sprite:not(.is-gone)").allTextContents()).toContain("128");
  });

  test("bad input is pointed out by line, as text, and the line is numbered and marked", async () => {
    await field("Input").fill("2\n2 2\n<img src=x onerror=alert(1)>");
    await press("Solve");
    await shows("[role=alert]").toMatch(/line 3.*<img/s);
    expect(await tab.page.locator("form img").count()).toBe(0);
    await shows("#line-numbers").toBe("1\n2\n3");
    const [numbers, mark] = await Promise.all(
      ["#line-numbers", "#input-mark"].map((id) => tab.page.locator(id).boundingBox()),
    );
    expect(mark.y + mark.height).toBeCloseTo(numbers.y + numbers.height);
  });

  test("a bad limit is refused by its field's name", async () => {
    await field("Time limit (s)").fill("-1");
    await press("Solve");
    await shows("[role=alert]").toMatch(/Time limit.*0 or more.*-1/);
  });

  test("the Case field shows only where there are several cases, and a new paste starts at its first", async () => {
    const isShown = () => expect.poll(() => tab.page.locator("#case").isVisible(), patiently);
    await choose("Puzzle", "sliding-tiles");
    await shows("#caption").toBe("Start");
    await isShown().toBe(false);
    await field("Input").fill("1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n0 7 8");
    await field("Case, of 2").fill("2");
    await press("Solve");
    await headline().toBe("2 · optimal");
    await field("Input").fill("1 2 3\n4 5 6\n7 0 8\n=> 7\n\n1 2 3\n4 5 6\n0 7 8\n=> 2");
    await press("Solve");
    await headline().toBe("1 · optimal");
    await shows("#hints").toBe("The input gives the answer as 7, but the best score is 1.");
    await field("Case, of 2").fill("2");
    await press("Solve");
    await headline().toBe("2 · optimal");
    await shows("#hints").toBe("");
    await choose("Puzzle", "own");
    await isShown().toBe(false);
  });

  test("sliding tiles shows its goal, and notes a board that is meant for the other", async () => {
    await choose("Puzzle", "sliding-tiles");
    await shows("#goal").toBe("Goal12345678");
    expect(await tab.page.locator("#goal td").last().textContent()).toBe("");
    await field("Input").fill("1 0\n2 3");
    await press("Solve");
    await status().toMatch(/No solution\s+Proven/);
    await shows("#notes").toContain("but it can reach 0 1 2 … (Goal: blank-first)");
    await choose("Goal", "blank-first");
    await shows("#goal td >> nth=0").toBe("");
    await shows("#notes").toBe("");
    await field("Input").fill("2 8 3\n1 6 4\n7 0 5");
    await field("Goal board").fill("1 2 3 / 8 0 4 / 7 6 6");
    await shows("#error").toMatch(/^Goal board: expected/);
    await field("Goal board").fill("1 2 / 3 0");
    await shows("#error").toBe("Goal board: expected it to have 9 tiles, as the board has, found 4");
    await field("Goal board").fill("1 2 3 8 0 4 7 6 5");
    await shows("#goal").toBe("Goal12384765");
    await press("Solve");
    await headline().toBe("5 · optimal");
  });

  test("another puzzle opens on its board, whichever view was open", async () => {
    await tab.page.getByRole("tab", { name: "Strategies" }).click();
    await choose("Puzzle", "sliding-tiles");
    await shows("#goal").toContain("Goal");
    expect(await tab.page.locator("#goal").isVisible()).toBe(true);
  });

  test("draws a rectangle in its shape", async () => {
    await choose("Puzzle", "sliding-tiles");
    await field("Input").fill("1 2 3\n4 x 5");
    await press("Solve");
    await headline().toBe("1 · optimal");
    const { width, height } = await tab.page.locator("#board").boundingBox();
    expect(width / height).toBeCloseTo(3 / 2);
  });

  test("finds another red car, or is told it", async () => {
    await choose("Puzzle", "rush-hour");
    await field("Input").fill("AA....\n....B.\nXX..B.\n......\n......\n......");
    await press("Solve");
    await headline().toBe("2 · optimal");
    await shows(".is-hero").toBe("X");
    await shows("#notes").toContain("Took X for the red car");
    await field("Red").fill("A");
    await press("Solve");
    await headline().toBe("1 · optimal");
  });
});
