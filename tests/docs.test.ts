import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, ROOT } from "./programs.fixture.ts";

const inFolder = (folder, name) => readdirSync(join(ROOT, folder)).map((entry) => join(folder, entry, name));
const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  "apps/cli/README.md",
  ...inFolder("packages", "README.md"),
  ...inFolder("docs", "").filter((path) => path.endsWith(".md")),
];

function shell(cwd, command) {
  const PATH = join(ROOT, "node_modules/.bin") + delimiter + process.env.PATH;
  const env = {
    ...process.env,
    PATH,
    NO_COLOR: "1",
    NODE_EXTRA_CA_CERTS: undefined,
    XDG_CACHE_HOME: cwd,
    JITI_FS_CACHE: "false",
    EXAMPLES: join(ROOT, "docs/examples"),
  };
  return spawnSync("sh", ["-c", `(${command}) 2>&1`], { cwd, env, encoding: "utf8" }).stdout.trimEnd();
}

/** An ellipsis stands for any text. */
function patternOf(expected) {
  return new RegExp(
    `^${expected
      .trimEnd()
      .replace(/[.*+?^${}()|[\]\\]/g, "\\$&")
      .replaceAll("…", ".*")}$`,
    "s",
  );
}

const textOf = (page) => readFileSync(join(ROOT, page), "utf8");
const blocksOf = (page) =>
  [...textOf(page).matchAll(/^```(\w+)(?: \[(.+)\])?\n([\s\S]*?)^```$/gm)].map(
    ([, language, file, body]) => ({ language, file, body }),
  );
const programOf = (page) =>
  blocksOf(page)
    .filter(({ language, file }) => language === "ts" && !file)
    .map(({ body }) => body)
    .join("\n");

const statedBy = (program) => [...program.matchAll(/^\/\/ → (.*)$/gm)].map(([, line]) => line);

const SOURCES = inFolder("packages", "src").flatMap((folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => /(?<!\.test|\.fixture)\.ts$/.test(path))
    .map((path) => join(folder, path)),
);

/** The code under each `@example` tag, with the name of what its comment is about. */
const EXAMPLES = SOURCES.flatMap((source) =>
  [...textOf(source).matchAll(/\/\*\*((?:(?!\*\/).)*)\*\/\s*(?:export (?:async )?\w+\*? )?(\w*)/gs)].flatMap(
    ([, comment, name]) =>
      comment
        .replace(/^ *\* ?/gm, "")
        .split(/^@example\b/m)
        .slice(1)
        .map((text) => ({ source, name, program: /^```ts\n(.*?)^```$/ms.exec(text)?.[1] ?? "" })),
  ),
);

const MAIN_EXPORTS = `
  defineProblem solve solveOrThrow solveAsync solveInSteps BitSet
  dfs memoizedDfs branchAndBound bfs iterativeDeepening dijkstra bellmanFord aStar idaStar bidirectional
  auto beam
  count solutions bestPlans rankedPlans reachable scorePlan replay
  definePuzzle readNumbers readGrid readDigitGrid readNumberGrid readProse readSquare readLetters
  defineGame bestMove bestMoveAsync alphaBeta expectimax mcts autoMove Player Match checkGame
`.match(/\w+/g);

/** A project that has Grid installed. */
function projectWith(files) {
  const folder = folderWith({ ...files, "package.json": '{ "type": "module" }' });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

/** The page's program and the files that it names. */
function projectOf(page) {
  const named = blocksOf(page).filter(({ file }) => file);
  const files = Object.fromEntries(named.map(({ file, body }) => [file, body]));
  return projectWith({ ...files, "page.ts": programOf(page) });
}

test.each(PAGES)("%s has working links", (page) => {
  const links = [...textOf(page).matchAll(/\]\((?!https?:|#)([\w./-]+)[#)]/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([]);
});

test("every main export has an example", () => {
  const shown = EXAMPLES.map(({ name }) => name);
  expect(MAIN_EXPORTS.filter((name) => !shown.includes(name))).toEqual([]);
});

test("every example is a ts block that states its output", () => {
  expect(EXAMPLES.filter(({ program }) => statedBy(program).length === 0)).toEqual([]);
});

// The manual's commands are for a POSIX shell.
describe.skipIf(process.platform === "win32")("the manual's code", () => {
  const withPrograms = PAGES.filter(programOf);
  const transcriptsOf = (page) => blocksOf(page).filter(({ language }) => language === "console");

  test("is strict TypeScript", () => {
    const files = withPrograms.map((page) => `"${projectOf(page)}"/*.ts`).join(" ");
    expect(shell(folderWith(), `tsc --strict --noEmit --skipLibCheck --module nodenext ${files}`)).toBe("");
  });

  test("in doc comments is strict TypeScript, and prints what it says", () => {
    const modules = EXAMPLES.map(({ name, program }, index) => ({ file: `${name}-${index}`, program }));
    const cwd = projectWith({
      ...Object.fromEntries(modules.map(({ file, program }) => [`${file}.ts`, program])),
      "all.js": modules
        .map(({ file }) => `console.log("${file}:"); await import("./${file}.js");`)
        .join("\n"),
    });
    expect(shell(cwd, "tsc --strict --skipLibCheck --module nodenext *.ts")).toBe("");
    const stated = modules.flatMap(({ file, program }) => [`${file}:`, ...statedBy(program)]);
    expect(shell(cwd, "node all.js")).toBe(stated.join("\n"));
  });

  test.each(withPrograms)("in %s prints what it says", (page) => {
    expect(shell(projectOf(page), "jiti page.ts")).toBe(statedBy(programOf(page)).join("\n"));
  });

  test.each(PAGES.filter((page) => transcriptsOf(page).length > 0))(
    "in %s gives the output shown",
    (page) => {
      const cwd = projectOf(page);
      for (const { body } of transcriptsOf(page)) {
        for (const [, command, output] of body.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm))
          expect.soft(shell(cwd, command)).toMatch(patternOf(output));
      }
    },
  );
});
