import { isInputError } from "@grid/puzzle";
import type { Reply, Request } from "../messages.ts";
import { CHORES } from "./chores.ts";
import { load } from "./load.ts";

let controller = new AbortController();

function send(reply: Reply): void {
  postMessage(reply);
}

function describe(error: unknown): Reply {
  if (isInputError(error)) return { kind: "error", message: error.message, line: error.line };
  // The visitor's code runs from a blob, so a frame there is theirs.
  const line = error instanceof Error ? /blob:\S*?:(\d+):\d+/.exec(error.stack ?? "")?.[1] : undefined;
  return {
    kind: "error",
    message: `${line ? `line ${line}: ` : ""}${error instanceof Error ? error.message : String(error)}`,
  };
}

addEventListener("message", async ({ data: request }: MessageEvent<Request>) => {
  controller.abort();
  if (request.chore === "stop") return;
  controller = new AbortController();
  const { signal } = controller;
  try {
    await CHORES[request.chore]({
      ...(await load(request.settings)),
      settings: request.settings,
      signal,
      send,
    });
  } catch (error) {
    send(describe(error));
  }
  send({ kind: "done" });
});
