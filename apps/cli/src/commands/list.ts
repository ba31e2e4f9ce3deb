import { builtInStrategies } from "@grid/search";
import { OK } from "../exit-status.ts";
import { BUILT_IN, loadBuiltIn } from "../puzzles/built-in.ts";
import { print } from "../terminal/output.ts";
import { table } from "../terminal/units.ts";

const SUMMARIES: Readonly<Record<string, string>> = {
  auto: "A plan first, then the best exact strategy that the puzzle allows.",
  dfs: "Tries every plan.",
  "memoized-dfs": "Depth-first, remembering each state's future.",
  "branch-and-bound": "Depth-first, cutting what cannot beat the best so far.",
  bfs: "The fewest moves, layer by layer.",
  "iterative-deepening": "The fewest moves, in little memory.",
  dijkstra: "The cheapest path, where no step is negative.",
  "bellman-ford": "Every reachable state, where steps may be negative and cycles abound.",
  "a-star": "The cheapest path, guided by the bound. Takes --weight.",
  "ida-star": "The same, in little memory.",
  bidirectional: "From the start and from the goals at once.",
  beam: "A good plan soon, often without a proof. Takes --width.",
  lns: "Improves a plan by searching parts of it again.",
};

export async function runList(): Promise<number> {
  const puzzles = await Promise.all(BUILT_IN.map(loadBuiltIn));
  print(`Puzzles:\n${table(puzzles.map(({ name, description }) => [`  ${name}`, description]))}`);
  print(`\nStrategies:\n${table(builtInStrategies().map(({ name }) => [`  ${name}`, SUMMARIES[name]]))}`);
  return OK;
}
