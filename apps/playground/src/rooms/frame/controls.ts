import { html } from "../../dom.ts";

export function button(
  text: string,
  onClick: (event: MouseEvent) => void,
  attributes: Readonly<Record<string, string>> = {},
): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, text);
  element.addEventListener("click", onClick);
  return element;
}

/** For a button whose second click would undo or repeat the first: a double click counts as one. */
export function singly(onClick: () => void): (event: MouseEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) onClick();
  };
}

/** Unlike a disabled button, an unavailable one keeps the keyboard's focus. Its handler must refuse by itself. */
export function setAvailable(element: HTMLElement, isAvailable: boolean): void {
  element.setAttribute("aria-disabled", String(!isAvailable));
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  control.id = `room-${label.toLowerCase().replaceAll(" ", "-")}`;
  return html("div", { class: "field" }, html("label", { for: control.id }, label), control);
}

/** A menu of values, by their names. */
export function menu<Value>(
  choices: Readonly<Record<string, Value>>,
  chosen: Value,
  onChoose: (value: Value) => void,
): HTMLSelectElement {
  const select = html("select");
  for (const [name, value] of Object.entries(choices))
    select.add(new Option(name, name, false, value === chosen));
  select.addEventListener("change", () => onChoose(choices[select.value]));
  return select;
}

/** A number under its name. */
export function figure(name: string, value: HTMLElement): HTMLElement {
  value.dataset.figure = name;
  return html("div", {}, html("dt", { class: "hint" }, name), value);
}

/**
 * Gives keys a meaning anywhere on the page until `signal` aborts, but leaves shortcuts theirs.
 * A menu keeps the focus after it is used, so it gets these keys only while it is open.
 */
export function onKeys<Meaning>(
  meanings: ReadonlyMap<string, Meaning>,
  act: (meaning: Meaning) => void,
  signal: AbortSignal,
): void {
  const listen = (event: KeyboardEvent): void => {
    const meaning = meanings.get(event.key);
    if (meaning === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // Not every browser lets `preventDefault` keep a key from a menu.
    if (event.target instanceof HTMLSelectElement) event.target.blur();
    act(meaning);
  };
  addEventListener("keydown", listen, { signal });
}
