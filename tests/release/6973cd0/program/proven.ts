import assert from "node:assert/strict";
import type { Result, Solved } from "@grid/search";

export function proven<State, Action>(result: Result<State, Action>): Solved<State, Action> {
  assert.ok(result.status === "optimal", `${result.strategy} ended as ${result.status}`);
  return result;
}
