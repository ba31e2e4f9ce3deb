import type { Snapshot } from "./snapshot.ts";

/** A node with its entries in the tables of the explorer and the laws. */
const NODE_BYTES = 600;
const EDGE_BYTES = 100;
const CHARACTER_BYTES = 2;

interface Runtime {
  readonly process?: { memoryUsage?(): { heapUsed: number; arrayBuffers: number } };
}

/** The bytes in use, garbage included, or 0 where the runtime does not tell. */
function measure(): number {
  const usage = (globalThis as Runtime).process?.memoryUsage?.();
  return usage ? usage.heapUsed + usage.arrayBuffers : 0;
}

/**
 * The memory that an explored graph holds. It is estimated, so that a seed gives the same sample each time, and
 * measured only where states hide their content and the problem has no `stateBytes`.
 */
export class Footprint {
  readonly limit: number;
  private readonly stateBytes: number | undefined;
  private estimated = 0;
  private measured = 0;
  private leastMeasure = Infinity;

  constructor(limit: number, stateBytes: number | undefined) {
    this.limit = limit;
    this.stateBytes = stateBytes;
  }

  /** How much of the limit is used: 1 or more when it is reached. */
  get share(): number {
    return Math.max(this.estimated, this.measured, 1) / this.limit;
  }

  /** Whether states hide their size, from a search too. */
  get isMeasured(): boolean {
    return this.leastMeasure < Infinity;
  }

  /** `characters` counts the texts that are kept with the state. */
  addNode({ bytes, identities }: Snapshot, characters: number): void {
    this.estimated += NODE_BYTES + (this.stateBytes ?? bytes) + CHARACTER_BYTES * characters;
    if (identities === "" || this.stateBytes !== undefined) return;
    const now = measure();
    this.leastMeasure = Math.min(this.leastMeasure, now);
    this.measured = now - this.leastMeasure;
  }

  addEdge(action: Snapshot): void {
    this.estimated += EDGE_BYTES + action.bytes;
  }
}
