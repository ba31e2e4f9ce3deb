import { expect, test, vi } from "vitest";
import { nim, plainMinimax, seeds, ticTacToe } from "./games.fixture.ts";
import { alphaBeta, autoMove, bestMove, bestMoveAsync, expectimax, Match, mcts, Player } from "./index.ts";

const STRATEGIES = [autoMove(), alphaBeta(), expectimax(), mcts()];

const endless = {
  initial: 0,
  turn: (n) => (n % 2 ? "min" : "max"),
  actions: () => [1, 3, 5],
  apply: (n, by) => (7 * n + by) % 1_000_000_000,
  value: () => 0,
  estimate: (n) => n % 101,
};

/** Roll until a six, and score the number of rolls. */
const untilSix = {
  initial: 1,
  turn: () => "chance",
  actions: (face) => (face === 6 ? [] : [1, 2, 3, 4, 5, 6]),
  apply: (_, face) => face,
  step: () => 1,
  value: () => 0,
  key: (face) => face === 6,
};

test.each(STRATEGIES)("$name has a legal move with no time at all", (strategy) => {
  for (const limit of [
    { timeLimitMs: 0 },
    { nodeLimit: 0 },
    { memoryLimitBytes: 0, nodeLimit: 50 },
    { signal: AbortSignal.abort() },
  ]) {
    const { action, proven, stoppedBy } = bestMove(nim(100), { strategy, ...limit });
    expect([[1, 2, 3].includes(action), proven, typeof stoppedBy]).toEqual([true, false, "string"]);
  }
});

test.each(STRATEGIES)("$name gives a finished game's value, and no move", (strategy) => {
  expect(bestMove(nim(0), { strategy, timeLimitMs: 0 })).toMatchObject({
    action: undefined,
    score: -1,
    proven: true,
    line: [],
  });
});

test("tic-tac-toe is a draw, and its line fills the board", () => {
  for (const game of [ticTacToe, { ...ticTacToe, key: undefined }]) {
    const { score, proven, line } = bestMove(game);
    expect([score, proven, line.length]).toEqual([0, true, 9]);
  }
});

test("a game of 20,000 moves overflows no stack", () => {
  const { action, proven, line } = bestMove(nim(40_001));
  expect([action, proven, line.length]).toEqual([1, true, 20_001]);
});

test("at a fixed depth, the table serves a position that is met at many depths", () => {
  const { proven, stats } = bestMove(nim(1000), { maxDepth: 60, nodeLimit: 1e6 });
  expect(proven).toBe(false);
  expect(stats.expanded).toBeLessThan(100_000);
});

test("a win within reach is proven in a game that need never end", () => {
  const game = { ...endless, actions: (n) => (n === 5 ? [] : [1, 3, 5]), value: () => Infinity };
  expect(bestMove(game)).toMatchObject({ action: 5, score: Infinity, proven: true });
});

test("an average over endless play settles, and is not proven", () => {
  const { score, proven, action } = bestMove(untilSix);
  expect([proven, action]).toEqual([false, undefined]);
  expect(score).toBeCloseTo(6, 6);
});

test("a cut-off leaves out unlikely positions, and then nothing is proven", () => {
  const game = { ...untilSix, key: undefined };
  // Two rolls have a probability of 1/36, so the third is the last.
  const { score, proven } = bestMove(game, { strategy: expectimax({ cutoff: 0.1 }) });
  expect(proven).toBe(false);
  expect(score).toBeCloseTo(1 + 5 / 6 + 25 / 36, 9);
});

test("alphaBeta refuses chance, and the default names what it picked", () => {
  expect(() => bestMove(untilSix, { strategy: alphaBeta() })).toThrow(/has chance moves.*expectimax/);
  expect(bestMove(untilSix).strategy).toBe("expectimax");
  expect(bestMove(endless, { nodeLimit: 500 }).strategy).toBe("alpha-beta");
  expect(bestMove({ ...endless, estimate: undefined }, { nodeLimit: 5000 }).strategy).toBe("mcts");
  expect(bestMove(ticTacToe, { nodeLimit: 1e6 })).toMatchObject({ strategy: "alpha-beta", proven: true });
});

test("the asynchronous form reports progress, and hears a signal", async () => {
  const controller = new AbortController();
  const seen = [];
  const onProgress = (progress) => {
    seen.push(progress);
    setTimeout(() => controller.abort());
  };
  const move = await bestMoveAsync(endless, { signal: controller.signal, onProgress });
  expect(move.stoppedBy).toBe("signal");
  expect(seen[0].depth).toBeGreaterThan(0);
  expect(seen[0].stats.expanded).toBeGreaterThan(0);
});

test("the table keeps to the memory cap", () => {
  const memoryLimitBytes = 200_000;
  const { stats, stoppedBy } = bestMove(
    { ...endless, key: (n) => n },
    { strategy: alphaBeta(), memoryLimitBytes, nodeLimit: 50_000 },
  );
  expect(stoppedBy).toBe("nodes");
  expect(stats.peakBytes).toBeLessThanOrEqual(memoryLimitBytes);
  expect(stats.peakBytes).toBeGreaterThan(memoryLimitBytes / 4);
});

test("a player's table spares work on the next move", () => {
  const player = new Player({ ...ticTacToe, alwaysEnds: true });
  const [first, again] = [0, 1].map(() => player.bestMove(ticTacToe.initial).stats.expanded);
  expect(again).toBeLessThan(first / 4);
});

test.each(STRATEGIES)("$name may overwrite a spare state, but never one in use", (strategy) => {
  const plain = nim(13);
  const apply = (state, taken, spare = {}) => Object.assign(spare, plain.apply(state, taken));
  const { action } = bestMove({ ...plain, initial: Object.freeze(plain.initial), apply }, { strategy });
  expect(action).toBe(1);
});

test.each([
  [{ value: () => Number.NaN }, /value\(\) must return a number, but returned NaN/],
  [{ estimate: () => Number.NaN }, /estimate\(\) must return a number/],
  [{ step: () => Infinity }, /step\(\) must return a finite number/],
  [{ turn: () => "white" }, /turn\(\) must return "max", "min" or "chance", but returned "white"/],
  [{ turn: () => "chance", probability: () => 0.2 }, /must sum to 1, but those of 3 moves sum to 0.6/],
  [{ apply: () => undefined }, /apply\(\) must return the next state/],
  [{ key: () => undefined }, /key\(\) must return plain data that tells states apart/],
  [{ turn: undefined }, /a game's turn must be a function/],
])("a broken game is refused: %#", (broken, message) => {
  expect(() => bestMove({ ...nim(6), ...broken })).toThrow(message);
});

test("bad options are refused", () => {
  expect(() => bestMove(nim(6), { maxDepth: 1.5 })).toThrow("maxDepth must be a whole number");
  for (const strategy of [alphaBeta, "mcts"])
    expect(() => bestMove(nim(6), { strategy })).toThrow("strategy must be a game strategy");
  expect(() => bestMove(nim(6), { timeLimitMs: -1 })).toThrow("timeLimitMs must be a number");
  expect(() => mcts({ seed: 0.5 })).toThrow("seed must be a whole number");
  expect(() => expectimax({ cutoff: 2 })).toThrow("cutoff must be a number from 0 to 1");
});

test("mcts gives the same search for the same seed and node limit", () => {
  const search = (seed) => {
    const { line, score } = bestMove(ticTacToe, { strategy: mcts({ seed }), nodeLimit: 3000 });
    return { line, score };
  };
  expect(search(7)).toEqual(search(7));
  expect(search(7)).not.toEqual(search(8));
});

test("mcts loses no game of tic-tac-toe to a perfect player", () => {
  const { future, after } = plainMinimax(ticTacToe);
  for (const seed of seeds(20)) {
    const [match, side] = [new Match(ticTacToe), seed % 2 ? "max" : "min"];
    const player = new Player(ticTacToe, { strategy: mcts({ seed }), nodeLimit: 10_000 });
    while (match.turn !== "over") {
      const best = match.actions.filter((cell) => after(match.state, cell) === future(match.state));
      match.play(match.turn === side ? player.bestMove(match.state).action : best[seed % best.length]);
    }
    expect(match.score, `seed ${seed}`).toBe(0);
  }
});

test("a match rolls by its seed, counts steps, and refuses an illegal move", () => {
  const rolls = (seed) => {
    const match = new Match(untilSix, { seed });
    while (match.turn === "chance") match.roll();
    return match.score;
  };
  expect(seeds(20).map(rolls)).toEqual(seeds(20).map(rolls));
  expect(seeds(2000).reduce((sum, seed) => sum + rolls(seed), 0) / 2000).toBeCloseTo(6, 0);
  expect(() => new Match(nim(2)).play(3)).toThrow("expected one of 1, 2; found 3");
  expect(() => new Match(nim(2)).roll()).toThrow('expected the turn of "chance"; found "max"');
});

test.each(STRATEGIES)("$name names apply when it changes its state", (strategy) => {
  const inPlace = {
    initial: { left: 5 },
    turn: ({ left }) => (left % 2 ? "max" : "min"),
    actions: ({ left }) => [1, 2].filter((taken) => taken <= left),
    apply: (state, taken) => Object.assign(state, { left: state.left - taken }),
    value: () => 1,
  };
  expect(() => bestMove(inPlace, { strategy, nodeLimit: 1000 })).toThrow("apply() must return a new state");
});

test("a game with probabilities in place of probability is refused", () => {
  expect(() => bestMove({ ...untilSix, probabilities: () => [1] })).toThrow(
    "probability must be given under",
  );
});

test("a misspelt option or member is named once", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  const game = { ...endless, estimate: undefined, evaluate: endless.estimate, title: "endless" };
  for (let turn = 0; turn < 2; turn++) bestMove(game, { depth: 2, timeLimit: 5, nodeLimit: 50, label: "x" });
  expect(warn.mock.calls.map(([text]) => /mean (\w+)/.exec(text)[1])).toEqual([
    "estimate",
    "maxDepth",
    "timeLimitMs",
  ]);
  warn.mockRestore();
});
