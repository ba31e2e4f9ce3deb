import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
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

test.each(PAGES)("%s has working links, and its code prints what it says", (page) => {
  const text = readFileSync(join(ROOT, page), "utf8");
  const links = [...text.matchAll(/\]\((?!https?:|#)([\w./-]+)[#)]/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([]);

  const blocks = [...text.matchAll(/^```(\w+)(?: \[(.+)\])?\n([\s\S]*?)^```$/gm)].map(
    ([, language, file, body]) => ({ language, file, body }),
  );
  const program = blocks
    .filter(({ language, file }) => language === "ts" && !file)
    .map(({ body }) => body)
    .join("\n");
  const files = Object.fromEntries(blocks.filter(({ file }) => file).map(({ file, body }) => [file, body]));
  const cwd = folderWith({ ...files, "page.ts": program, "package.json": '{ "type": "module" }' });
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  if (program) {
    expect(shell(cwd, "tsc --strict --noEmit --skipLibCheck --module nodenext *.ts")).toBe("");
    expect
      .soft(shell(cwd, "jiti page.ts"))
      .toBe([...program.matchAll(/^\/\/ → (.*)$/gm)].map(([, line]) => line).join("\n"));
  }
  for (const { body } of blocks.filter(({ language }) => language === "console")) {
    for (const [, command, output] of body.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm))
      expect.soft(shell(cwd, command)).toMatch(patternOf(output));
  }
});
