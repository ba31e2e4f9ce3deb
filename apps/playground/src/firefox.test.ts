import { test } from "vitest";
import { describeInFirefox, press, shows, tab } from "./firefox.fixture.ts";
import { linkToCode } from "./links/code-link.ts";

describeInFirefox("in Firefox", () => {
  async function solve(fragment) {
    await tab.page.goto("about:blank");
    await tab.page.goto(tab.address + fragment);
    await press("#solve");
  }

  test("a puzzle is solved", async () => {
    await solve("");
    await shows("#status").toBe("128 · optimal");
  });

  test("Stop keeps a search's best plan", async () => {
    await solve(
      "#v=1&puzzle=sliding-tiles&strategy=ida-star&input=24+23+22+21+20+19+18+17+16+15+14+13+12+11+10+9+8+7+6+5+4+3+2+1+0",
    );
    await shows("#status").toContain("so far");
    await press("#stop");
    await shows("#status").toMatch(/^\d+ · best so far, not proven$/);
  });

  test("TypeScript imports Grid, and prints", async () => {
    await solve(
      linkToCode(`import { solveAsync } from "@grid/search";
        const apply = (sum: number, step: number): number => sum + step;
        const { actions } = await solveAsync({ objective: "minimize", initial: 0, actions: () => [1, 3], apply, isGoal: (sum) => sum === 6 });
        console.log(actions);`),
    );
    await shows("#output").toBe("[ 3, 3 ]\n");
  });

  test.each(["null.x;", "let a = (;", "setTimeout(() => null.x);"])(
    "the line of %s is named and marked",
    async (line) => {
      await solve(linkToCode(`type Erased =\n  number;\n${line}\n`));
      await shows("#status").toBe("Error on line 3");
      await shows(".is-at-fault").toBe(line);
    },
  );

  test("Stop ends an endless loop that prints", async () => {
    await solve(linkToCode("for (;;) console.log(1);"));
    await shows("#last-output").toContain("more messages");
    await press("#stop");
    await shows("#status").toBe("Stopped");
  });
});
