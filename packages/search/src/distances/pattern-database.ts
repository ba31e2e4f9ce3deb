import { ProblemError } from "../errors.ts";
import { badResult } from "../messages.ts";
import type { Backward } from "../problem.ts";
import { LimitKeeper } from "../run/limit-keeper.ts";
import type { Space } from "../strategy.ts";
import { isOutOfMemory, rawKeyOf, reverseOf, spaceWith } from "../toolkit.ts";
import { DistanceTable } from "./distance-table.ts";

/** The search that waits for a table may have steps of a millisecond. */
const SLICE_MS = 0.25;

/** A simpler problem, which forgets part of each state. */
export interface Pattern<State, Action> {
  /**
   * A state with part of it forgotten, which `actions`, `apply` and `key` accept. It promises that each move between
   * two states is also one between their blurs, or leaves the blur as it is.
   */
  blur(state: State): State;
  /** What a move between two blurs costs, and so its undoing too. It is never more than the real move. Default: the problem's step. */
  step?(state: State, action: Action, next: State): number;
}

/** The distance from each blur of a pattern to that of a goal. */
export class PatternDatabase<State, Action> {
  /** Present once it is whole. */
  table: DistanceTable | undefined = undefined;
  /** The bytes that it holds. */
  bytes = 0;
  readonly name: string;
  private readonly pattern: Pattern<State, Action>;
  private readonly space: Space<State, Action>;
  private readonly readKey: (state: State) => unknown;
  private building: Generator<number, void, undefined> | undefined = undefined;

  constructor(pattern: Pattern<State, Action>, name: string, space: Space<State, Action>) {
    this.pattern = pattern;
    this.name = name;
    this.space = space;
    this.readKey = rawKeyOf(space);
  }

  /** What a state's future cannot go below, leaving out its ending. */
  floor(state: State): number {
    const { table } = this;
    return table === undefined ? 0 : (table.distanceOf(this.readKey(this.pattern.blur(state))) ?? Infinity);
  }

  /** Builds for a moment, from where any earlier search left off. It gives a rough part done, until it is whole. */
  advance(memoryLimitBytes: number): number | undefined {
    this.building ??= this.build(memoryLimitBytes);
    const { building } = this;
    // One that throws starts afresh.
    this.building = undefined;
    const { value } = building.next();
    this.building = building;
    return value ?? undefined;
  }

  /** Whether a move of the problem is none of the pattern. */
  lacksMove(state: State, next: State): boolean {
    const space = this.blurredSpace();
    const [from, target] = [this.blur(state), space.key(this.blur(next))];
    return (
      space.key(from) !== target &&
      !space.actions(from).some((action) => space.key(space.apply(from, action)) === target)
    );
  }

  private *build(memoryLimitBytes: number): Generator<number, void, undefined> {
    if (this.table) return;
    const keeper = new LimitKeeper({ memoryLimitBytes });
    keeper.clock.cutIntoSteps(SLICE_MS);
    const space = this.blurredSpace();
    const goals = (space.backward?.goals ?? []).map((goal) => [this.blur(goal), 0] as const);
    try {
      const table = new DistanceTable(keeper.memory, false);
      for (const _ of table.fill({ ...reverseOf(space), keyOf: this.readKey }, goals, keeper)) {
        yield table.settled / table.size;
        keeper.clock.startStep();
      }
      [this.table, this.bytes] = [table, keeper.memory.used];
    } catch (thrown) {
      if (!isOutOfMemory(thrown)) throw thrown;
      const room = `the ${Math.round(memoryLimitBytes / 2 ** 20)} MB that are left of the memory cap`;
      throw new ProblemError(
        "patterns",
        `the table of ${this.name} does not fit in ${room}. Let its blur forget more, or raise memoryLimitBytes`,
      );
    }
  }

  private blur(state: State): State {
    const key = this.space.key(state);
    const blurred = this.pattern.blur(state);
    if (blurred === undefined && state !== undefined)
      throw badResult(`${this.name}.blur`, "a state", blurred);
    if (this.space.key(state) !== key)
      throw new ProblemError(
        "patterns",
        `${this.name}.blur() changed the state that it was given. Return a copy`,
      );
    return blurred;
  }

  /** A move may write what the blur forgets, so its result is blurred again, unless a second blur forgets more. */
  private blurredSpace(): Space<State, Action> {
    const { space, pattern } = this;
    const backward = space.backward as Backward<State, Action>;
    const isIdempotent = [space.initial, ...backward.goals.slice(0, 1)]
      .map((state) => this.blur(state))
      .every((once) => space.key(once) === space.key(this.blur(once)));
    const again = (state: State): State => (isIdempotent ? pattern.blur(state) : state);
    return spaceWith(space, {
      isReversible: space.isReversible,
      backward: {
        goals: backward.goals,
        predecessors: (state) =>
          Array.from(backward.predecessors(state), (move) => ({ ...move, state: again(move.state) })),
      },
      apply: (state, action) => again(space.apply(state, action)),
      isGoal: () => false,
      ...(pattern.step && { stepCost: (...move: [State, Action, State]) => this.stepOf(...move) }),
    });
  }

  private stepOf(state: State, action: Action, next: State): number {
    const step = this.pattern.step?.(state, action, next);
    if (typeof step === "number" && step >= 0) return step;
    throw badResult(`${this.name}.step`, "a number, 0 or more", step);
  }
}
