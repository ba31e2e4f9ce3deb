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

/** The page's program and the files that it names, in a project that has Grid installed. */
function projectOf(page) {
  const named = blocksOf(page).filter(({ file }) => file);
  const files = Object.fromEntries(named.map(({ file, body }) => [file, body]));
  const folder = folderWith({ ...files, "page.ts": programOf(page), "package.json": '{ "type": "module" }' });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

test.each(PAGES)("%s has working links", (page) => {
  const links = [...textOf(page).matchAll(/\]\((?!https?:|#)([\w./-]+)[#)]/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([]);
});

// The manual's commands are for a POSIX shell.
describe.skipIf(process.platform === "win32")("the manual's code", () => {
  const withPrograms = PAGES.filter(programOf);
  const transcriptsOf = (page) => blocksOf(page).filter(({ language }) => language === "console");

  test("is strict TypeScript", () => {
    const files = withPrograms.map((page) => `"${projectOf(page)}"/*.ts`).join(" ");
    expect(shell(folderWith(), `tsc --strict --noEmit --skipLibCheck --module nodenext ${files}`)).toBe("");
  });

  test.each(withPrograms)("in %s prints what it says", (page) => {
    const stated = [...programOf(page).matchAll(/^\/\/ → (.*)$/gm)].map(([, line]) => line);
    expect(shell(projectOf(page), "jiti page.ts")).toBe(stated.join("\n"));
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
