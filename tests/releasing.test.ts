// Rehearses a release, in a copy of the project and with a registry of its own.
import { spawn } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { delimiter, join, posix } from "node:path";
import { minVersion } from "semver";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { kill } from "../packages/cluster/src/redis.fixture.ts";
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
import { folderWith, freePort } from "./programs.fixture.ts";

const manifestsIn = (project) => PUBLISHED.map((path) => manifestIn(project, path));
const versionsIn = (project) =>
  Object.fromEntries(manifestsIn(project).map(({ name, version }) => [name, version]));
const ownRanges = ({ dependencies, peerDependencies }) =>
  Object.entries({ ...dependencies, ...peerDependencies }).filter(([name]) => name.startsWith("@grid/"));

/** Runs `release:version`, with a changeset for each of these packages. */
function bump(project, ...names) {
  const heading = names.map((name) => `"${name}": minor\n`).join("");
  writeFileSync(join(project, ".changeset/more.md"), `---\n${heading}---\n\nIt does more.\n`);
  const env = { PATH: tool("") + delimiter + process.env.PATH, npm_config_offline: "true" };
  return run(project, ["npm", "run", "release:version"], env);
}

/** A registry that keeps its packages in `home`. It lets nobody publish the one that is `refused`. */
async function startRegistry(home, refused = "nothing") {
  const address = `127.0.0.1:${await freePort()}`;
  const url = `http://${address}/`;
  const packages = {
    [refused]: { access: "$all", publish: "nobody" },
    "**": { access: "$all", publish: "$all" },
  };
  const settings = { storage: "./storage", packages, log: { type: "stdout", level: "fatal" } };
  writeFileSync(join(home, "registry.yaml"), JSON.stringify(settings));
  writeFileSync(
    join(home, "npmrc"),
    `registry=${url}\n@grid:registry=${url}\n//${address}/:_authToken=anonymous\n`,
  );
  const child = spawn(tool("verdaccio"), ["--config", "registry.yaml", "--listen", address], {
    cwd: home,
    stdio: "ignore",
  });
  onTestFinished(() => kill(child));
  await expect.poll(async () => (await fetch(`${url}-/ping`)).ok, { timeout: 60_000 }).toBe(true);
  return {
    env: {
      NODE_EXTRA_CA_CERTS: undefined,
      npm_config_userconfig: join(home, "npmrc"),
      npm_config_registry: url,
      NPM_CONFIG_REGISTRY: url,
    },
    latest: async (name) => (await (await fetch(url + name)).json())["dist-tags"]?.latest,
    stop: () => kill(child),
  };
}

describe.skipIf(isWindows)("a release", () => {
  let project;
  let tarballs;
  beforeAll(async () => {
    project = await copyProject();
    await bump(project, "@grid/search", "@grid/play", "@grid/puzzle");
    tarballs = await pack(project);
  });

  /** The lowest version that a range admits. One from before this release stands in with no exports at all. */
  function lowest(name, range) {
    const { version } = minVersion(range);
    const index = manifestsIn(project).findIndex((each) => each.name === name && each.version === version);
    return tarballs[index] ?? folderWith({ "package.json": JSON.stringify({ name, version }) });
  }

  test.concurrent.each(PUBLISHED.filter((path) => !["packages/search", "apps/cli"].includes(path)))(
    "of %s loads beside the lowest engine and libraries that it admits",
    async (path) => {
      const manifest = manifestIn(project, path);
      const user = folderWith({ "package.json": "{}" });
      const needed = ownRanges(manifest).map(([name, range]) => lowest(name, range));
      const install = ["npm", "install", "--prefer-offline", "--no-audit", "--install-links"];
      await run(user, [...install, tarballs[PUBLISHED.indexOf(path)], ...needed]);
      const entries = Object.keys(manifest.exports)
        .filter((entry) => manifest.exports[entry].types)
        .map((entry) => posix.join(manifest.name, entry));
      const program = "for (const entry of process.argv.slice(1)) await import(entry), console.log(entry);";
      const loaded = await run(user, ["node", "--input-type=module", "--eval", program, ...entries]);
      expect(loaded.trimEnd().split("\n")).toEqual(entries);
    },
  );

  test("publishes nothing before what it needs, and goes on once a refused package is let in", async () => {
    const home = folderWith();
    const versions = versionsIn(project);
    const publish = ({ env }) => run(project, ["node", "scripts/publish.js"], env);

    const strict = await startRegistry(home, "@grid/play");
    await expect(publish(strict)).rejects.toThrow(`@grid/play@${versions["@grid/play"]} was not published`);
    expect(await strict.latest("@grid/search")).toBe(versions["@grid/search"]);
    for (const name of ["@grid/cli", "@grid/connect-four", "@grid/game-2048"])
      expect(await strict.latest(name), name).toBeUndefined();
    await strict.stop();

    const open = await startRegistry(home);
    await publish(open);
    for (const [name, version] of Object.entries(versions))
      expect(await open.latest(name), name).toBe(version);
  });

  test("keeps every package at 1.x, and a minor one of the engine or a puzzle takes only the command along", async () => {
    expect(Object.values(versionsIn(project)).filter((version) => !/^1\.\d+\.\d+$/.test(version))).toEqual(
      [],
    );
    const later = folderWith();
    cpSync(project, later, { recursive: true });
    for (const name of ["@grid/search", "@grid/puzzle", "@grid/teen-shark"]) {
      const before = versionsIn(later);
      await bump(later, name);
      const after = versionsIn(later);
      expect(Object.keys(after).filter((each) => after[each] !== before[each])).toEqual([name, "@grid/cli"]);
    }
    expect(unmetRanges(later)).toEqual([]);
  });
});
