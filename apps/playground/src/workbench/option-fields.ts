import type { OptionSpec } from "@grid/puzzle";
import { html } from "../dom.ts";
import { choicesOf, labelOf, type Specs } from "../options.ts";
import type { OptionTexts } from "../settings.ts";

/** Plainer words for the built-in puzzles' options and choices. */
const LABELS = new Map([["size", "Size of a random case"]]);
const CHOICES = new Map([
  ["blank-first", "Blank first: 0 1 2 …"],
  ["blank-last", "Blank last: 1 2 … 0"],
]);
const PLACEHOLDERS = new Map([["goalBoard", "or any goal, such as 1 2 3 / 8 0 4 / 7 6 5"]]);

function defaultTextOf(spec: OptionSpec<unknown>): string {
  return spec.optional ? "" : String(spec.default);
}

function controlFor(spec: OptionSpec<unknown>, text: string): HTMLInputElement | HTMLSelectElement {
  const choices = choicesOf(spec)?.map(String);
  if (choices) {
    // A choice from a link is listed even if it is not allowed, so that its refusal can be understood.
    const listed = new Set([...(spec.optional ? [""] : []), ...choices, text]);
    return html(
      "select",
      {},
      ...[...listed].map((one) => new Option(CHOICES.get(one) ?? (one || "automatic"), one)),
    );
  }
  const placeholder = spec.optional ? "automatic" : "";
  if (typeof spec.default !== "number")
    return html("input", { type: "text", placeholder, autocapitalize: "off" });
  return html("input", { type: "number", placeholder, min: spec.min ?? "", max: spec.max ?? "" });
}

/** A field for each of a puzzle's or a strategy's options. */
export class OptionFields {
  private readonly parent: HTMLElement;
  private texts: OptionTexts = {};

  constructor(parent: HTMLElement) {
    this.parent = parent;
    this.parent.addEventListener("input", ({ target }) => {
      const { name, value } = target as HTMLInputElement;
      this.texts = { ...this.texts, [name]: value };
    });
  }

  read(): OptionTexts {
    return this.texts;
  }

  /** A built-in puzzle's defaults are written out, so that its links outlast a change of them. */
  write(specs: Specs, texts: OptionTexts, isBuiltIn: boolean): void {
    const required = isBuiltIn ? Object.entries(specs).filter(([, spec]) => !spec.optional) : [];
    this.texts = {
      ...Object.fromEntries(required.map(([name, spec]) => [name, defaultTextOf(spec)])),
      ...texts,
    };
    const fields = Object.entries(specs).map(([name, spec]) => {
      const value = this.texts[name] ?? defaultTextOf(spec);
      const id = `${this.parent.id}-${name}`;
      const control = Object.assign(controlFor(spec, value), { id, name, title: spec.description, value });
      const placeholder = isBuiltIn && PLACEHOLDERS.get(name);
      if (placeholder) control.setAttribute("placeholder", placeholder);
      const label = (isBuiltIn && LABELS.get(name)) || labelOf(name);
      return html("div", { class: "field" }, html("label", { for: id }, label), control);
    });
    this.parent.replaceChildren(...fields);
  }
}
