import type { Reply, Request } from "./messages.ts";

/** What a search in a room may hold, which a phone must be able to spare. */
export const MEMORY_BYTES = 256 * 2 ** 20;

type Think<Question, Answer> = (
  question: Question,
  send: (answer: Answer) => void,
  signal: AbortSignal,
) => Promise<void>;

/** The worker's end of a `Thinker`. Questions take turns, so that each inherits the table of the last. */
export function serve<Question, Answer>(think: Think<Question, Answer>): void {
  let controller = new AbortController();
  let queue = Promise.resolve();
  addEventListener("message", ({ data: { id, question } }: MessageEvent<Request<Question>>) => {
    controller.abort();
    if (question === undefined) return;
    controller = new AbortController();
    const { signal } = controller;
    const send = (answer: Answer): void => postMessage({ id, answer } satisfies Reply<Answer>);
    queue = queue.then(() => think(question, send, signal)).catch(reportError);
  });
}
