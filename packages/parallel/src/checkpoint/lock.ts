import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { CheckpointError } from "./checkpoint-error.ts";

/** A holder on another machine, or one whose process id has been used again, has gone if it is silent for this long. */
const STALE_MS = 60_000;
const HOLDER = `${process.pid} ${hostname()}`;

const heldHere = new Set<string>();

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Keeps a second search from a checkpoint. The lock of a process that was killed is taken over at once. */
export class Lock {
  private readonly file: string;
  private readonly path: string;

  constructor(file: string) {
    this.file = file;
    this.path = `${file}.lock`;
    const holder = this.holder();
    if (holder !== undefined && this.isAlive(holder)) throw this.inUse();
    if (holder !== undefined) rmSync(this.path, { force: true });
    try {
      writeFileSync(this.path, HOLDER, { flag: "wx" });
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === "EEXIST" ? this.inUse() : error;
    }
    heldHere.add(this.path);
  }

  /** Shows that it is still held. It throws if another search has taken it over. */
  renew(): void {
    if (this.holder() !== HOLDER) throw this.inUse();
    utimesSync(this.path, new Date(), new Date());
  }

  release(): void {
    heldHere.delete(this.path);
    if (this.holder() === HOLDER) rmSync(this.path, { force: true });
  }

  private holder(): string | undefined {
    return statSync(this.path, { throwIfNoEntry: false }) && readFileSync(this.path, "utf8");
  }

  private isAlive(holder: string): boolean {
    if (holder === HOLDER) return heldHere.has(this.path);
    const [pid, host] = holder.split(" ");
    const isRecent = Date.now() - statSync(this.path).mtimeMs < STALE_MS;
    return host !== undefined && isRecent && (host !== hostname() || isRunning(Number(pid)));
  }

  private inUse(): CheckpointError {
    return new CheckpointError(
      `${this.file} is in use by another search. If there is none, delete ${this.path}`,
    );
  }
}
