import { builtInStrategies } from "@grid/search";
import { OK } from "../exit-status.ts";
import { builtInGameStrategies } from "../games/strategies.ts";
import { BUILT_IN_GAMES, BUILT_IN_PUZZLES, loadBuiltIn } from "../puzzles/built-in.ts";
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

const GAME_SUMMARIES: Readonly<Record<string, string>> = {
  auto: "Alpha-beta or expectimax; under a limit, with mcts if the game has no estimate.",
  "alpha-beta": "Two sides and no chance, ever deeper until there is a proof.",
  expectimax: "The same, with an average over chance.",
  mcts: "Judges moves by random play, often without a proof. Takes --seed.",
};

async function listPlugins(names: readonly string[]): Promise<string> {
  const plugins = await Promise.all(names.map(loadBuiltIn));
  return table(plugins.map(({ description }, index) => [`  ${names[index]}`, description]));
}

export async function runList(): Promise<number> {
  print(`Puzzles:\n${await listPlugins(BUILT_IN_PUZZLES)}`);
  print(`\nStrategies:\n${table(builtInStrategies().map(({ name }) => [`  ${name}`, SUMMARIES[name]]))}`);
  print(`\nGames:\n${await listPlugins(BUILT_IN_GAMES)}`);
  const strategies = builtInGameStrategies().map(({ name }) => [`  ${name}`, GAME_SUMMARIES[name]]);
  print(`\nStrategies for games:\n${table(strategies)}`);
  return OK;
}
