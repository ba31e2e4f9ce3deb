// Writes the repository that is being published from into each package's manifest, where trusted publishing
// looks for it. It is not committed, so that a fork publishes as itself.
import { published } from "./published-packages.js";

const { GITHUB_SERVER_URL, GITHUB_REPOSITORY } = process.env;

for (const { directory, manifest, save } of GITHUB_REPOSITORY ? published : []) {
  manifest.repository = { type: "git", url: `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`, directory };
  save();
}
