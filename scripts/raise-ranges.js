// A package is built and tested only beside the workspace's versions of the others, so it admits none earlier.
// changesets leaves a range alone while it is met, and refuses one that is ahead, so this runs after it.
import { published } from "./published-packages.js";

for (const { manifest: user, save } of published) {
  for (const ranges of [user.dependencies, user.peerDependencies])
    for (const { manifest } of published)
      if (ranges?.[manifest.name]?.startsWith("^")) ranges[manifest.name] = `^${manifest.version}`;
  save();
}
