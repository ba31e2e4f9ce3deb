import { pictureOf } from "@grid/puzzle";
import { captionOf, type Playthrough, type Scene } from "./scene.ts";

function spell(_: string, part: unknown): unknown {
  if (typeof part === "bigint") return String(part);
  const isList = part instanceof Set || part instanceof Map || ArrayBuffer.isView(part);
  return isList ? [...(part as Iterable<unknown>)] : part;
}

/** Each state as its plug-in draws it, or else as JSON. */
export function pictureScene({ puzzle, input, options, states, names }: Playthrough<unknown>): Scene {
  return {
    moves: names.slice(0, states.length - 1),
    frames: states.map((state, step) => ({
      caption: captionOf(names, step),
      picture: pictureOf(puzzle, state, input, options) ?? JSON.stringify(state, spell),
    })),
  };
}
