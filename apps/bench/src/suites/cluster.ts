import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { ENV, GRID, grid, gridJson, SCRATCH, time } from "../processes.ts";
import { demandEqual, seconds, target } from "../report.ts";
import { LONG_2048 } from "./threads.ts";

async function freePort(): Promise<string> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return String(port);
}

export async function cluster(): Promise<void> {
  if (spawnSync("redis-server", ["--version"]).error)
    return console.log("skipped: redis-server is not installed");
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const statistic = (name: string): number =>
    Number(new RegExp(`${name}:([\\d.]+)`).exec(time(["redis-cli", "-p", port, "info"]).stdout)?.[1]);
  const children: ChildProcess[] = [
    spawn("redis-server", ["--port", port, "--bind", "127.0.0.1", "--dir", SCRATCH, "--appendonly", "yes"], {
      stdio: "ignore",
    }),
  ];
  try {
    await sleep(500);
    for (let count = 0; count < 2; count++) {
      const worker = spawn(process.execPath, [GRID, "worker", "--cluster", url], { env: ENV });
      children.push(worker);
      await once(worker.stderr, "data");
    }
    const alone = gridJson(LONG_2048.args, LONG_2048.input);
    const names = [
      "total_commands_processed",
      "total_net_input_bytes",
      "total_net_output_bytes",
      "used_cpu_user",
      "used_cpu_sys",
    ];
    const before = names.map(statistic);
    const shared = gridJson([...LONG_2048.args, "--cluster", url], LONG_2048.input);
    const [commands, bytesIn, bytesOut, user, system] = names.map(
      (name, index) => statistic(name) - before[index],
    );
    demandEqual("cluster", [shared.lines[0].score], [alone.lines[0].score]);
    target(
      "2048 with auto, 2 worker processes over one thread",
      alone.ms / shared.ms,
      { atLeast: 1.5 },
      `${seconds(shared.ms)} against ${seconds(alone.ms)}`,
    );

    const { piecesDone } = JSON.parse(grid(["jobs", "--cluster", url, "--json"]).stdout) as {
      piecesDone: number;
    };
    const each = (total: number): string => (total / piecesDone).toFixed(1);
    console.log(
      `${piecesDone} pieces of ${each(2 * shared.ms)} ms. For each: ${each(commands)} Redis commands, scripts' own included,`,
    );
    console.log(
      `${each((bytesIn + bytesOut) / 1024)} KB of traffic, and ${each(1000 * (user + system))} ms of the server's processor`,
    );
  } finally {
    await Promise.all(children.map((child) => child.kill("SIGKILL") && once(child, "exit")));
  }
}
