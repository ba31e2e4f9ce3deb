import { setTimeout as delay } from "node:timers/promises";
import { Redis } from "ioredis";
import { type Address, PERCENT_HINT, parseAddress } from "./address.ts";
import { ClusterError } from "./errors.ts";
import { Watchdog } from "./watchdog.ts";

const PROBE_MS = 3000;
const CLOSING_MS = 2000;
const RECONNECT_MS = 250;
/** With the time that closing takes, a submitter has ended within a minute. */
const PATIENCE_MS = 50_000;

/** Where Redis is, and how to hear what happens there. */
export interface ServerOptions {
  /** `redis://[USER:PASSWORD@]HOST[:PORT][/DB]`, or `rediss://` for TLS. */
  readonly url: string;
  /** Called with warnings and news, such as that the server was lost. */
  readonly onNotice?: (notice: string) => void;
  /** How long the server may be away or silent before a call fails. A running worker waits on. Default: 50 s. */
  readonly patienceMs?: number;
}

function warnOfDataLoss(info: string, onNotice: (notice: string) => void): void {
  if (/^aof_enabled:0/m.test(info))
    onNotice("the server has appendonly off, so a crash of it would lose every job");
  if (/^maxmemory_policy:(?!noeviction)/m.test(info))
    onNotice("the server's maxmemory-policy is not noeviction, so it may drop pieces");
}

/** Whether the server itself refused a command, as against the connection failing. */
export function isRefusal(error: unknown): error is Error {
  return error instanceof Error && error.name === "ReplyError";
}

/** A connection that has worked once, and from then on reconnects by itself. */
export class Server {
  readonly redis: Redis;
  /** The server as messages name it. */
  readonly label: string;
  readonly onNotice: (notice: string) => void;
  private readonly address: Address;
  private readonly patienceMs: number;
  private readonly watchdog: Watchdog;
  private isOpen = false;
  private isLost = false;

  private constructor({ url, onNotice = () => undefined, patienceMs = PATIENCE_MS }: ServerOptions) {
    if (!(patienceMs > 0)) throw new RangeError(`patienceMs must be more than 0, but is ${patienceMs}`);
    this.address = parseAddress(url);
    this.label = this.address.label;
    this.onNotice = onNotice;
    this.patienceMs = patienceMs;
    this.watchdog = new Watchdog(() => this.redis.ping(), patienceMs);
    this.redis = new Redis(this.address.url, {
      tls: this.address.tls,
      lazyConnect: true,
      maxRetriesPerRequest: null,
      connectTimeout: PROBE_MS,
      // With retries, the first connection to a dead server would wait for ever.
      retryStrategy: () => (this.isOpen ? RECONNECT_MS : null),
    });
  }

  static async connect(options: ServerOptions): Promise<Server> {
    const server = new Server(options);
    warnOfDataLoss(await server.probe(), server.onNotice);
    return server;
  }

  /** Refuses a server on which BullMQ would fail again and again. */
  async demandFitForQueues(): Promise<void> {
    const unfit = (reason: string): ClusterError => new ClusterError(`cannot use ${this.label}: ${reason}`);
    const info = await this.redis.info().catch((error: unknown) => {
      throw isRefusal(error) ? this.failure("expected a user who may run INFO on", error) : error;
    });
    if (/^role:slave/m.test(info)) throw unfit("it is a read-only replica. Name its primary");
    if (/^cluster_enabled:1/m.test(info)) throw unfit("it is in cluster mode. Grid needs a single server");
  }

  /** Settles as `work` does, unless the server stays silent too long. `advice` ends the message of that. */
  guard<Value>(work: Promise<Value>, advice = ""): Promise<Value> {
    const explained = work.catch((error: unknown) => {
      throw isRefusal(error) ? this.failure("an error from", error) : error;
    });
    return this.watchdog.guard(
      explained,
      () => new ClusterError(`${this.label} has not answered for ${this.patienceMs / 1000} s${advice}`),
    );
  }

  isAnswering(): Promise<boolean> {
    const answer = this.redis.ping().then(
      () => true,
      () => false,
    );
    return Promise.race([answer, delay(CLOSING_MS, false, { ref: false })]);
  }

  /** An error of the server or its client, fit to show. */
  failure(what: string, error: unknown): ClusterError {
    const { message = String(error), code = "" } = error as NodeJS.ErrnoException;
    const { secrets } = this.address;
    const reason = secrets.reduce((text, secret) => text.replaceAll(secret, "***"), message || code);
    // In a password, a % that happens to come before two hexadecimal digits is read as another character.
    const mayBeMisread = message.startsWith("WRONGPASS") && secrets.some((secret) => secret.includes("%"));
    return new ClusterError(`${what} ${this.label}: ${reason}${mayBeMisread ? ` ${PERCENT_HINT}` : ""}`);
  }

  close(): void {
    this.isOpen = false;
    this.watchdog.stop();
    this.redis.disconnect();
  }

  /** Returns what the server says of itself, if this user may ask. */
  private async probe(): Promise<string> {
    const { redis } = this;
    let timer: NodeJS.Timeout | undefined;
    const refusal = new Promise<never>((_, reject) => {
      redis.on("error", reject);
      timer = setTimeout(() => reject(new Error(`no answer in ${PROBE_MS / 1000} s`)), PROBE_MS);
    });
    const greet = async (): Promise<string> => {
      await redis.connect();
      await redis.ping();
      return redis.info().catch(() => "");
    };
    let info: string;
    try {
      info = await Promise.race([refusal, greet()]);
    } catch (error) {
      this.close();
      throw this.failure("cannot reach", error);
    } finally {
      clearTimeout(timer);
    }
    this.isOpen = true;
    redis.on("close", () => {
      if (this.isOpen && !this.isLost) this.onNotice(`lost ${this.label}; waiting for it to come back`);
      this.isLost = true;
    });
    redis.on("ready", () => {
      this.isLost = false;
    });
    return info;
  }
}

/** BullMQ's `close` waits for the server, which may be gone. */
export async function closeSoon(parts: Iterable<{ close(): Promise<void> }>): Promise<void> {
  const closing = Promise.allSettled(Array.from(parts, (part) => part.close()));
  await Promise.race([closing, delay(CLOSING_MS, undefined, { ref: false })]);
}
