const PHASE = 0;
const FIRST_STAGE = 1;
const [CLAIMED, FINISHED, ANY_TRUE, STAGE_LENGTH] = [0, 1, 2, 3];
const [UNBEGUN, BEGUN, WHOLE, SPOILED] = [0, 1, 2, 3];

export const MOST_STAGES: number = 2 ** 20;
export const STATE_BYTES: number = 4 * (FIRST_STAGE + STAGE_LENGTH * MOST_STAGES);
/** The longest wait before a thread looks at its limits again. */
export const WAIT_MS = 1;

/** The shared memory of one table. */
export interface TableMemory {
  readonly table: SharedArrayBuffer;
  readonly scratch: SharedArrayBuffer;
  readonly state: Int32Array;
  /** Set when a thread dies, since it may have held a part. Every table of its time has the same one. */
  readonly death: Int32Array;
}

/**
 * How far the threads have come with one table. They wait for parts and never for each other, so any may come late
 * or leave between parts, and whoever comes next goes on.
 *
 *     [ phase | for each stage: parts claimed | parts finished | whether any returned true ]
 */
export class BuildState {
  private readonly state: Int32Array;
  private readonly death: Int32Array;

  constructor({ state, death }: TableMemory) {
    this.state = state;
    this.death = death;
  }

  get isBegun(): boolean {
    return Atomics.load(this.state, PHASE) !== UNBEGUN;
  }

  get isWhole(): boolean {
    return Atomics.load(this.state, PHASE) === WHOLE;
  }

  /** Whether a part may never be finished. */
  get isSpoiled(): boolean {
    return (
      Atomics.load(this.state, PHASE) === SPOILED || (Atomics.load(this.death, 0) !== 0 && !this.isWhole)
    );
  }

  begin(): void {
    Atomics.compareExchange(this.state, PHASE, UNBEGUN, BEGUN);
  }

  /** Returns whether this thread was the first to say so. */
  complete(): boolean {
    return Atomics.exchange(this.state, PHASE, WHOLE) !== WHOLE;
  }

  spoil(): void {
    Atomics.store(this.state, PHASE, SPOILED);
  }

  /** A part that no thread has had, if any is left. */
  claim(stage: number, parts: number): number | undefined {
    if (this.read(stage, CLAIMED) >= parts) return undefined;
    const part = Atomics.add(this.state, indexOf(stage, CLAIMED), 1);
    return part < parts ? part : undefined;
  }

  finishPart(stage: number, parts: number, isTrue: boolean): void {
    if (isTrue) Atomics.store(this.state, indexOf(stage, ANY_TRUE), 1);
    const finished = Atomics.add(this.state, indexOf(stage, FINISHED), 1) + 1;
    if (finished === parts) Atomics.notify(this.state, indexOf(stage, FINISHED));
  }

  finishedParts(stage: number): number {
    return this.read(stage, FINISHED);
  }

  isAnyTrue(stage: number): boolean {
    return this.read(stage, ANY_TRUE) !== 0;
  }

  /** Sleeps for a moment, unless the stage ends first. */
  wait(stage: number, parts: number): void {
    const finished = this.finishedParts(stage);
    if (finished < parts) Atomics.wait(this.state, indexOf(stage, FINISHED), finished, WAIT_MS);
  }

  private read(stage: number, field: number): number {
    return Atomics.load(this.state, indexOf(stage, field));
  }
}

function indexOf(stage: number, field: number): number {
  return FIRST_STAGE + STAGE_LENGTH * stage + field;
}
