import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Incumbent } from "@grid/search/internal";
import { Queue } from "bullmq";
import { JobConflictError } from "./errors.ts";
import { closeSoon, type Server } from "./server.ts";
import {
  bestSchema,
  decode,
  encode,
  FORMAT,
  type Spec,
  type Status,
  specSchema,
  statusSchema,
} from "./stored.ts";

const JOB_NAMES = "grid:jobs";

/** Users' names could hold a colon, or collide with BullMQ's own keys. */
function hex(name: string): string {
  return Buffer.from(name).toString("hex");
}

/** Each puzzle and version has a queue, so a worker never sees a piece that it cannot run. */
export function queueName({ puzzle, version }: Pick<Spec["request"], "puzzle" | "version">): string {
  return `grid-${FORMAT}-${hex(puzzle)}-${hex(version)}`;
}

/** The jobs on a server. Each is a hash of `spec`, `status`, `best` and `cancelled`, and a set of piece ids. */
export class JobStore {
  readonly server: Server;
  private readonly queues = new Map<string, Queue<string, string>>();

  constructor(server: Server) {
    this.server = server;
  }

  queue(request: Pick<Spec["request"], "puzzle" | "version">): Queue<string, string> {
    const name = queueName(request);
    const queue =
      this.queues.get(name) ??
      new Queue<string, string>(name, { connection: this.server.redis }).on("error", () => undefined);
    this.queues.set(name, queue);
    return queue;
  }

  async names(): Promise<string[]> {
    return (await this.server.redis.smembers(JOB_NAMES)).sort();
  }

  /** Creates a job, or resumes the one of that name if it asks the same. */
  async claim(name: string, request: Spec["request"]): Promise<Spec> {
    const fresh = encode({ id: randomUUID(), request });
    await this.server.redis.multi().hsetnx(this.key(name), "spec", fresh).sadd(JOB_NAMES, name).exec();
    const spec = await this.spec(name);
    if (!spec || !isDeepStrictEqual(spec.request, decode(specSchema, "a job", fresh).request)) {
      throw new JobConflictError(
        `the job "${name}" exists with another puzzle, input, options or strategy. Remove it, or choose another name`,
      );
    }
    await this.server.redis.hdel(this.key(name), "cancelled");
    return spec;
  }

  async spec(name: string): Promise<Spec | undefined> {
    const text = await this.server.redis.hget(this.key(name), "spec");
    return text === null ? undefined : decode(specSchema, `the job "${name}"`, text);
  }

  async status(name: string): Promise<Status | undefined> {
    const text = await this.server.redis.hget(this.key(name), "status");
    return text === null ? undefined : decode(statusSchema, `the status of "${name}"`, text);
  }

  async best(name: string, id: string): Promise<Incumbent | undefined> {
    const text = await this.server.redis.hget(this.key(name), "best");
    const stored = text === null ? undefined : decode(bestSchema, `the best plan of "${name}"`, text);
    return stored?.id === id ? stored.best : undefined;
  }

  async liveness(name: string): Promise<"live" | "cancelled" | "gone"> {
    const { redis } = this.server;
    const [exists, isCancelled] = await Promise.all(
      ["spec", "cancelled"].map((field) => redis.hexists(this.key(name), field)),
    );
    return exists ? (isCancelled ? "cancelled" : "live") : "gone";
  }

  async write(name: string, field: "status" | "best" | "cancelled", value: object): Promise<void> {
    if ((await this.liveness(name)) !== "gone")
      await this.server.redis.hset(this.key(name), field, encode(value));
  }

  async addPiece(name: string, pieceId: string): Promise<void> {
    await this.server.redis.sadd(`${this.key(name)}:pieces`, pieceId);
  }

  /** Deletes a job's own keys, and returns the ids of its pieces. */
  async forget(name: string): Promise<string[]> {
    const { redis } = this.server;
    const pieceIds = await redis.smembers(`${this.key(name)}:pieces`);
    await redis
      .multi()
      .del(this.key(name), `${this.key(name)}:pieces`)
      .srem(JOB_NAMES, name)
      .exec();
    return pieceIds;
  }

  async close(): Promise<void> {
    await closeSoon(this.queues.values());
    this.server.close();
  }

  private key(name: string): string {
    return `grid:job:${hex(name)}`;
  }
}
