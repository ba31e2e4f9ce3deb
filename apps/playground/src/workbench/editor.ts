import { javascript } from "@codemirror/lang-javascript";
import { StateEffect, StateField } from "@codemirror/state";
import { oneDark } from "@codemirror/theme-one-dark";
import { Decoration, type DecorationSet } from "@codemirror/view";
import { basicSetup, EditorView } from "codemirror";

export interface Editor {
  /** Marks a line as the one at fault until the next edit, or clears the mark. */
  mark(line: number | undefined): void;
  destroy(): void;
}

const markAt = StateEffect.define<number | undefined>();
const AT_FAULT = Decoration.line({ class: "is-at-fault" });

const fault = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((one) => one.is(markAt));
    if (effect?.value !== undefined) return Decoration.set(AT_FAULT.range(effect.value));
    return effect || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Replaces what `parent` holds with an editor. */
export function openEditor(parent: HTMLElement, code: string, onChange: (code: string) => void): Editor {
  const extensions = [
    basicSetup,
    javascript({ typescript: true }),
    EditorView.lineWrapping,
    fault,
    matchMedia("(prefers-color-scheme: dark)").matches ? oneDark : [],
    EditorView.contentAttributes.of({ "aria-label": "Code" }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
  ];
  parent.replaceChildren();
  const view = new EditorView({ doc: code, extensions, parent });
  return {
    mark(line) {
      const { doc } = view.state;
      const start = line === undefined ? undefined : doc.line(Math.min(line, doc.lines)).from;
      view.dispatch({ effects: markAt.of(start) });
      if (start !== undefined) view.dispatch({ effects: EditorView.scrollIntoView(start, { yMargin: 60 }) });
    },
    destroy: () => view.destroy(),
  };
}
