import { byId } from "../dom.ts";

/** A text area with line numbers. It stays a text area, since the editor is too large for the first page. */
export class InputBox {
  private readonly box = byId("input-box");
  private readonly area = byId<HTMLTextAreaElement>("input");

  /** `onNewText` comes before a paste, or any edit that leaves nothing of the old text. */
  constructor(onNewText: () => void) {
    this.area.addEventListener("beforeinput", ({ inputType }) => {
      const { selectionStart, selectionEnd, value } = this.area;
      if (inputType === "insertFromPaste" || selectionEnd - selectionStart === value.length) onNewText();
    });
    this.area.addEventListener("input", () => this.number());
    this.area.addEventListener("scroll", () =>
      this.box.style.setProperty("--scrolled", `${this.area.scrollTop}px`),
    );
  }

  read(): string {
    return this.area.value;
  }

  write(text: string): void {
    this.area.value = text;
    this.number();
  }

  /** Marks a line as the one at fault, or clears the mark. */
  mark(line: number | undefined): void {
    this.area.ariaInvalid = String(line !== undefined);
    byId("input-mark").hidden = line === undefined;
    this.box.style.setProperty("--marked", String(line ?? 0));
  }

  /** Scrolls the marked line to the middle. */
  reveal(): void {
    const { hidden, offsetTop } = byId("input-mark");
    if (!hidden) this.area.scrollTop = offsetTop - this.area.clientHeight / 2;
  }

  private number(): void {
    const lines = this.area.value.split("\n");
    byId("line-numbers").textContent = lines.map((_, index) => index + 1).join("\n");
    this.box.style.setProperty("--digits", String(Math.max(2, String(lines.length).length)));
  }
}
