import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { satisfies } from "semver";
import { folderWith, ROOT } from "./programs.fixture.ts";

export const PUBLISHED = [
  ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}`),
  "apps/cli",
];
/** Publishing is done from Linux, and its tests start npm's shell scripts. */
export const isWindows = process.platform === "win32";
export const tool = (name) => join(ROOT, "node_modules/.bin", name);
export const manifestIn = (...folder) => JSON.parse(readFileSync(join(...folder, "package.json"), "utf8"));

/** Runs a program as a user would, without the settings that npm passes to the scripts that it runs. */
export async function run(cwd, [file, ...args], more = {}) {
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
export async function copyProject() {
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

/** The ranges on Grid's own packages that the workspace does not satisfy, for which npm would go to a registry. */
export function unmetRanges(root) {
  const manifests = ["packages", "apps"].flatMap((group) =>
    readdirSync(join(root, group)).map((name) => manifestIn(root, group, name)),
  );
  return manifests.flatMap((user) =>
    [user.dependencies, user.peerDependencies, user.devDependencies].flatMap((ranges) =>
      manifests
        .filter(({ name, version }) => ranges?.[name] && !satisfies(version, ranges[name]))
        .map(({ name }) => `${user.name} needs ${name}@${ranges[name]}`),
    ),
  );
}

/** The tarballs of a project, in the order of `PUBLISHED`. */
export async function pack(project) {
  const folder = folderWith();
  const workspaces = PUBLISHED.map((path) => `--workspace=${path}`);
  const packed = await run(project, ["npm", "pack", "--silent", "--pack-destination", folder, ...workspaces]);
  return packed
    .trim()
    .split("\n")
    .map((name) => join(folder, name));
}
