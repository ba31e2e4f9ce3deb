import { rename, rm, writeFile } from "node:fs/promises";
import { encode, type Identity, type Progress } from "./format.ts";
import type { Lock } from "./lock.ts";

const SAVE_MS = 1000;

/** Keeps a search's progress in its checkpoint. The file is only ever replaced by a whole one. */
export class Journal {
  /** The progress as it was last read, from the file or from the search. */
  record: Progress;
  private readonly file: string;
  private readonly identity: Identity;
  private readonly lock: Lock;
  private readonly timer: NodeJS.Timeout;
  private read: (() => Progress) | undefined = undefined;
  private written = "";
  private saving: Promise<Error | undefined> = Promise.resolve(undefined);

  constructor(file: string, identity: Identity, lock: Lock, record: Progress) {
    this.file = file;
    this.identity = identity;
    this.lock = lock;
    this.record = record;
    this.timer = setInterval(() => this.save(), SAVE_MS).unref();
  }

  /** From now on, what `read` gives is saved, over what was there. */
  follow(read: () => Progress): void {
    this.record = { ...this.record, ...this.read?.() };
    this.read = read;
  }

  /** Saves after any save that is under way, and gives what went wrong. A search outlasts a full disk. */
  save(): Promise<Error | undefined> {
    this.saving = this.saving.then(() => this.write()).catch((error: Error) => error);
    return this.saving;
  }

  /** Saves, and gives a hint if that fails. */
  async flush(): Promise<string | undefined> {
    const failure = await this.save();
    return (
      failure && `The checkpoint could not be saved, and holds only earlier progress: ${failure.message}`
    );
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    await this.save();
    this.lock.release();
  }

  private async write(): Promise<undefined> {
    this.lock.renew();
    this.record = { ...this.record, ...this.read?.() };
    const text = encode(this.identity, this.record);
    if (text === this.written) return;
    const draft = `${this.file}.${process.pid}.tmp`;
    try {
      await writeFile(draft, text, { flush: true });
      await rename(draft, this.file);
    } finally {
      await rm(draft, { force: true });
    }
    this.written = text;
  }
}
