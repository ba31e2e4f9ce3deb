import { Redis } from "ioredis";
import { ClusterError, JobConflictError } from "./errors.ts";

const PROBE_MS = 3000;
const RECONNECT_MS = 250;

/** Where Redis is, and how to hear what happens there. */
export interface ServerOptions {
  /** `redis://[USER:PASSWORD@]HOST[:PORT][/DB]`, or `rediss://` for TLS. */
  readonly url: string;
  /** Called with warnings and news, such as that the server was lost. */
  readonly onNotice?: (notice: string) => void;
}

function parseAddress(url: string): URL {
  const address = URL.canParse(url) ? new URL(url) : undefined;
  const isWhole =
    address?.hostname &&
    /^(?:\/\d*)?$/.test(address.pathname) &&
    address.hash === "" &&
    !address.search.includes("@");
  if (address && isWhole && /^rediss?:$/.test(address.protocol)) return address;
  // The text is not echoed: nobody can tell which part of a broken URL is its password.
  throw new JobConflictError(
    "expected the server as redis://HOST:PORT or rediss://HOST:PORT, with any password percent-encoded",
  );
}

async function warnOfDataLoss(redis: Redis, onNotice: (notice: string) => void): Promise<void> {
  const info = await redis.info().catch(() => "");
  if (/^aof_enabled:0/m.test(info))
    onNotice("the server has appendonly off, so a crash of it would lose every job");
  if (/^maxmemory_policy:(?!noeviction)/m.test(info))
    onNotice("the server's maxmemory-policy is not noeviction, so it may drop pieces");
}

/** A connection that has worked once, and from then on reconnects by itself. */
export class Server {
  readonly redis: Redis;
  /** The server as messages name it. */
  readonly label: string;
  readonly onNotice: (notice: string) => void;
  /** When the connection was lost, while it is. */
  lostAt: number | undefined = undefined;
  private readonly secrets: string[];
  private isOpen = false;

  private constructor({ url, onNotice = () => undefined }: ServerOptions) {
    const { protocol, host, password, searchParams } = parseAddress(url);
    this.label = `${protocol}//${host}`;
    this.onNotice = onNotice;
    this.secrets = [password, decodeURIComponent(password), searchParams.get("password") ?? ""].filter(
      (secret) => secret !== "",
    );
    this.redis = new Redis(url, {
      lazyConnect: true,
      maxRetriesPerRequest: null,
      connectTimeout: PROBE_MS,
      // With retries, the first connection to a dead server would wait for ever.
      retryStrategy: () => (this.isOpen ? RECONNECT_MS : null),
    });
  }

  static async connect(options: ServerOptions): Promise<Server> {
    const server = new Server(options);
    await server.probe();
    await warnOfDataLoss(server.redis, server.onNotice);
    return server;
  }

  /** An error of the server or its client, fit to show. */
  failure(what: string, error: unknown): ClusterError {
    const { message = String(error), code = "" } = error as NodeJS.ErrnoException;
    return new ClusterError(
      `${what} ${this.label}: ${this.secrets.reduce((text, secret) => text.replaceAll(secret, "***"), message || code)}`,
    );
  }

  close(): void {
    this.isOpen = false;
    this.redis.disconnect();
  }

  private async probe(): Promise<void> {
    const { redis } = this;
    let timer: NodeJS.Timeout | undefined;
    const refusal = new Promise<never>((_, reject) => {
      redis.on("error", reject);
      timer = setTimeout(() => reject(new Error(`no answer in ${PROBE_MS / 1000} s`)), PROBE_MS);
    });
    try {
      await Promise.race([refusal, redis.connect().then(() => redis.ping())]);
    } catch (error) {
      this.close();
      throw this.failure("cannot reach", error);
    } finally {
      clearTimeout(timer);
    }
    this.isOpen = true;
    redis.on("close", () => {
      if (this.isOpen && this.lostAt === undefined)
        this.onNotice(`lost ${this.label}; waiting for it to come back`);
      this.lostAt ??= performance.now();
    });
    redis.on("ready", () => {
      this.lostAt = undefined;
    });
  }
}

const CLOSING_MS = 2000;

/** BullMQ's `close` waits for the server, which may be gone. */
export async function closeSoon(parts: Iterable<{ close(): Promise<void> }>): Promise<void> {
  const closing = Promise.allSettled(Array.from(parts, (part) => part.close()));
  await Promise.race([closing, new Promise((resolve) => setTimeout(resolve, CLOSING_MS).unref())]);
}
