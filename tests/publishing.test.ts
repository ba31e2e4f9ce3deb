import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { beforeAll, expect, test as testAnywhere } from "vitest";
import {
  copyProject,
  isWindows,
  manifestIn,
  PUBLISHED,
  pack,
  run,
  tool,
  unmetRanges,
} from "./packages.fixture.ts";
import { folderWith, ROOT } from "./programs.fixture.ts";

const SAMPLE = "3\n2 2 2\n4 4 4\n8 8 8\n";
const test = testAnywhere.skipIf(isWindows);

let tarballs;
beforeAll(async () => {
  if (!isWindows) tarballs = await pack(ROOT);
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

test.each(PUBLISHED.filter((path) => !["packages/search", "apps/cli"].includes(path)))(
  "%s takes the engine as a peer",
  (path) => {
    const { dependencies = {}, peerDependencies } = manifestIn(ROOT, path);
    expect(peerDependencies["@grid/search"]).toMatch(/^\^[1-9]/);
    expect(dependencies).not.toHaveProperty(["@grid/search"]);
  },
);

test("the workspace satisfies its own ranges", () => {
  expect(unmetRanges(ROOT)).toEqual([]);
});

test("a puzzle's tarball shares the project's engine, though that is a later one", async () => {
  const engine = folderWith();
  cpSync(join(ROOT, "packages/search/dist"), join(engine, "dist"), { recursive: true });
  const manifest = manifestIn(ROOT, "packages/search");
  const version = `${Number.parseInt(manifest.version, 10)}.999.0`;
  writeFileSync(join(engine, "package.json"), JSON.stringify({ ...manifest, version }));
  const project = folderWith({ "package.json": "{}" });
  const puzzle = ["packages/puzzle", "packages/teen-shark"].map((path) => tarballs[PUBLISHED.indexOf(path)]);
  await run(project, ["npm", "install", "--offline", "--no-audit", "--install-links", engine, ...puzzle]);
  const { packages } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
  expect(Object.entries(packages).filter(([path]) => path.endsWith("@grid/search"))).toMatchObject([
    ["node_modules/@grid/search", { version }],
  ]);
});

test.each([
  [
    "the testkit and the 2048 puzzle need no @grid/play",
    ["puzzle", "testkit", "game-2048"],
    `import "@grid/game-2048"; import { checkGame } from "@grid/testkit";
      const game = { initial: 0, turn: () => "max" as const, actions: () => [], apply: () => 0, value: () => 7 };
      console.log(String(checkGame(game).bestScore));`,
    "7\n",
  ],
  [
    "the games need only @grid/play and @grid/puzzle",
    ["puzzle", "play", "connect-four", "game-2048"],
    `import { connectFour } from "@grid/connect-four"; import { real2048 } from "@grid/game-2048/play";
      import { bestMove, Match } from "@grid/play";
      console.log(String(bestMove(connectFour([4, 4, 3, 3])).score), new Match(real2048()).turn);`,
    "18 chance\n",
  ],
])("beside the engine, %s", async (_, names, program, output) => {
  const project = folderWith({ "package.json": '{ "type": "module" }', "use.ts": program });
  const needed = ["search", ...names].map((name) => tarballs[PUBLISHED.indexOf(`packages/${name}`)]);
  await run(project, ["npm", "install", "--offline", "--no-audit", ...needed]);
  expect(readdirSync(join(project, "node_modules/@grid")).sort()).toEqual(["search", ...names].sort());
  await run(project, [tool("tsc"), "--strict", "--module", "nodenext", "use.ts"]);
  expect(await run(project, ["node", "use.js"])).toBe(output);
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
  const { dependencies, peerDependencies } = manifestIn(project, "hops");
  expect(Object.keys(dependencies)).toEqual(["@grid/puzzle"]);
  expect(peerDependencies).toEqual({ "@grid/search": `^${manifestIn(ROOT, "packages/search").version}` });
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
