// Writes the repository that is being published from into each package's manifest, where trusted publishing
// looks for it. It is not committed, so that a fork publishes as itself.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;
const published = [...readdirSync("packages").map((name) => `packages/${name}`), "apps/cli"];

for (const directory of GITHUB_REPOSITORY ? published : []) {
  const file = `${directory}/package.json`;
  const repository = { type: "git", url: `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`, directory };
  const manifest = { ...JSON.parse(readFileSync(file, "utf8")), repository };
  writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
}
