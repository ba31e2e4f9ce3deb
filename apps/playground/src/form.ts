import { type OptionSpec, type OptionValues, resolveOptions, seededRandom } from "@grid/puzzle";
import { builtInStrategies } from "@grid/search";
import { byId, html } from "./dom.ts";
import type { Settings } from "./messages.ts";
import { OWN, PUZZLES, puzzleNamed } from "./puzzles.ts";
import { STARTER_CODE } from "./starter-code.ts";

const TITLES: Readonly<Record<string, string>> = {
  "teen-shark": "Teen Shark",
  "sliding-tiles": "Sliding tiles",
  "rush-hour": "Rush Hour",
  [OWN]: "Your own problem",
};

function optionField(name: string, spec: OptionSpec<unknown>, value: unknown): HTMLElement {
  const attributes = { id: `option-${name}`, name, title: spec.description };
  const kind: Record<string, string | number> =
    typeof spec.default === "number"
      ? { type: "number", min: spec.min ?? "", max: spec.max ?? "" }
      : { type: "text", placeholder: spec.optional ? "automatic" : "", autocapitalize: "off" };
  const control = spec.choices
    ? html("select", attributes, ...spec.choices.map((choice) => new Option(String(choice))))
    : html("input", { ...attributes, ...kind });
  control.value = String(value ?? (spec.optional ? "" : spec.default));
  const label = name === "size" ? "Size of a random case" : name[0].toUpperCase() + name.slice(1);
  return html("div", { class: "field" }, html("label", { for: control.id }, label), control);
}

/** The settings on the left of the page. */
export class Form {
  private readonly puzzle = byId<HTMLSelectElement>("puzzle");
  private readonly example = byId<HTMLSelectElement>("example");
  private readonly input = byId<HTMLTextAreaElement>("input");
  private readonly strategy = byId<HTMLSelectElement>("strategy");
  private readonly onChange: (isNewCase: boolean) => void;
  private code = STARTER_CODE;
  /** The puzzle that the fields were last filled for. */
  private shown = "";
  private editor: { destroy(): void } | undefined = undefined;

  /** `isNewCase` is false if only the way of searching changed. */
  constructor(onChange: (isNewCase: boolean) => void) {
    this.onChange = onChange;
    this.puzzle.append(
      ...[...PUZZLES.map(({ name }) => name), OWN].map((name) => new Option(TITLES[name] ?? name, name)),
    );
    this.strategy.append(...builtInStrategies().map(({ name }) => new Option(name)));
    this.puzzle.addEventListener("change", () => this.openExample(this.puzzle.value, 0));
    this.example.addEventListener("change", () =>
      this.openExample(this.puzzle.value, Number(this.example.value)),
    );
    byId("random").addEventListener("click", () => this.openRandomCase());
    for (const id of ["input", "options", "case"])
      byId(id).addEventListener("input", () => this.changeCase());
    for (const id of ["strategy", "seconds", "nodes"])
      byId(id).addEventListener("input", () => onChange(false));
  }

  read(): Settings {
    const number = (id: string): number | undefined => {
      const { value, validity, valueAsNumber } = byId<HTMLInputElement>(id);
      return value === "" && !validity.badInput ? undefined : valueAsNumber;
    };
    const specs = puzzleNamed(this.puzzle.value)?.options;
    const controls = [...byId("options").querySelectorAll<HTMLInputElement>("[name]")].filter(
      ({ name, value }) => value !== "" || !specs?.[name]?.optional,
    );
    return {
      puzzle: this.puzzle.value,
      input: this.puzzle.value === OWN ? this.code : this.input.value,
      caseNumber: number("case") ?? 1,
      options: Object.fromEntries(
        controls.map(({ name, type, value, valueAsNumber }) => [
          name,
          type === "number" ? valueAsNumber : value,
        ]),
      ),
      strategy: this.strategy.value,
      seconds: number("seconds"),
      nodes: number("nodes"),
    };
  }

  write(settings: Settings): void {
    const puzzle = puzzleNamed(settings.puzzle);
    this.puzzle.value = settings.puzzle;
    this.strategy.value = settings.strategy;
    this.strategy.value ||= "auto";
    for (const [id, value] of Object.entries({
      case: settings.caseNumber,
      seconds: settings.seconds,
      nodes: settings.nodes,
    })) {
      byId<HTMLInputElement>(id).value = String(value ?? "");
    }
    byId("description").textContent =
      puzzle?.description ??
      "Write a Problem in JavaScript. It runs in a worker, and only when you press a button.";
    byId("options").replaceChildren(
      ...Object.entries(puzzle?.options ?? {}).map(([name, spec]) =>
        optionField(name, spec, settings.options[name]),
      ),
    );
    this.example.replaceChildren(
      html("option", { hidden: "", disabled: "" }, "None"),
      ...(puzzle?.examples ?? []).map(({ name }, index) => new Option(name, String(index))),
    );
    byId("case-fields").hidden = !puzzle;
    for (const id of ["editor", "check"]) byId(id).hidden = puzzle !== undefined;
    document.querySelector("main")?.classList.toggle("is-editing", !puzzle);
    if (puzzle) this.input.value = settings.input;
    else void this.showEditor(settings.input);
    this.changeCase();
  }

  openExample(name: string, index: number): void {
    const puzzle = puzzleNamed(name);
    const { input = this.code, options = {} } = puzzle?.examples?.[index] ?? {};
    const last = this.read();
    const strategy = (name === this.shown ? last.strategy : puzzle?.defaultStrategy) ?? "auto";
    this.write({ ...last, puzzle: name, input, caseNumber: 1, options: options as OptionValues, strategy });
  }

  /** Says how many cases the paste holds. */
  showCases(count: number): void {
    byId("case-field").hidden = count < 2;
    byId("case-label").textContent = `Case, of ${count}`;
  }

  /** Shows a fault, or clears it. With a line, it quotes that line too. */
  showError(message = "", line?: number): void {
    const quoted = line === undefined ? undefined : this.input.value.split("\n")[line - 1]?.slice(0, 80);
    byId("error").textContent = quoted ? `${message}\n${line} | ${quoted}` : message;
    this.input.setAttribute("aria-invalid", String(line !== undefined));
  }

  private changeCase(): void {
    const examples = puzzleNamed(this.puzzle.value)?.examples ?? [];
    this.shown = this.puzzle.value;
    this.example.selectedIndex = 1 + examples.findIndex(({ input }) => input === this.input.value);
    this.onChange(true);
  }

  private openRandomCase(): void {
    const puzzle = puzzleNamed(this.puzzle.value);
    try {
      this.input.value =
        puzzle?.generate?.(seededRandom(Date.now()), resolveOptions(puzzle.options, this.read().options)) ??
        "";
      this.changeCase();
    } catch (error) {
      this.showError((error as Error).message);
    }
  }

  private async showEditor(code: string): Promise<void> {
    this.code = code;
    const { openEditor } = await import("./editor.ts");
    this.editor?.destroy();
    this.editor = openEditor(byId("editor"), this.code, (changed) => {
      this.code = changed;
      this.onChange(false);
    });
  }
}
