export const STARTER_CODE = `import { defineProblem } from "@grid/search";

// Two jugs hold 5 and 3 litres. Measure out 4.
type Jugs = [big: number, small: number];

const pours: Record<string, (jugs: Jugs) => Jugs> = {
  "fill big": ([, small]) => [5, small],
  "fill small": ([big]) => [big, 3],
  "empty big": ([, small]) => [0, small],
  "empty small": ([big]) => [big, 0],
  "big to small": ([big, small]) => {
    const amount = Math.min(big, 3 - small);
    return [big - amount, small + amount];
  },
};

export default defineProblem({
  objective: "minimize",
  initial: [0, 0] as Jugs,
  actions: () => Object.keys(pours),
  apply: (jugs, pour) => pours[pour](jugs),
  isGoal: ([big]) => big === 4,
  key: (jugs) => jugs,
});
`;
