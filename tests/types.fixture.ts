// Compiled against the packed packages. Each expected error is a mistake that the types must catch.
import { connectFour } from "@grid/connect-four";
import { real2048 } from "@grid/game-2048/play";
import { bestMove, defineGame, type Game } from "@grid/play";
import { definePuzzle } from "@grid/puzzle";
import {
  boundPruner,
  defineProblem,
  dfs,
  type Problem,
  type Pruner,
  solve,
  solveOrThrow,
} from "@grid/search";
import { type CheckableGame, checkGame } from "@grid/testkit";

const problem = defineProblem({
  objective: "maximize",
  initial: { total: 0 },
  actions: () => ["a", "b"] as const,
  apply: ({ total }, letter) => ({ total: total + letter.length }),
});
const mine: Pruner<{ total: number }> = {
  name: "mine",
  start: () => ({ floor: ({ state }) => -state.total }),
};
const result = solve(problem, { strategy: dfs({ prune: [mine, boundPruner()] }) });

// @ts-expect-error: a result may have no plan
result.score;
if (result.status === "optimal") {
  result.state.total satisfies number;
  result.actions satisfies ("a" | "b")[];
}

// @ts-expect-error: a misspelt member
defineProblem({ ...problem, isgoal: () => true });

definePuzzle({
  name: "typed",
  description: "",
  options: { depth: { description: "", default: 3 } },
  parse: (_, { depth }) => defineProblem({ ...problem, maxDepth: depth satisfies number }),
  draw: (state) => state.total.toFixed(),
});

// First drafts, with no annotation.
const objective = "minimize";
const DELTA = { up: 1, down: -1 };

const walk = solveOrThrow({
  objective,
  initial: [0, 0],
  actions: ([x]) => (x < 3 ? ["up", "down"] : []),
  apply: ([x, y], move) => [x + DELTA[move], y],
  key: (state) => state,
  backward: { goals: [[3, 0]], predecessors: ([x, y]) => [{ state: [x - 1, y], action: "up" }] },
});
walk.actions satisfies ("up" | "down")[];

const tour = defineProblem({
  objective,
  actions: ({ path }) => [1, 2].filter((city) => !path.includes(city)),
  apply: ({ path, length }, city) => ({ path: [...path, city], last: city, length: length + city }),
  initial: { path: [], last: null, length: 0 },
});
tour.initial.length satisfies number;
// @ts-expect-error: the other members keep their types
tour.initial.length satisfies string;

solveOrThrow({ objective, initial: [], actions: () => [1], apply: (list, item) => [...list, item] });
solveOrThrow({
  objective,
  initial: { path: [], height: 0 },
  actions: () => ["up", "down"],
  apply: ({ path, height }, move) => ({ path: [...path, move], height: height + DELTA[move] }),
});
solve({
  objective,
  initial: { seen: new Set() },
  actions: ({ seen }) => [1, 2].filter((city) => !seen.has(city)),
  apply: ({ seen }, city) => ({ seen: new Set([...seen, city]) }),
});
definePuzzle({
  name: "draft",
  description: "",
  parse: (text) =>
    defineProblem({
      objective,
      initial: { path: [] },
      actions: () => [...text],
      apply: ({ path }, letter) => ({ path: [...path, letter] }),
    }),
  draw: ({ path }) => path.join(""),
});

// @ts-expect-error: a misspelt member of a draft
defineProblem({
  objective,
  initial: { path: [] },
  actions: () => [1],
  apply: (state) => state,
  isgoal: () => true,
});

// The annotation that serves wherever inference does not.
solve<[number, string], "up" | "down">({
  objective,
  initial: [0, "N"],
  actions: () => ["up", "down"],
  apply: ([height, facing], move) => [height + DELTA[move], facing.toLowerCase()],
});

// A declared state is never replaced by an inferred one.
interface Trip {
  facing: "N" | "S";
  path: number[];
}
const trip = defineProblem({
  objective,
  initial: { facing: "N", path: [] },
  actions: (state: Trip) => state.path,
  apply: (state) => state,
  key: (state) => state,
});
trip.initial satisfies Trip;
defineProblem({
  objective,
  initial: { facing: "N", path: [] },
  actions: () => [1],
  apply: (state: Trip, city) => ({ ...state, path: [city] }),
}).initial satisfies Trip;
export const returned: Problem<Trip, number> = defineProblem({
  objective,
  initial: { facing: "N", path: [] },
  actions: ({ path }) => path,
  apply: (state) => state satisfies Trip,
});

// Lists grow, strings stay strings, and the functions can be wrapped and passed on.
const list = defineProblem({
  objective,
  initial: [0],
  actions: () => ["a"],
  apply: (items) => [...items, 1],
});
solveOrThrow(list).actions.includes(String(1));
Promise.resolve(trip).then(solve) satisfies Promise<ReturnType<typeof solve<Trip, number>>>;
[trip].map(defineProblem)[0].initial.path satisfies number[];

export function wrap<State, Action>(inner: Problem<State, Action>, next: (state: State) => State[]) {
  solveOrThrow(defineProblem({ ...inner, maxDepth: 1 })).actions satisfies Action[];
  return defineProblem({
    objective,
    initial: { at: inner.initial },
    actions: ({ at }) => next(at),
    apply: (_, at) => ({ at }),
  }).initial.at satisfies State;
}
export function wrapWithBlank<Place>(at: Place) {
  return defineProblem({
    objective,
    initial: { at, last: null },
    actions: () => [1],
    apply: (state) => state,
  }).initial.at satisfies Place;
}

bestMove(connectFour([4])).action satisfies number | undefined;
checkGame(connectFour([4])).findings[0].actions satisfies readonly number[];
// @ts-expect-error: a misspelt member
defineGame({ ...real2048(), atleast: () => 0 });

// The testkit's shape of a game is that of `Game`, with no member missing.
declare const game: Required<Game<string, number>>;
declare const checkable: Required<CheckableGame<string, number>>;
game satisfies typeof checkable;
checkable satisfies typeof game;
