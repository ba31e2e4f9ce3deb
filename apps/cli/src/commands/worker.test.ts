import { expect, onTestFinished, test } from "vitest";
import { kill, startRedis, until } from "../../../../packages/cluster/src/redis.fixture.ts";
import { findProgram, folderWith, startGrid } from "../../../../tests/programs.fixture.ts";

/** Each plug-in has something that runs, though a bundler refuses it, and that gives it `top`. */
const ODDITIES = {
  "sloppy.ts": 'import top from "./sloppy.cjs";',
  "decorated.ts":
    "const mark = () => {}; class Top { constructor(@mark public n = 3) {} } const top = new Top().n;",
  "constant.ts": "const top = 3; const never = () => { top = 4; };",
  "unloaded.ts":
    'const top = 3; const never = (n) => [import("./broken.ts"), import("./none/" + n + ".js")];',
  "data.ts": 'import top from "data:text/javascript,export default 3";',
  "bad-manifest/main.ts": "const top = 3;",
};
const plugin = (name, start) => `${start}
  export default { name: "${name.replace(/\W/g, "-")}", description: "Climb.", parse: () => ({
    objective: "minimize", initial: 0, actions: () => [1], apply: (n) => n + 1, isGoal: (n) => n === top,
  }) };`;

test.skipIf(!findProgram("redis-server"))(
  "a worker starts on every plug-in that solves locally",
  async () => {
    const names = Object.keys(ODDITIES);
    const cwd = folderWith({
      ...Object.fromEntries(names.map((name) => [name, plugin(name, ODDITIES[name])])),
      "sloppy.cjs": "var package = 03; module.exports = package;",
      "broken.ts": "const = ;",
      "bad-manifest/package.json": "{ broken",
    });
    const solve = (args) => startGrid(`solve ${args}`, "0", { cwd }).ended;
    const solved = { status: 0, stdout: "3\n" };
    for (const name of names) expect(await solve(name), name).toMatchObject(solved);

    const server = await startRedis();
    onTestFinished(server.stop);
    const flags = names.map((name) => `--puzzle ${name}`).join(" ");
    const worker = startGrid(`worker ${flags} --cluster ${server.url()}`, "", { cwd });
    onTestFinished(() => kill(worker.child));
    expect(await until(() => worker.output.stderr)).toContain("ready");
    expect(await solve(`sloppy.ts --cluster ${server.url()}`)).toMatchObject(solved);
  },
);
