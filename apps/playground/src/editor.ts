import { javascript } from "@codemirror/lang-javascript";
import { oneDark } from "@codemirror/theme-one-dark";
import { basicSetup, EditorView } from "codemirror";

/** Replaces what `parent` holds with an editor. */
export function openEditor(
  parent: HTMLElement,
  code: string,
  onChange: (code: string) => void,
): { destroy(): void } {
  const extensions = [
    basicSetup,
    javascript(),
    matchMedia("(prefers-color-scheme: dark)").matches ? oneDark : [],
    EditorView.contentAttributes.of({ "aria-label": "Code" }),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
  ];
  parent.replaceChildren();
  return new EditorView({ doc: code, extensions, parent });
}
