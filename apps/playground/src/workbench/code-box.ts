import { byId, html } from "../dom.ts";
import { LOAD_FAILURE } from "../wording/load-failure.ts";
import type { Editor } from "./editor.ts";

/** The visitor's code. It can be read, written and marked while the editor is still loading. */
export class CodeBox {
  private readonly parent = byId("editor");
  private readonly onEdit: () => void;
  private text: string | undefined = undefined;
  private line: number | undefined = undefined;
  private editor: Editor | undefined = undefined;

  constructor(onEdit: () => void) {
    this.onEdit = onEdit;
  }

  read(): string {
    return this.text ?? "";
  }

  write(code: string): void {
    if (code === this.text) return;
    this.text = code;
    this.open().catch(() =>
      this.parent.replaceChildren(html("p", { class: "note" }, LOAD_FAILURE), html("pre", {}, code)),
    );
  }

  mark(line: number | undefined): void {
    if (line === undefined && this.line === undefined) return;
    this.line = line;
    // An edit clears the mark, and the editor takes no change while it reports one.
    queueMicrotask(() => this.editor?.mark(this.line));
  }

  private async open(): Promise<void> {
    const { openEditor } = await import("./editor.ts");
    this.editor?.destroy();
    this.editor = openEditor(this.parent, this.read(), (code) => {
      this.text = code;
      this.onEdit();
    });
    this.editor.mark(this.line);
  }
}
