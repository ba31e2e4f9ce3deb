import { type Problem, type Strategy, solve } from "@grid/search";

const IDLE: Strategy = {
  name: "idle",
  *search() {
    yield;
    return false;
  },
};

/** Runs the engine's own checks of a problem's shape, and its `prepare`, with no search. */
export function admit<State, Action>(problem: Problem<State, Action>, memoryLimitBytes: number): void {
  solve(problem, { strategy: IDLE, memoryLimitBytes });
}
