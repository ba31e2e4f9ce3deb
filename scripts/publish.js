// Publishes each version that the registry lacks, after all that it needs, and stops at the first failure.
// `changeset publish` sends all at once, so a package that is refused would leave others that cannot be installed.
import { spawnSync } from "node:child_process";
import { published } from "./published-packages.js";

function inOrder(packages) {
  const needs = ({ manifest }) => ({ ...manifest.dependencies, ...manifest.peerDependencies });
  const withNeeds = (user) => [
    ...packages.filter(({ manifest }) => manifest.name in needs(user)).flatMap(withNeeds),
    user,
  ];
  return new Set(packages.flatMap(withNeeds));
}

function isOnRegistry(release) {
  const { status, stdout } = spawnSync("npm", ["view", release, "version", "--json"], { encoding: "utf8" });
  if (status === 0) return true;
  const { error } = JSON.parse(stdout);
  if (error.code === "E404") return false;
  throw new Error(`Cannot tell whether ${release} is published: ${error.summary}`);
}

for (const { directory, manifest } of inOrder(published)) {
  const release = `${manifest.name}@${manifest.version}`;
  if (isOnRegistry(release)) continue;
  const args = ["publish", "--access=public", `--workspace=${directory}`];
  if (spawnSync("npm", args, { stdio: "inherit" }).status === 0) continue;
  console.error(
    `${release} was not published, and neither is anything that needs it. Mend the cause and run this again.\n` +
      "Trusted publishing cannot create a package: see docs/releasing.md.",
  );
  process.exit(1);
}
