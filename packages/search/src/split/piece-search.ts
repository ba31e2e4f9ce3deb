import { CyclesAbound } from "../auto.ts";
import { Contour } from "../depth-first/contour.ts";
import { PlanCounter } from "../depth-first/counting.ts";
import { DepthFirst } from "../depth-first/depth-first-search.ts";
import { unwind } from "../depth-first/trail.ts";
import type { Problem } from "../problem.ts";
import { Driver } from "../run/driver.ts";
import { isOutOfMemory } from "../run/halt.ts";
import { ProblemSpace } from "../run/problem-space.ts";
import type { Division } from "./division.ts";
import { comparePaths } from "./split-piece.ts";
import type { Incumbent, Report, Task } from "./task.ts";

/** A running piece's link to the rest of the search. */
export interface PieceControl {
  /** The best plan known when the piece starts. */
  readonly incumbent: Incumbent | undefined;
  /** Tells the others of the piece's best cost, or `Infinity`, and returns the best that any has found. */
  share(cost: number): number;
  /** Whether to hand the rest back now, given the piece's best cost. */
  shouldReturn(cost: number): boolean;
}

const asFloat = new Float64Array(1);
const asInteger = new BigInt64Array(asFloat.buffer);

/** The least number above a cost. As a cutoff, it lets ties through. */
function justAbove(cost: number): number {
  if (cost === Infinity) return cost;
  asFloat[0] = cost + 0;
  asInteger[0] += cost >= 0 ? 1n : -1n;
  return asFloat[0];
}

/** One worker's part in a search. Its tables last from piece to piece, and hold only proven facts. */
export class PieceSearch {
  private readonly driver: Driver<unknown, unknown>;
  private readonly walker:
    | DepthFirst<unknown, unknown>
    | Contour<unknown, unknown>
    | PlanCounter<unknown, unknown>;
  private found: number = Infinity;

  /** The problem must be prepared already. */
  constructor(problem: Problem<unknown, unknown>, division: Division, memoryLimitBytes: number) {
    const space = new ProblemSpace(problem);
    const onImprove = (): void => {
      this.found = this.driver.cutoff;
      this.driver.fuel = 0;
    };
    this.driver = new Driver(space.objective, { memoryLimitBytes, onImprove });
    if (division.kind === "rounds") this.walker = new Contour(space, this.driver, division.usesBound);
    else if (division.kind !== "depth-first") this.walker = new PlanCounter(space, this.driver, false);
    else this.walker = new DepthFirst(space, this.driver, division.strategy.pruners(space));
  }

  run(task: Task, control: PieceControl): Report {
    const { driver, walker } = this;
    const { incumbent } = control;
    driver.restart();
    this.found = Infinity;
    // Only a plan that comes earlier in action order wins a tie, as it would on one thread.
    if (incumbent)
      driver.cutoff =
        comparePaths(incumbent.path, task.piece.path) <= 0 ? incumbent.cost : justAbove(incumbent.cost);

    let isFinished = false;
    let setback: Report["setback"];
    try {
      isFinished = this.walk(task, control);
    } catch (thrown) {
      if (!isOutOfMemory(thrown) && !(thrown instanceof CyclesAbound)) throw thrown;
      setback = isOutOfMemory(thrown) ? "memory" : "cycles";
    }
    // Whether a cycle makes a count endless may depend on a goal in another piece.
    if (walker instanceof PlanCounter && walker.cycles.count > 0) setback = "cycles";
    const hasFound = this.found < Infinity && "trail" in walker;
    return {
      rest: isFinished || setback ? [] : [walker.rest()],
      best: hasFound ? { cost: this.found, path: unwind(walker.trail).map(({ index }) => index) } : incumbent,
      floor: driver.floor,
      nextLimit: walker instanceof Contour ? walker.nextLimit : Infinity,
      count: walker instanceof PlanCounter ? walker.total() : 0n,
      setback,
      stats: driver.stats(),
    };
  }

  private walk({ piece, round, nodeLimit }: Task, control: PieceControl): boolean {
    const { driver, walker } = this;
    if (round && walker instanceof Contour) {
      driver.prove(Math.max(round.floor, walker.firstLimit()));
      walker.limit = round.limit;
      walker.checksCycles = round.checksCycles;
    }
    walker.begin(piece);
    do {
      driver.cutoff = Math.min(driver.cutoff, justAbove(control.share(this.found)));
      driver.checkpoint();
      // A unit of fuel expands at most one state.
      driver.fuel = Math.min(driver.fuel, nodeLimit - driver.expanded);
      if (walker.advance()) return true;
    } while (driver.expanded < nodeLimit && !control.shouldReturn(this.found));
    return false;
  }
}
