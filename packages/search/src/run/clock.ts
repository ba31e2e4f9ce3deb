import { badOption } from "../messages.ts";

const SLICE_MS = 1;
const LONGEST_INTERVAL = 1024;
/** Work can turn dear without warning, so under a time limit the clock is never left for long. */
const LONGEST_TIMED_INTERVAL = 8;
/**
 * The part of a unit's time that is still expected after a reading that shows less. Where steps are asked for, it
 * remembers the dear units among cheap ones. Otherwise it forgets soon, so that a tiny search seldom reads the time.
 */
const MEMORY = { inSteps: 7 / 8, otherwise: 1 / 16 };

/** Cuts a search into slices of about a millisecond. Reading the time is dear, so it counts units of work between. */
export class Clock {
  readonly startedAt: number = performance.now();
  private readonly longestInterval: number;
  private readonly deadline: number;
  private unitMs: number = SLICE_MS / 2;
  private interval = 1;
  private countdown = 0;
  private readAt: number = this.startedAt;
  private sliceEndsAt: number = this.startedAt;
  private stepMs: number | undefined = undefined;
  private stepEndsAt = Infinity;

  constructor(timeLimitMs: number) {
    this.longestInterval = timeLimitMs < Infinity ? LONGEST_TIMED_INTERVAL : LONGEST_INTERVAL;
    this.deadline = this.startedAt + timeLimitMs;
  }

  /** Groups slices into steps of this length, and starts the first. Without it, each slice is a step. */
  cutIntoSteps(stepMs: number = SLICE_MS): void {
    if (!(typeof stepMs === "number" && stepMs > 0)) throw badOption("stepMs", "a number above 0", stepMs);
    this.stepMs = stepMs;
    this.stepEndsAt = this.startedAt + stepMs;
  }

  /** Asked between slices. */
  isStepOver(): boolean {
    return this.stepMs === undefined || performance.now() >= this.stepEndsAt;
  }

  startStep(): void {
    if (this.stepMs === undefined) return;
    this.stepEndsAt = performance.now() + this.stepMs;
    this.startSlice();
  }

  /** Counts a unit of work, and says whether the slice has ended. */
  isSliceOver(): boolean {
    return --this.countdown < 0 && this.read();
  }

  /** Starts the next slice, and returns the time. */
  startSlice(): number {
    const now = performance.now();
    this.sliceEndsAt = Math.min(now + SLICE_MS, this.deadline, this.stepEndsAt);
    this.countFrom(now);
    // A slice does some work, however short it is.
    this.countdown ||= 1;
    return now;
  }

  /** Listing a state's actions may cost far more than the other units, so in steps the time is read after each. */
  countExpansion(): void {
    if (this.stepMs !== undefined) this.readNext();
  }

  endSlice(): void {
    this.readNext();
    this.sliceEndsAt = -Infinity;
  }

  private readNext(): void {
    this.interval = Math.max(1, this.interval - this.countdown);
    this.countdown = 0;
  }

  private read(): boolean {
    const now = performance.now();
    const memory = this.stepMs === undefined ? MEMORY.otherwise : MEMORY.inSteps;
    this.unitMs = Math.max((now - this.readAt) / this.interval, memory * this.unitMs);
    this.countFrom(now);
    return now >= this.sliceEndsAt;
  }

  /** The next reading is half way to the end of the slice. */
  private countFrom(now: number): void {
    const units = Math.floor((this.sliceEndsAt - now) / (2 * this.unitMs));
    this.readAt = now;
    this.interval = units >= 1 ? Math.min(units, this.longestInterval) : 1;
    this.countdown = this.interval - 1;
  }
}
