const [WIDTH, HEIGHT] = [7, 6];

function hasFour(columns, x) {
  const y = columns[x].length - 1;
  const run = (dx, dy) => {
    let length = 0;
    while (columns[x + (length + 1) * dx]?.[y + (length + 1) * dy] === columns[x][y]) length++;
    return length;
  };
  return [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ].some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) >= 3);
}

/** Connect Four, where a quicker win scores more and mirror images share a key. */
export const fourInARow = {
  initial: { columns: Array(WIDTH).fill(""), made: 0, isWon: false },
  turn: ({ made }) => (made % 2 === 0 ? "max" : "min"),
  actions: ({ columns, isWon }) =>
    isWon ? [] : [...columns.keys()].filter((x) => columns[x].length < HEIGHT),
  apply(state, x) {
    const columns = state.columns.with(x, state.columns[x] + "xo"[state.made % 2]);
    return { columns, made: state.made + 1, isWon: hasFour(columns, x) };
  },
  value: ({ made, isWon }) => (isWon ? (made % 2 === 1 ? 1 : -1) * (43 - made) : 0),
  key: ({ columns }) => [columns.join(), columns.toReversed().join()].sort()[0],
  atLeast: ({ made }) => made - 43,
  atMost: ({ made }) => 43 - made,
  alwaysEnds: true,
};

/** A long game of chance: pile tiles on four stacks, where equal ones merge, until every stack is full. */
export const stacks = {
  initial: { piles: [[], [], [], []], tile: 0 },
  turn: ({ tile }) => (tile === 0 ? "chance" : "max"),
  actions: ({ piles, tile }) => (tile === 0 ? [1, 2, 3] : [0, 1, 2, 3].filter((at) => piles[at].length < 12)),
  probability: (_, tile) => [0.7, 0.2, 0.1][tile - 1],
  apply({ piles, tile }, action) {
    if (tile === 0) return { piles, tile: action };
    const pile = piles[action];
    return {
      piles: piles.with(action, pile.at(-1) === tile ? pile.with(-1, tile + 1) : [...pile, tile]),
      tile: 0,
    };
  },
  step: ({ tile }) => tile / 10,
  value: () => 0,
  key: ({ piles, tile }) => [tile, piles.map((pile) => `${pile.length}:${pile.at(-1)}`).sort()],
  atLeast: () => 0,
  alwaysEnds: true,
};
