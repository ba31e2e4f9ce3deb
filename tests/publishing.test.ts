import { execFile, spawn } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { beforeAll, expect, onTestFinished, test as testAnywhere } from "vitest";
import { folderWith, freePort, ROOT } from "./programs.fixture.ts";

const PUBLISHED = [...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}`), "apps/cli"];
const SAMPLE = "3\n2 2 2\n4 4 4\n8 8 8\n";
// Publishing is done from Linux, and these tests start npm's shell scripts.
const isWindows = process.platform === "win32";
const test = testAnywhere.skipIf(isWindows);
const tool = (name) => join(ROOT, "node_modules/.bin", name);

/** Runs a program as a user would, without the settings that npm passes to the scripts that it runs. */
async function run(cwd, [file, ...args], more = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) =>
      !/^npm_(?:package|lifecycle|config_(?:local_)?prefix|config_allow)|^VITEST|^NODE_ENV$/.test(name),
  );
  const { stdout } = await promisify(execFile)(file, args, {
    cwd,
    env: { ...Object.fromEntries(inherited), ...more },
    maxBuffer: 2 ** 26,
  }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** The working tree as a repository of its own. */
async function copyProject() {
  const copy = folderWith();
  cpSync(ROOT, copy, {
    recursive: true,
    filter: (path) => !/[\\/](?:node_modules|\.git|\.turbo|public)$/.test(path),
  });
  const git = [
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "commit.gpgsign=false",
  ];
  for (const args of [
    ["init", "-b", "main"],
    ["add", "-A"],
    ["commit", "-m", "Copy"],
  ])
    await run(copy, [...git, ...args]);
  return copy;
}

let tarballs;
beforeAll(async () => {
  if (isWindows) return;
  const folder = folderWith();
  const packed = await run(ROOT, [
    "npm",
    "pack",
    "--silent",
    "--pack-destination",
    folder,
    ...PUBLISHED.map((path) => `--workspace=${path}`),
  ]);
  tarballs = packed
    .trim()
    .split("\n")
    .map((name) => join(folder, name));
});

test.each(PUBLISHED)("%s passes publint and attw, and has a README and a licence", async (path) => {
  const tarball = new Uint8Array(readFileSync(tarballs[PUBLISHED.indexOf(path)]));
  const { messages } = await publint({ pack: { tarball: tarball.buffer }, level: "warning" });
  expect(messages).toEqual([]);
  // The packages are ES modules only, so `require` and Node 10 are not asked of them.
  const { problems = [] } = await checkPackage(createPackageFromTarballData(tarball));
  expect(problems.filter(({ resolutionKind }) => !["node10", "node16-cjs"].includes(resolutionKind))).toEqual(
    [],
  );
  expect(["README.md", "LICENSE"].filter((file) => !existsSync(join(ROOT, path, file)))).toEqual([]);
});

test("the tarballs give the command, the library with its types, and a new puzzle that builds", async () => {
  const project = folderWith({
    "package.json": '{ "type": "module" }',
    "in.txt": SAMPLE,
    "use.js": `import { game2048 } from "@grid/game-2048"; import { solveParallel } from "@grid/parallel"; import { solve } from "@grid/search";
      const { score } = await solveParallel({ puzzle: "@grid/game-2048", input: "2 2 2 0 0" }, { threads: 2 });
      console.log(String(solve(game2048([[2, 2], [4, 4]])).score), String(score));`,
    "types.ts": readFileSync(join(ROOT, "tests/types.fixture.ts"), "utf8"),
  });
  await run(project, ["npm", "install", "--prefer-offline", "--no-audit", ...tarballs]);
  const grid = join(project, "node_modules/.bin/grid");
  expect(await run(project, [grid, "solve", "2048", "in.txt", "--threads", "2"])).toBe("16\n");
  expect(await run(project, ["node", "use.js"])).toBe("8 4\n");
  await run(project, [tool("tsc"), "--strict", "--noEmit", "--module", "nodenext", "types.ts"]);

  await run(project, [grid, "new", "hops"]);
  await run(join(project, "hops"), [tool("tsc")]);
  symlinkSync(join(ROOT, "node_modules/vitest"), join(project, "node_modules/vitest"));
  expect(await run(join(project, "hops"), [tool("vitest"), "run"], { NO_COLOR: "1" })).toContain("2 passed");
  symlinkSync(join(project, "hops"), join(project, "node_modules/hops"));
  expect(await run(project, [grid, "solve", "hops", "hops/example.txt"])).toBe("3\n");
});

test("a git URL gives the command", async () => {
  const project = folderWith({ "package.json": "{}", "in.txt": SAMPLE, "size.txt": "6" });
  await run(project, [
    "npm",
    "install",
    "--prefer-offline",
    "--no-audit",
    "--allow-git=root",
    `git+file://${await copyProject()}`,
  ]);
  cpSync(join(ROOT, "docs/examples/queens.ts"), join(project, "queens.ts"));
  const grid = join(project, "node_modules/.bin/grid");
  expect(await run(project, [grid, "solve", "2048", "in.txt"])).toBe("16\n");
  expect(await run(project, [grid, "count", "queens.ts", "size.txt", "--threads", "2"])).toBe("4\n");
}, 900_000);

test("a changeset for one puzzle releases it and the command, and nothing else", async () => {
  const address = `127.0.0.1:${await freePort()}`;
  const home = folderWith({
    "registry.yaml":
      "storage: ./storage\npackages:\n  '**': { access: $all, publish: $all }\nlog: { type: stdout, level: fatal }\n",
    npmrc: `registry=http://${address}/\n@grid:registry=http://${address}/\n//${address}/:_authToken=anonymous\n`,
  });
  const registry = spawn(tool("verdaccio"), ["--config", "registry.yaml", "--listen", address], {
    cwd: home,
    stdio: "ignore",
  });
  onTestFinished(() => registry.kill("SIGKILL"));
  await expect.poll(async () => (await fetch(`http://${address}/-/ping`)).ok, { timeout: 60_000 }).toBe(true);

  const project = await copyProject();
  const env = {
    NODE_EXTRA_CA_CERTS: undefined,
    npm_config_userconfig: join(home, "npmrc"),
    npm_config_registry: `http://${address}/`,
    NPM_CONFIG_REGISTRY: `http://${address}/`,
  };
  const names = PUBLISHED.map(
    (path) => JSON.parse(readFileSync(join(ROOT, path, "package.json"), "utf8")).name,
  );
  const release = async () => {
    for (const step of [["version"], ["publish", "--no-git-tag"]])
      await run(project, [tool("changeset"), ...step], env);
    return Promise.all(
      names.map(
        async (name) =>
          Object.keys((await (await fetch(`http://${address}/${name}`)).json()).versions).length,
      ),
    );
  };
  expect(await release()).toEqual(names.map(() => 1));
  writeFileSync(
    join(project, ".changeset/shark.md"),
    '---\n"@grid/teen-shark": patch\n---\n\nThe shark is faster.\n',
  );
  expect(await release()).toEqual(
    names.map((name) => (["@grid/teen-shark", "@grid/cli"].includes(name) ? 2 : 1)),
  );
});
