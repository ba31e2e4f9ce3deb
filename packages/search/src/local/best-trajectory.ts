import type { Memory, Run, Space } from "../strategy.ts";
import { canBeat, HeldStates, roundingOf } from "../toolkit.ts";
import type { Rollout } from "./rollout.ts";
import { isBetter, PLAN, type Trajectory } from "./trajectory.ts";

/** The best trajectory, the one that is being edited, and a rollout each hold their states. */
const COPIES = 3;
const PLACE_BYTES = 32;

/** The best run so far, which is the incumbent once there is one. No plan is offered until it has been played afresh. */
export class BestTrajectory<State, Action> {
  trajectory: Trajectory<State, Action> | undefined = undefined;
  private readonly run: Run<State, Action>;
  private readonly rollout: Rollout<State, Action>;
  private readonly held: HeldStates<State>;
  private heldPlaces = 0;
  private followedCost = Infinity;

  constructor(
    space: Space<State, Action>,
    run: Run<State, Action>,
    rollout: Rollout<State, Action>,
    memory: Memory,
  ) {
    this.run = run;
    this.rollout = rollout;
    this.held = new HeldStates(memory, space.stateBytes, PLACE_BYTES);
  }

  /** Takes over the incumbent, if another search has improved it. */
  *follow(): Generator<undefined, void, undefined> {
    const { best } = this.run;
    if (best === undefined || best.cost >= this.followedCost) return;
    this.followedCost = best.cost;
    const played = yield* this.play(best.actions());
    if (played?.end === PLAN) this.trajectory = played;
  }

  /** Keeps a run if it is the best, and offers it if it is a plan. It returns whether it is legal. */
  *offer(actions: readonly unknown[]): Generator<undefined, boolean, undefined> {
    const played = yield* this.play(actions);
    if (played === undefined) return false;
    const { cost, steps, states, length } = played;
    const rounding = steps.reduce(
      (sum, step, place) => sum + roundingOf(step, played.costBefore(place + 1)),
      0,
    );
    if (played.end !== PLAN) {
      if (this.trajectory === undefined || isBetter(played, this.trajectory)) this.trajectory = played;
    } else if (canBeat({ cost, rounding }, 0, this.run.cutoff)) {
      this.trajectory = played;
      this.followedCost = cost;
      this.run.offer(cost, states[length], played.actions, rounding);
    }
    return true;
  }

  private *play(
    actions: readonly unknown[],
  ): Generator<undefined, Trajectory<State, Action> | undefined, undefined> {
    const { rollout, run } = this;
    rollout.leave();
    for (const action of actions) {
      if (run.due()) yield;
      const before = rollout.state;
      if (!rollout.play(action)) return undefined;
      for (; this.heldPlaces < COPIES * rollout.depth; this.heldPlaces++)
        this.held.add(rollout.state, before);
    }
    rollout.stop();
    return rollout.toTrajectory();
  }
}
