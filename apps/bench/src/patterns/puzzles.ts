// Three permutation puzzles as a user first writes them: plain arrays, and one line of `reversible`.
import type { Problem } from "@grid/search";
import { range } from "../optimization/tables.ts";

export type Tokens = readonly number[];

function sorting<Action>(
  goal: Tokens,
  moves: Pick<Problem<Tokens, Action>, "actions" | "apply">,
): Problem<Tokens, Action> {
  return {
    objective: "minimize",
    initial: goal,
    isGoal: (tokens) => tokens.every((token, at) => token === goal[at]),
    key: (tokens) => tokens,
    reversible: { goals: [goal] },
    ...moves,
  };
}

const NEIGHBOURS = range(0, 16).map((cell) =>
  [cell - 4, cell + 4, cell % 4 > 0 ? cell - 1 : -1, cell % 4 < 3 ? cell + 1 : -1].filter(
    (to) => to >= 0 && to < 16,
  ),
);

/** An action is the cell that the blank moves to. */
export const FIFTEEN: Problem<Tokens, number> = sorting(range(0, 16), {
  actions: (tiles) => NEIGHBOURS[tiles.indexOf(0)],
  apply: (tiles, to) => tiles.map((tile, cell) => (cell === to ? 0 : tile === 0 ? tiles[to] : tile)),
});

const [RING, TURN] = [13, 4];
const PLACES = range(0, RING);

/** An action turns over the four tokens of the ring that start at a place. */
export const TOP_SPIN: Problem<Tokens, number> = sorting(PLACES, {
  actions: () => PLACES,
  apply: (tokens, first) =>
    tokens.map((token, at) => {
      const offset = (at - first + RING) % RING;
      return offset < TURN ? tokens[(first + TURN - 1 - offset) % RING] : token;
    }),
});

/** For the faces up, right and front: where each corner comes from in a quarter turn, and how it twists. */
const FACES = [
  { from: [3, 0, 1, 2, 4, 5, 6], twists: [0, 0, 0, 0, 0, 0, 0] },
  { from: [4, 1, 2, 0, 6, 5, 3], twists: [2, 0, 0, 1, 1, 0, 2] },
  { from: [1, 5, 2, 3, 0, 4, 6], twists: [1, 2, 0, 0, 2, 1, 0] },
];
const TURNS = range(0, 9);

/** A corner is 3 times its number plus its twist, and the eighth stays put. An action is 3 times a face plus its extra quarters. */
export const POCKET_CUBE: Problem<Tokens, number> = sorting(
  range(0, 7).map((corner) => 3 * corner),
  {
    actions: () => TURNS,
    apply(cube, turn) {
      const { from, twists } = FACES[Math.floor(turn / 3)];
      let turned = cube;
      for (let quarters = turn % 3; quarters >= 0; quarters--) {
        const before = turned;
        turned = from.map((at, to) => before[at] - (before[at] % 3) + ((before[at] + twists[to]) % 3));
      }
      return turned;
    },
  },
);
