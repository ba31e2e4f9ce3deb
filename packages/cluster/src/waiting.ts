import { queueName } from "./job-store.ts";
import type { Server } from "./server.ts";
import type { Spec } from "./stored.ts";

/** The queue of each worker on this database. BullMQ's own count takes in every database of the server. */
async function servedQueues({ redis }: Server): Promise<string[]> {
  const clients = String(await redis.client("LIST")).split("\n");
  return clients.flatMap((client) => {
    const [, queue] = / name=bull:([^ :]+) /.exec(client) ?? [];
    const isHere = client.includes(` db=${redis.options.db ?? 0} `);
    return queue && isHere ? [Buffer.from(queue, "base64").toString()] : [];
  });
}

/** Why nobody takes a job's pieces, if that is so. */
export async function reasonToWait(server: Server, request: Spec["request"]): Promise<string | undefined> {
  // Some hosted servers refuse to list their clients.
  const served = await servedQueues(server).catch(() => undefined);
  if (!served || served.includes(queueName(request))) return undefined;
  const { puzzle, version } = request;
  const waiting = `waiting for a worker that has ${puzzle}, version ${version}`;
  const anySource = queueName({ puzzle, version });
  const others = served.filter((queue) => queue === anySource || queue.startsWith(`${anySource}-`)).length;
  if (others === 0) return waiting;
  const who = others === 1 ? "1 worker has" : `${others} workers have`;
  return `${waiting}, with the same source: ${who} other source, or an older Grid. Start a worker with the files that are here`;
}
