import { once } from "node:events";
import { connect, createServer } from "node:net";
import { findProgram, newFolder, start } from "./processes.fixture.ts";

export const REDIS = findProgram("redis-server");

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The commands that make a key, by its type. A sorted set is stored as member, score, member, score… */
const COMMANDS = {
  string: (key, text) => [["SET", key, text]],
  hash: (key, fields) => [["HSET", key, ...Object.entries(fields).flat()]],
  set: (key, members) => [["SADD", key, ...members]],
  list: (key, items) => [["RPUSH", key, ...items]],
  zset: (key, pairs) => [["ZADD", key, ...pairs.toReversed()]],
  stream: (key, entries) => entries.map(([id, fields]) => ["XADD", key, id, ...fields]),
};

async function restore(port, keys) {
  const commands = Object.entries(keys).flatMap(([key, { type, value }]) => COMMANDS[type](key, value));
  const socket = connect(port, "127.0.0.1").setEncoding("utf8");
  for (const words of [...commands, ["QUIT"]]) {
    const parts = words.map((word) => `$${Buffer.byteLength(word)}\r\n${word}\r\n`);
    socket.write(`*${words.length}\r\n${parts.join("")}`);
  }
  const replies = (await socket.toArray()).join("");
  if (/^-/m.test(replies)) throw new Error(`Redis refused the stored keys: ${replies}`);
}

/** Starts a server of its own that holds these keys. */
export async function startRedis(keys = {}) {
  const port = await freePort();
  const args = ["--port", String(port), "--bind", "127.0.0.1", "--save", ""];
  const { child, output, ended } = start(REDIS, args, { cwd: newFolder() });
  const stop = () => {
    child.kill("SIGKILL");
    return ended;
  };
  try {
    await new Promise((resolve, reject) => {
      child.stdout.on("data", () => /ready to accept/i.test(output.stdout) && resolve());
      ended.then(() => reject(new Error(`redis-server ended: ${output.stdout}${output.stderr}`)), reject);
    });
    await restore(port, keys);
  } catch (error) {
    await stop();
    throw error;
  }
  return { url: `redis://127.0.0.1:${port}`, stop };
}
