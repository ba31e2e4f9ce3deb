import type { Puzzle } from "@grid/puzzle";
import { inspect } from "node-inspect-extracted";
import { textsOf } from "../../options.ts";
import { type Outline, outlineOf } from "../../outline.ts";
import { OWN } from "../../settings.ts";
import { loadCase } from "../load.ts";
import type { Context, Loaded } from "../tasks/context.ts";

/** With no input, a plug-in's first example stands in. */
function loadPlugin(plugin: Puzzle, context: Context): Loaded {
  const { settings, send } = context;
  const example = settings.input === "" ? plugin.examples?.[0] : undefined;
  if (!example) return loadCase(plugin, context);
  const options = { ...textsOf(example.options), ...settings.options };
  const note = `The input is empty, so this is the example "${example.name}"${example.options ? ", with its options" : ""}.`;
  return loadCase(plugin, {
    ...context,
    settings: { ...settings, input: example.input, options },
    send: (reply) => send(reply.kind === "notes" ? { ...reply, notes: [note, ...reply.notes] } : reply),
  });
}

/** Takes what the code exports: a problem, a game, or a plug-in for either. It tells the page what to ask for. */
export function loadExport(exported: unknown, context: Context): Loaded & { readonly outline: Outline } {
  if (typeof exported !== "object" || exported === null || !("parse" in exported || "initial" in exported)) {
    const found = inspect(exported, { depth: 0 });
    throw new Error(`expected the default export to be a problem, a game or a plug-in, found ${found}`);
  }
  const takesInput = "parse" in exported;
  const puzzle = (takesInput ? exported : { name: OWN, description: "", parse: () => exported }) as Puzzle;
  const outline = { ...outlineOf(puzzle), takesInput };
  // The fields must show even if the input is refused.
  context.send({ kind: "outline", outline });
  return { ...loadPlugin(puzzle, context), outline };
}
