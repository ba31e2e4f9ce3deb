import { defineGame, type Game, type Turn } from "@grid/play";

export interface Pile {
  readonly matches: number;
  readonly turn: Turn;
}

/** Take 1 to 3 matches, and win with the last. The only winning move leaves a multiple of four. */
export function nim(matches: number): Game<Pile, number> {
  return defineGame<Pile, number>({
    initial: { matches, turn: "max" },
    turn: ({ turn }) => turn,
    actions: ({ matches }) => [1, 2, 3].filter((taken) => taken <= matches),
    apply: ({ matches, turn }, taken) => ({ matches: matches - taken, turn: turn === "max" ? "min" : "max" }),
    value: ({ turn }) => (turn === "max" ? -1 : 1),
    key: (pile) => pile,
  });
}

/** The same, with every promise that makes a search faster. */
export function quickNim(matches: number): Game<Pile, number> {
  return {
    ...nim(matches),
    alwaysEnds: true,
    stateBytes: 32,
    atLeast: () => -1,
    atMost: () => 1,
    estimate: () => 0,
    candidates: ({ matches }) => (matches === 0 ? [] : [matches % 4 || 1]),
  };
}

/** Keep 2 points, or bet on 12 at one chance in four. */
export const wager = defineGame<string, string>({
  initial: "choice",
  turn: (state) => (state === "bet" ? "chance" : "max"),
  actions: (state) => (state === "choice" ? ["keep", "bet"] : state === "bet" ? ["win", "lose"] : []),
  apply: (_, action) => action,
  probability: (_, outcome) => (outcome === "win" ? 0.25 : 0.75),
  step: (_, action) => (action === "keep" ? 2 : 0),
  value: (state) => (state === "win" ? 12 : 0),
});
