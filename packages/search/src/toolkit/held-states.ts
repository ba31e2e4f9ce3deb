import type { Memory } from "../strategy.ts";
import { estimateSize } from "./estimate-bytes.ts";
import { HiddenBytes } from "./hidden-bytes.ts";

const SAMPLE_GROWTH = 4;
const SECOND_SAMPLE = 64;
/** States that may hide their size are weighed this much more often. */
const WEIGHING_GROWTH = 17 / 16;
/** A frontier gains and loses states all the time, so the room of a few is kept for the next. */
const MOST_VACANT = 8;
const PLAIN_ACTION_BYTES = 8;
const OBJECT_ACTION_BYTES = 48;

/** Counts held states against the memory cap, at the problem's own figure or the mean of a few samples. */
export class HeldStates<State> {
  private readonly memory: Memory;
  private readonly overhead: number;
  private bytesEach: number;
  /** The states that room is reserved for, and how many of those have gone. */
  private count = 0;
  private vacant = 0;
  private added = 0;
  private nextSample: number;
  private nextEstimate = 1;
  /** The part of `bytesEach` that samples showed, and the rest. */
  private visibleBytes = 0;
  private hidden: HiddenBytes | undefined = undefined;

  /** `overhead` is what the holder spends on each state besides the state itself. */
  constructor(memory: Memory, stateBytes: number | undefined, overhead: number) {
    this.memory = memory;
    this.overhead = overhead;
    this.bytesEach = overhead + (stateBytes ?? 0);
    this.nextSample = stateBytes === undefined ? 1 : Infinity;
  }

  /** `relative` is a nearby state, such as the parent: what they share is not counted. */
  add(state: State, relative: State): void {
    if (++this.added >= this.nextSample && state !== relative) this.sample(state, relative);
    if (this.vacant > 0) this.vacant--;
    else {
      this.memory.reserve(this.bytesEach);
      this.count++;
    }
  }

  /** Counts the list of actions that a new level of a stack holds, unless it shares it with the level before. */
  addActions(actions: readonly unknown[], before: readonly unknown[] | undefined): void {
    if (actions !== before)
      this.memory.reserve(
        actions.length * (typeof actions[0] === "object" ? OBJECT_ACTION_BYTES : PLAIN_ACTION_BYTES),
      );
  }

  /** Stops counting some states. */
  remove(count = 1): void {
    this.vacant += count;
    if (this.vacant <= MOST_VACANT) return;
    this.memory.release(this.vacant * this.bytesEach);
    this.count -= this.vacant;
    this.vacant = 0;
  }

  private sample(state: State, relative: State): void {
    const { added, count, memory } = this;
    if (added >= this.nextEstimate) {
      const { bytes, isOpaque } = estimateSize(state, relative);
      const measured = this.overhead + bytes;
      this.visibleBytes = this.nextEstimate === 1 ? measured : (this.visibleBytes + measured) / 2;
      this.nextEstimate = Math.max(SECOND_SAMPLE, SAMPLE_GROWTH * added);
      if (isOpaque) this.hidden ??= new HiddenBytes(memory);
    }
    const bytesEach = Math.ceil(this.visibleBytes + (this.hidden?.weigh(added, count) ?? 0));
    memory.reserve(count * (bytesEach - this.bytesEach));
    this.bytesEach = bytesEach;
    this.nextSample = this.hidden ? Math.max(SECOND_SAMPLE, WEIGHING_GROWTH * added) : this.nextEstimate;
  }
}
