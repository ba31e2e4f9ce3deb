import { ProblemError } from "../errors.ts";
import { PackedKey } from "../toolkit/packed-key.ts";

const SAMPLE_STATES = 1024;
const SAMPLE_WORDS = 2 ** 15;
/** Each pause between samples is this many times the last, so that watching costs next to nothing. */
const PAUSE_GROWTH = 8;
const NEVER = 2 ** 30;
const LEAST_REPEATS = 16;
const TELLING_SHARE = 0.2;

/** Says which search is at work. */
interface Watched {
  readonly strategy: string;
  readonly turns: { readonly name: string | undefined };
}

/** Samples the states that a search with no `key` makes, to see whether it keeps meeting the same ones. */
export class RepeatWatch {
  /** Whether a sample has shown that it does. */
  isTelling = false;
  private pause: number;
  private countdown: number;
  private key: PackedKey | undefined = undefined;
  private hashes: Set<number> | undefined = undefined;
  private states = 0;
  private words = 0;
  private repeats = 0;
  private hasMadeInitial = false;
  private readonly initial: unknown;
  private readonly run: Watched;

  /** It begins after `pause` states. */
  constructor(initial: unknown, pause: number, run: Watched) {
    this.run = run;
    this.initial = initial;
    this.pause = Math.max(pause, SAMPLE_STATES);
    this.countdown = pause;
  }

  /** Takes a state whose actions are about to be listed. */
  see(state: unknown): void {
    if (--this.countdown < 0) this.take(state);
  }

  /** Takes a state that a move made. */
  seeMade(state: unknown): void {
    if (state === this.initial) this.hasMadeInitial = true;
  }

  private take(state: unknown): void {
    const { strategy, turns } = this.run;
    // A search for better plans meets the same states on purpose.
    if ((turns.name ?? strategy) !== strategy) return;
    this.key ??= new PackedKey().inFamily();
    this.hashes ??= new Set();
    // A search that starts over meets its states again, and no key would change that.
    if (state === this.initial && !this.hasMadeInitial) this.hashes.clear();
    try {
      const { hash, length } = this.key.set(state);
      if (this.hashes.has(hash)) this.repeats++;
      this.hashes.add(hash);
      this.words += length;
    } catch (error) {
      // A state that is not plain data cannot be compared.
      if (!(error instanceof ProblemError || error instanceof RangeError)) throw error;
      this.countdown = NEVER;
    }
    this.isTelling ||= this.repeats >= Math.max(LEAST_REPEATS, TELLING_SHARE * ++this.states);
    if (!this.isTelling && this.states < SAMPLE_STATES && this.words < SAMPLE_WORDS) return;
    this.pause = this.isTelling ? NEVER : Math.min(PAUSE_GROWTH * this.pause, NEVER);
    this.countdown = this.pause;
    this.hashes = undefined;
    [this.states, this.words, this.repeats] = [0, 0, 0];
  }
}
