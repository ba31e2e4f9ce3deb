import { folderWith, startGrid } from "../../../../tests/programs.fixture.ts";

/** Take 1 to 3 matches, and win with the last. `members` go into the game, and `extras` into the plug-in. */
export const nim = (members = "", extras = "") => `import { defineGame } from "@grid/play";
import { defineGamePlugin, readNumbers } from "@grid/puzzle";
export default defineGamePlugin({
  name: "nim", description: "Take the last match.",
  split: (text) => text.trimEnd().split("\\n").map((line, index) => ({ text: line, line: index + 1 })),
  parse: (text) => defineGame({
    initial: { left: text.trim() === "" ? 5 : readNumbers(text).integer("the matches"), isMax: true },
    turn: ({ isMax }) => (isMax ? "max" : "min"),
    actions: ({ left }) => [1, 2, 3].filter((taken) => taken <= left),
    apply: ({ left, isMax }, taken) => ({ left: left - taken, isMax: !isMax }),
    value: ({ isMax }) => (isMax ? -1 : 1),
    key: (state) => state,
    ${members}
  }),
  draw: ({ left }) => "|".repeat(left) || "none",
  ${extras}
});`;

/** The plug-in's members for a default strategy of its own, which reports this verdict. */
export const ownStrategy = (verdict) =>
  `defaultStrategy: "mine", strategies: [{ name: "mine", *search(rules, run) { run.report(${JSON.stringify({ depth: 1, ...verdict })}); } }],`;

/** Runs the command in a folder that holds `source` as nim.ts. */
export const withNim = (args, input = "", source = nim()) =>
  startGrid(args, input, { cwd: folderWith({ "nim.ts": source, "four.txt": "\ufeff4\r\n" }) }).ended;
