import { describe, expect, test } from "vitest";
import { nim, plainMinimax, randomGame, seeds, withHelp } from "../../../play/src/games.fixture.ts";
import { checkGame } from "../index.ts";
import { fourInARow, stacks } from "./large-games.fixture.ts";

const NIM = nim(9);
const COIN = {
  initial: { tosses: 0, heads: 0 },
  turn: () => "chance",
  actions: ({ tosses }) => (tosses < 3 ? [0, 1] : []),
  apply: ({ tosses, heads }, side) => ({ tosses: tosses + 1, heads: heads + side }),
  value: ({ heads }) => heads,
};
const CIRCLE = {
  initial: 0,
  turn: () => "max",
  actions: (at) => (at < 3 ? [1, 3] : []),
  apply: (at, by) => (by === 1 ? (at + 1) % 3 : 3),
  value: () => 1,
};
const SAMPLE = { maxMoves: 6000 };

const after = (game, actions) => actions.reduce((state, action) => game.apply(state, action), game.initial);
const methodsOf = (game, options) => checkGame(game, options).findings.map(({ method }) => method);

describe("a fault in one method", () => {
  const whole = {
    ...NIM,
    step: () => 0,
    estimate: () => 0,
    atLeast: () => -1,
    atMost: () => 1,
    candidates: NIM.actions,
    forcing: NIM.actions,
  };
  const gameWith = (method) => (method === "probability" ? { ...COIN, probability: () => 0.5 } : whole);
  const broken = (method, wrap) => {
    const game = gameWith(method);
    return {
      ...game,
      initial: { ...game.initial },
      [method]: (...args) => wrap(game[method](...args), args[0]),
    };
  };
  const NUMERIC = ["value", "step", "estimate", "probability", "atLeast", "atMost"];
  const ALL = [...NUMERIC, "turn", "actions", "candidates", "forcing", "key", "apply"];

  test.each(NUMERIC.flatMap((method) => [Number.NaN, "1", undefined].map((bad) => [method, bad])))(
    "%s gives %s",
    (method, bad) => {
      expect(checkGame(broken(method, () => bad)).findings).toMatchObject([
        { method, message: expect.stringContaining("is due") },
      ]);
    },
  );

  test.each(ALL)("%s changes its state", (method) => {
    const game = broken(method, (answer, state) => {
      state.log.push(0);
      return answer;
    });
    const { apply } = game;
    const logged = {
      ...game,
      initial: { ...game.initial, log: [] },
      apply: (state, action) => ({ ...apply(state, action), log: [] }),
    };
    expect(checkGame(logged).findings).toMatchObject([
      { method, message: expect.stringContaining("changed the state") },
    ]);
  });

  test.each(ALL)("%s is not deterministic", (method) => {
    let calls = 0;
    const other = (answer) =>
      Array.isArray(answer)
        ? answer.slice(1)
        : typeof answer === "object"
          ? { ...answer, matches: 0 }
          : answer + 1;
    const game = broken(method, (answer) =>
      ++calls % (method === "probability" ? 3 : 2) === 0 ? other(answer) : answer,
    );
    expect(checkGame(game).findings).toMatchObject([
      { method, message: expect.stringMatching(/not deterministic|different states/) },
    ]);
  });

  test.each(ALL)("%s is async", (method) => {
    expect(methodsOf(broken(method, async (answer) => answer))).toEqual([method]);
  });
});

test.each([
  ["turn", '"white"', { ...NIM, turn: () => "white" }],
  ["value", "must be a function", { ...NIM, value: undefined }],
  ["alwaysEnds", "true or false", { ...NIM, alwaysEnds: () => true }],
  ["game", "an object", undefined],
  ["apply", "the next state", { ...NIM, apply() {} }],
  ["apply", "spare", { ...NIM, apply: (state, taken, spare) => spare ?? NIM.apply(state, taken) }],
  ["step", "a finite number", { ...NIM, step: () => Infinity }],
  ["probability", "sum to 0.8", { ...COIN, probability: () => 0.4 }],
  ["probability", "-1", { ...COIN, probability: (_, side) => (side ? 2 : -1) }],
  ["value", "no average", { ...COIN, value: ({ heads }) => (heads > 1 ? Infinity : -Infinity) }],
  ["key", "tells states apart", { ...NIM, key() {} }],
  ["key", "min moves in the first", { ...nim(4), key: ({ matches }) => matches }],
  [
    "key",
    "the future of the first is 1, and that of the second is 2",
    { ...COIN, key: ({ tosses }) => tosses },
  ],
  ["atLeast", "it says 0, but the future from here is -1", { ...NIM, alwaysEnds: true, atLeast: () => 0 }],
  ["atMost", "it says 0, but the future from here is 1", { ...NIM, alwaysEnds: true, atMost: () => 0 }],
  ["atLeast", "Without alwaysEnds", { ...NIM, atLeast: (state) => plainMinimax(NIM).future(state) }],
  ["candidates", "leaves out", { ...NIM, candidates: (state) => NIM.actions(state).slice(0, 2) }],
  ["candidates", "not among the actions", { ...NIM, candidates: () => [1, 2, 3] }],
  ["candidates", "no move", { ...NIM, candidates: () => [] }],
  ["candidates", "chance", { ...COIN, candidates: (state) => COIN.actions(state).slice(1) }],
  ["forcing", "not among the actions", { ...NIM, forcing: () => [3] }],
  ["alwaysEnds", "after 3 moves", { ...CIRCLE, alwaysEnds: true }],
])("it finds a wrong %s: %s", (method, words, game) => {
  expect(checkGame(game).findings).toMatchObject([{ method, message: expect.stringContaining(words) }]);
});

test("a finding has the shortest moves that lead to it", () => {
  const game = { ...NIM, estimate: ({ matches }) => (matches === 3 ? Number.NaN : 0) };
  expect(checkGame(game).findings[0].actions).toEqual([3, 3]);
});

describe("a right game has no finding", () => {
  test.each([{}, { chance: true }])("random games, whose value it gives: %o", (kind) => {
    for (const seed of seeds(300)) {
      const plain = randomGame(seed, kind);
      const { future } = plainMinimax(plain);
      // The loosest key that is right.
      const game = { ...withHelp(plain, seed), key: (at) => [plain.turn(at), future(at)] };
      expect(checkGame(game), `seed ${seed}`).toMatchObject({
        findings: [],
        coverage: { exhaustive: true },
        bestScore: future(0),
      });
      expect(methodsOf(game, { seed, maxMoves: 1 + (seed % 20) }), `seed ${seed}`).toEqual([]);
    }
  });

  test("random games with cycles, where two copies of each position share a key", () => {
    for (const seed of seeds(100)) {
      const plain = randomGame(seed, { loops: true, chance: seed % 2 === 0 });
      const game = {
        initial: [0, 0],
        turn: ([at]) => plain.turn(at),
        actions: ([at, copy]) => (copy ? plain.actions(at).toReversed() : plain.actions(at)),
        apply: ([at, copy], { to }) => [to, (at + copy) % 2],
        value: ([at]) => plain.value(at),
        step: (_, { step }) => step,
        key: ([at]) => at,
      };
      expect(methodsOf(game), `seed ${seed}`).toEqual([]);
    }
  });

  test.each([
    [
      "reuses its spare",
      { ...NIM, apply: (state, taken, spare) => Object.assign(spare ?? {}, NIM.apply(state, taken)) },
    ],
    [
      "caches in its state",
      {
        ...nim(9),
        actions: (state) => (state.moves ??= NIM.actions(state)),
        key: ({ matches, isMine }) => [matches, isMine],
      },
    ],
    [
      "has no turn once it is over",
      { ...NIM, turn: (state) => (state.matches > 0 ? NIM.turn(state) : undefined) },
    ],
    ["rounds its probabilities", { ...COIN, probability: () => 0.4999999, value: () => 1, atLeast: () => 1 }],
    ["never ends", { ...CIRCLE, actions: () => [1], apply: (at) => at + 1 }],
  ])("one that %s", (_, game) => {
    expect(methodsOf(game, SAMPLE)).toEqual([]);
  });

  test("one that must be prepared", () => {
    let value: unknown;
    const game = {
      ...NIM,
      *prepare() {
        yield;
        value = NIM.value;
      },
      value: (state) => value(state),
    };
    expect(checkGame(game)).toMatchObject({ findings: [], bestScore: 1 });
  });
});

describe("a game that is too large to see whole", () => {
  test.each([fourInARow, stacks])("is sampled, the same way each time: %$", (game) => {
    const report = checkGame(game, SAMPLE);
    expect(report).toMatchObject({ findings: [], coverage: { exhaustive: false }, bestScore: undefined });
    expect(report.coverage.moves).toBeLessThanOrEqual(SAMPLE.maxMoves);
    expect(Math.min(report.coverage.keys, report.coverage.bounds)).toBeGreaterThan(50);
    expect(checkGame(game, SAMPLE)).toEqual(report);
  });

  test("is sampled less under a memory cap", () => {
    expect(checkGame(fourInARow, { memoryLimitBytes: 4_000_000 }).coverage.states).toBeLessThan(1000);
  });

  test("a key that forgets the colours is found, with moves to both states", () => {
    const key = ({ columns }) => columns.map(({ length }) => length);
    const [{ method, actions, otherActions }] = checkGame({ ...fourInARow, key }, SAMPLE).findings;
    expect(method).toBe("key");
    expect(key(after(fourInARow, actions))).toEqual(key(after(fourInARow, otherActions)));
    expect(after(fourInARow, actions)).not.toEqual(after(fourInARow, otherActions));
  });

  test.each([
    ["atMost", { ...fourInARow, atMost: ({ made }) => 42 - made }],
    ["candidates", { ...fourInARow, candidates: (state) => fourInARow.actions(state).slice(0, 2) }],
    ["estimate", { ...fourInARow, estimate: ({ made }) => (made > 38 ? Number.NaN : 0) }],
    ["key", { ...stacks, key: ({ piles, tile }) => [tile, piles.map(({ length }) => length)] }],
    ["atLeast", { ...stacks, atLeast: () => 0.1 }],
  ])("a wrong %s is found late in the game", (method, game) => {
    expect(methodsOf(game, SAMPLE)).toEqual([method]);
  });
});
