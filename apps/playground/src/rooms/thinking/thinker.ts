import type { Reply, Request } from "./messages.ts";

/** The page's end of a room's worker. Only the latest question is ever answered. */
export class Thinker<Question, Answer> {
  private readonly worker: Worker;
  private id = 0;
  private onAnswer: ((answer: Answer) => void) | undefined = undefined;

  constructor(worker: Worker, onFault: (message: string) => void) {
    this.worker = worker;
    worker.addEventListener("message", ({ data: { id, answer } }: MessageEvent<Reply<Answer>>) => {
      if (id === this.id) this.onAnswer?.(answer);
    });
    worker.addEventListener("error", ({ message }) => onFault(message || "its worker could not be loaded"));
  }

  ask(question: Question, onAnswer: (answer: Answer) => void): void {
    this.onAnswer = onAnswer;
    this.post({ id: ++this.id, question });
  }

  /** Stops the thinking, and drops any answer that is already on its way. */
  cancel(): void {
    this.post({ id: ++this.id });
  }

  close(): void {
    this.cancel();
    this.worker.terminate();
  }

  private post(request: Request<Question>): void {
    this.worker.postMessage(request);
  }
}
