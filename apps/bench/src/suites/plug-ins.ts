import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { grid, medians, SCRATCH } from "../processes.ts";
import { demandEqual, seconds, target } from "../report.ts";

const RULES = `export const STRIDES: number[] = [1, 2, 3];
export const MODULUS = 1009;
export function mix(value: number, by: number): number {
  return (value * 31 + by) % MODULUS;
}
`;

const PUZZLE = `import { definePuzzle, defineProblem } from "@grid/puzzle";
function toll(stair: number, by: number): number {
  let value = stair % MODULUS;
  for (let round = 0; round < 40; round++) value = mix(value, by);
  return 1 + value;
}
export default definePuzzle({
  name: "tolls",
  description: "Climb the stairs for the least toll.",
  parse: (text: string) => {
    const top = Number(text);
    return defineProblem({
      objective: "minimize",
      initial: 0,
      key: (stair: number) => stair,
      isGoal: (stair: number) => stair === top,
      actions: (stair: number) => STRIDES.filter((by) => stair + by <= top),
      apply: (stair: number, by: number) => stair + by,
      step: toll,
      bound: () => 0,
    });
  },
});
`;

function save(name: string, text: string): string {
  writeFileSync(join(SCRATCH, name), text);
  return join(SCRATCH, name);
}

export function plugIns(): void {
  save("rules.ts", RULES);
  const whole = save("whole.ts", RULES.replaceAll("export ", "") + PUZZLE);
  const parted = save("parted.ts", `import { MODULUS, mix, STRIDES } from "./rules.ts";\n${PUZZLE}`);
  // These runs also fill the cache.
  const [inOne, inTwo] = [whole, parted].map((file) => grid(["solve", file], "1000").stdout);
  demandEqual("a plug-in in two files", [inTwo], [inOne]);

  const [small, version] = medians(41, [() => grid(["solve", whole], "6"), () => grid(["--version"])]);
  target(
    "a small .ts plug-in, solved before, over grid --version",
    small / version,
    { atMost: 3 },
    `${seconds(small)} and ${seconds(version)}`,
  );
  const [two, one] = medians(
    7,
    [parted, whole].map((file) => () => grid(["solve", file], "500000")),
  );
  target(
    "a plug-in in two files, over the same code in one",
    two / one,
    { atMost: 1.1 },
    `${seconds(two)} and ${seconds(one)}`,
  );
}
