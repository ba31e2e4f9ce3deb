import type { Output } from "../../messages.ts";

const FIRST_MESSAGES = 1000;
const FIRST_CHARACTERS = 100_000;
const LAST_MESSAGES = 20;
const MESSAGE_CHARACTERS = 10_000;
const PAUSE_MS = 250;

/**
 * Passes on the first messages at once, since the code may never yield again. Of the rest it keeps the last few,
 * and sends them a few times a second, so that no amount of output can swamp the page.
 */
export class OutputLimiter {
  private readonly send: (output: Output) => void;
  private readonly last: string[] = [];
  private messages = 0;
  private characters = 0;
  private skipped = 0;
  private sentAt = -Infinity;
  private timer: number | undefined = undefined;

  constructor(send: (output: Output) => void) {
    this.send = send;
  }

  write(message: string): void {
    const text = `${message.length > MESSAGE_CHARACTERS ? `${message.slice(0, MESSAGE_CHARACTERS)}…` : message}\n`;
    this.characters += text.length;
    if (++this.messages <= FIRST_MESSAGES && this.characters <= FIRST_CHARACTERS) {
      this.send({ kind: "output", text });
      return;
    }
    if (this.last.push(text) > LAST_MESSAGES) {
      this.last.shift();
      this.skipped++;
    }
    if (performance.now() - this.sentAt >= PAUSE_MS) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), PAUSE_MS);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.sentAt = performance.now();
    if (this.last.length > 0)
      this.send({ kind: "last-output", skipped: this.skipped, text: this.last.join("") });
  }
}
