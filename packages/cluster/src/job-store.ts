import { createHash, randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { isBuiltInName } from "@grid/parallel/internal";
import type { IndexedPlan } from "@grid/search/split";
import { Queue } from "bullmq";
import { JobConflictError } from "./errors.ts";
import { closeSoon, type Server } from "./server.ts";
import {
  adoptionSchema,
  bestSchema,
  decode,
  encode,
  FORMAT,
  FORMAT_WITH_START,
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

type PuzzleIdentity = Pick<Spec["request"], "puzzle" | "version" | "source">;

/** Each puzzle, version and source has a queue, so a worker never sees a piece that it cannot run. */
export function queueName({ puzzle, version, source }: PuzzleIdentity): string {
  return `grid-${FORMAT}-${hex(puzzle)}-${hex(version)}${source === undefined ? "" : `-${source}`}`;
}

function nameFrom(request: Spec["request"]): string {
  return `${request.puzzle}-${createHash("sha256").update(JSON.stringify(request)).digest("hex").slice(0, 10)}`;
}

function differOnlyInSource(a: Spec["request"], b: Spec["request"]): boolean {
  return isDeepStrictEqual({ ...a, source: undefined }, { ...b, source: undefined });
}

/** A job with no source is a built-in puzzle's if it has the name of one, and else any plug-in's. */
function canAdopt({ request: stored }: Spec, { source }: Spec["request"]): boolean {
  return stored.source === undefined && source !== undefined && !isBuiltInName(stored.puzzle);
}

/** The jobs on a server. Each is a hash of `spec`, `adoption`, `status`, `best` and `cancelled`, and a set of piece ids. */
export class JobStore {
  readonly server: Server;
  private readonly queues = new Map<string, Queue<string, string>>();

  constructor(server: Server) {
    this.server = server;
  }

  queue(request: PuzzleIdentity): Queue<string, string> {
    const name = queueName(request);
    const queue =
      this.queues.get(name) ??
      new Queue<string, string>(name, { connection: this.server.redis }).on("error", () => undefined);
    this.queues.set(name, queue);
    return queue;
  }

  /** Where an adopted job's pieces were queued before it had a source. */
  formerQueue({ request, isAdopted }: Spec): Queue<string, string> | undefined {
    return isAdopted ? this.queue({ ...request, source: undefined }) : undefined;
  }

  /** The same request always gets the same name, unless a job stored with no source is there for it. */
  async defaultName(request: Spec["request"]): Promise<string> {
    const name = nameFrom(request);
    if (request.source === undefined || (await this.liveness(name)) !== "gone") return name;
    const formerName = nameFrom({ ...request, source: undefined });
    const former = await this.spec(formerName);
    return former && (former.request.source === request.source || canAdopt(former, request))
      ? formerName
      : name;
  }

  async names(): Promise<string[]> {
    return (await this.server.redis.smembers(JOB_NAMES)).sort();
  }

  /** Creates a job, or resumes the one of that name if it asks the same. */
  async claim(name: string, request: Spec["request"]): Promise<Spec> {
    const format = request.start ? FORMAT_WITH_START : FORMAT;
    const fresh = encode({ format, id: randomUUID(), request });
    await this.server.redis.multi().hsetnx(this.key(name), "spec", fresh).sadd(JOB_NAMES, name).exec();
    const asked = decode(specSchema, "a job", fresh).request;
    let spec = await this.spec(name);
    if (!spec || !differOnlyInSource({ ...spec.request, start: undefined }, { ...asked, start: undefined })) {
      throw new JobConflictError(
        `the job "${name}" exists with another puzzle, input, options or strategy. Remove it, or choose another name`,
      );
    }
    if (!isDeepStrictEqual(spec.request.start, asked.start)) {
      const had = !spec.request.start ? "no" : asked.start ? "another" : "a";
      throw new JobConflictError(
        `the job "${name}" was begun with ${had} plan to start from, and resumes only as it began. Remove it, or choose another name`,
      );
    }
    if (canAdopt(spec, asked)) {
      await this.server.redis.hsetnx(this.key(name), "adoption", encode({ source: asked.source }));
      spec = await this.spec(name);
    }
    if (!spec || spec.request.source !== asked.source) {
      throw new JobConflictError(
        `the job "${name}" exists with another source of ${asked.puzzle}. Remove it, or choose another name`,
      );
    }
    await this.server.redis.hdel(this.key(name), "cancelled");
    return spec;
  }

  async spec(name: string): Promise<Spec | undefined> {
    const [text, adoption] = await this.server.redis.hmget(this.key(name), "spec", "adoption");
    if (text === null) return undefined;
    const spec = decode(specSchema, `the job "${name}"`, text);
    if (adoption === null) return spec;
    const { source } = decode(adoptionSchema, `the source of "${name}"`, adoption);
    return { ...spec, request: { ...spec.request, source }, isAdopted: true };
  }

  async status(name: string): Promise<Status | undefined> {
    const text = await this.server.redis.hget(this.key(name), "status");
    return text === null ? undefined : decode(statusSchema, `the status of "${name}"`, text);
  }

  async best(name: string, id: string): Promise<IndexedPlan | undefined> {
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
