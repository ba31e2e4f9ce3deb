import { createReadStream, fstatSync } from "node:fs";
import { Socket } from "node:net";
import { createInterface, type Interface, type Key } from "node:readline";
import type { Readable } from "node:stream";
import { ReadStream } from "node:tty";
import { printable } from "@grid/puzzle";
import { eraseProgress, isTerminal, print, screen } from "./output.ts";

const STDIN = 0;
const STDOUT = 1;
export const ARROWS: readonly string[] = ["left", "right", "up", "down"];

/** `process.stdin` is not the process's own on the thread that a plug-in is kept to. */
function openInput(): Readable {
  if (isTerminal(STDIN)) return new ReadStream(STDIN);
  const file = fstatSync(STDIN);
  return file.isFIFO() || file.isSocket()
    ? new Socket({ fd: STDIN, readable: true, writable: false })
    : createReadStream("", { fd: STDIN, autoClose: false });
}

/** Asks a person for lines, from a terminal or a pipe. What is typed ahead waits for its question. */
export class Prompter {
  /** Whether there is a line editor, which also sees arrow keys. */
  readonly readsKeys: boolean = isTerminal(STDIN) && isTerminal(STDOUT) && process.env.TERM !== "dumb";
  /** Whether Ctrl-C was pressed at a question. */
  wasInterrupted = false;
  private readonly input: Readable = openInput();
  private readonly editor: Interface;
  /** `isShown` if it was typed at the question that it answers. */
  private readonly answers: { readonly text: string; readonly isShown: boolean }[] = [];
  private takesArrows = false;
  private hasEnded = false;
  private wake: (() => void) | undefined;

  /** `signal` ends the input. */
  constructor(signal: AbortSignal) {
    const { input, readsKeys } = this;
    const output = isTerminal(STDIN) && isTerminal(STDOUT) ? screen(STDOUT) : undefined;
    this.editor = createInterface({
      input,
      output,
      terminal: readsKeys,
      historySize: 0,
      crlfDelay: Infinity,
      signal,
    });
    this.editor.on("line", (text) => this.hear(text, output !== undefined));
    this.editor.on("SIGINT", () => {
      this.wasInterrupted = true;
      this.answers.length = 0;
      this.close();
    });
    this.editor.on("close", () => {
      this.hasEnded = true;
      if (output && this.wake) print("");
      this.wake?.();
    });
    input.on("keypress", (_: unknown, { name = "" }: Key) => {
      if (this.takesArrows && ARROWS.includes(name) && this.editor.line === "")
        this.editor.write(`${name}\n`);
    });
    this.listen(false);
  }

  /** The next line, or `undefined` once there are no more. With `takesArrows`, an arrow key types its name. */
  async ask(question: string, takesArrows: boolean): Promise<string | undefined> {
    this.takesArrows = takesArrows;
    eraseProgress();
    if (this.answers.length === 0 && !this.hasEnded) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        this.listen(true);
        this.editor.setPrompt(question);
        this.editor.prompt(true);
        if (isTerminal(STDIN) && !isTerminal(STDOUT)) print(question);
      });
      this.wake = undefined;
      this.listen(false);
    }
    const answer = this.answers.shift();
    if (answer && !answer.isShown) print(question + printable(answer.text));
    return answer?.text;
  }

  /** Leaves the terminal as it was found. */
  close(): void {
    if (!this.hasEnded) this.editor.close();
  }

  private hear(text: string, isEchoed: boolean): void {
    this.answers.push({ text: text.trim(), isShown: isEchoed && this.wake !== undefined });
    this.wake?.();
    this.wake = undefined;
  }

  /** The terminal is raw only during a question, so that Ctrl-C is a real signal while a plug-in's code runs. */
  private listen(isAsking: boolean): void {
    if (this.hasEnded) return;
    if (this.readsKeys) (this.input as ReadStream).setRawMode(isAsking);
    if (isAsking) this.editor.resume();
    else this.editor.pause();
  }
}
