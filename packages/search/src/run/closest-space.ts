import { ProblemError } from "../errors.ts";
import type { Problem } from "../problem.ts";
import type { Closest } from "../result.ts";
import type { Memory } from "../strategy.ts";
import { checkProblem, warnOfMisspeltMembers } from "./check-problem.ts";
import { ProblemSpace } from "./problem-space.ts";

/** An entry of a map, and its way. */
const WAY_BYTES = 128;

/** The cheapest way to a state that is known. */
interface Way<Action> {
  readonly before: Way<Action> | undefined;
  readonly action: Action;
  readonly cost: number;
  readonly depth: number;
}

/** A space that follows every move made from the start, by any strategy, and keeps the state with the best bound. */
export class ClosestSpace<State, Action> extends ProblemSpace<State, Action> {
  /** Where the ways to primitives are counted. Those to objects go with their states. */
  memory: Memory | undefined = undefined;
  private readonly toObjects = new WeakMap<object, Way<Action>>();
  private readonly toPrimitives = new Map<State, Way<Action>>();
  private best: { readonly state: State; readonly way: Way<Action>; readonly floor: number } | undefined =
    undefined;

  static of<State, Action>(problem: Problem<State, Action>): ClosestSpace<State, Action> {
    checkProblem(problem);
    warnOfMisspeltMembers(problem);
    if (!problem.bound)
      throw new ProblemError("bound", "closest needs a bound, which says how far a state is from a goal");
    return new ClosestSpace(problem);
  }

  get closest(): Closest<State, Action> {
    const actions: Action[] = [];
    for (let way = this.best?.way; way?.before !== undefined; way = way.before) actions.push(way.action);
    return { actions: actions.reverse(), state: this.best ? this.best.state : this.initial };
  }

  /** It passes on no `spare`, since a state is known by its identity. */
  override apply(state: State, action: Action): State {
    if (!this.best) this.meet(this.initial, { before: undefined, action, cost: 0, depth: 0 });
    const next = super.apply(state, action);
    const before = this.waysOf(state).get(state);
    if (before === undefined || before.depth === this.maxDepth) return next;
    const cost = before.cost + this.stepCost(state, action, next);
    if (cost < (this.waysOf(next).get(next)?.cost ?? Infinity))
      this.meet(next, { before, action, cost, depth: before.depth + 1 });
    return next;
  }

  private meet(state: State, way: Way<Action>): void {
    const ways = this.waysOf(state);
    if (ways === this.toPrimitives && !ways.get(state)) this.memory?.reserve(WAY_BYTES);
    ways.set(state, way);
    const { best } = this;
    const floor = this.floor(state, this.maxDepth - way.depth);
    if (!best || floor < best.floor || (floor === best.floor && way.cost < best.way.cost))
      this.best = { state, way, floor };
  }

  private waysOf(state: State): Pick<Map<State, Way<Action>>, "get" | "set"> {
    return Object(state) === state ? (this.toObjects as Map<State & object, Way<Action>>) : this.toPrimitives;
  }
}
