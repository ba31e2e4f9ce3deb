import { spawn } from "node:child_process";
import { once } from "node:events";
import { Redis } from "ioredis";
import { vi } from "vitest";
import { folderWith, freePort } from "../../../tests/programs.fixture.ts";

export const PASSWORD = "s3cret-word";

export function until(look) {
  return vi.waitUntil(look, { timeout: 120_000, interval: 50 });
}

export async function kill(child) {
  if (child.kill("SIGKILL")) await once(child, "exit");
}

/** A Redis server that keeps its data when it is stopped and started. */
export async function startRedis(...more) {
  const port = await freePort();
  const settings = ["--port", String(port), "--bind", "127.0.0.1", "--dir", folderWith()];
  const server = {
    port,
    child: undefined,
    url: (database = 0) => `redis://:${PASSWORD}@127.0.0.1:${port}/${database}`,
    async start() {
      const durable = ["--appendonly", "yes", "--requirepass", PASSWORD, "--databases", "64"];
      server.child = spawn("redis-server", [...settings, ...durable, ...more]);
      let log = "";
      server.child.stdout.on("data", (chunk) => {
        log += chunk;
      });
      await until(() => /ready to accept/i.test(log));
    },
    stop: () => kill(server.child),
  };
  await server.start();
  return server;
}

export async function ask(url, ...command) {
  const redis = new Redis(url);
  return redis.call(...command).finally(() => redis.disconnect());
}
