import { builtInStrategies } from "@grid/search";
import { byId, html } from "../dom.ts";
import type { Fault } from "../messages.ts";
import { type Outline, outlineOf, outlineOfStrategy } from "../outline.ts";
import { PUZZLES, puzzleNamed } from "../puzzles.ts";
import { DEFAULT_STRATEGY, type OptionTexts, OWN, type Settings } from "../settings.ts";
import { showNotes } from "../views/status.ts";
import { CodeBox } from "./code-box.ts";
import { InputBox } from "./input-box.ts";
import { OptionFields } from "./option-fields.ts";
import { withExample, withRandomCase } from "./starting-points.ts";

const TITLES: Readonly<Record<string, string>> = {
  "teen-shark": "Teen Shark",
  "sliding-tiles": "Sliding tiles",
  "rush-hour": "Rush Hour",
  [OWN]: "Your own code",
};
const OWN_DESCRIPTION =
  "Write TypeScript: a script, or a module whose default export is a problem, a game or a plug-in. It runs only when you press a button.";
const QUOTED_CHARACTERS = 80;

/** All that is known of the visitor's code until it has run. */
const UNKNOWN: Outline = {
  takesInput: false,
  options: {},
  examples: [],
  strategies: builtInStrategies().map(outlineOfStrategy),
};

/** What the visitor does with the form. */
export interface FormListener {
  /** A field was changed. */
  onEdit(): void;
  /** Other settings were asked for, in place of those shown. */
  onOpen(settings: Settings): void;
  onChoosePuzzle(name: string): void;
}

function numberIn(id: string): number | undefined {
  const { value, validity, valueAsNumber } = byId<HTMLInputElement>(id);
  return value === "" && !validity.badInput ? undefined : valueAsNumber;
}

/** The settings on the left of the page. */
export class Form {
  private readonly example = byId<HTMLSelectElement>("example");
  private readonly strategy = byId<HTMLSelectElement>("strategy");
  private readonly input = new InputBox(() => {
    byId<HTMLInputElement>("case").value = "1";
  });
  private readonly options = new OptionFields(byId("options"));
  private readonly strategyOptions = new OptionFields(byId("strategy-options"));
  private readonly code: CodeBox;
  private puzzle = "";
  private outline = UNKNOWN;

  constructor(listener: FormListener) {
    this.code = new CodeBox(() => listener.onEdit());
    const puzzles = byId<HTMLSelectElement>("puzzle");
    puzzles.append(
      ...[...PUZZLES.map(({ name }) => name), OWN].map((name) => new Option(TITLES[name] ?? name, name)),
    );
    puzzles.addEventListener("change", () => listener.onChoosePuzzle(puzzles.value));
    this.example.addEventListener("change", () =>
      listener.onOpen(withExample(this.read(), this.outline.examples[Number(this.example.value)])),
    );
    byId("random").addEventListener("click", () => {
      try {
        listener.onOpen(withRandomCase(this.read()));
      } catch (error) {
        this.showFault({ message: (error as Error).message });
      }
    });
    byId("input").addEventListener("input", () => this.nameExample());
    this.strategy.addEventListener("input", () => this.showStrategyOptions());
    for (const id of ["input", "options", "case", "strategy", "strategy-options", "seconds", "nodes"])
      byId(id).addEventListener("input", () => listener.onEdit());
  }

  read(): Settings {
    return {
      puzzle: this.puzzle,
      code: this.puzzle === OWN ? this.code.read() : "",
      input: this.input.read(),
      caseNumber: numberIn("case") ?? 1,
      options: this.options.read(),
      strategy: this.strategy.value,
      strategyOptions: this.strategyOptions.read(),
      seconds: numberIn("seconds"),
      nodes: numberIn("nodes"),
    };
  }

  write(settings: Settings): void {
    const { caseNumber, seconds, nodes } = settings;
    const puzzle = puzzleNamed(settings.puzzle);
    const isSameCode = this.puzzle === OWN && settings.code === this.code.read();
    this.puzzle = settings.puzzle;
    for (const [id, value] of Object.entries({ puzzle: this.puzzle, case: caseNumber, seconds, nodes }))
      byId<HTMLInputElement>(id).value = String(value ?? "");
    byId("description").textContent = puzzle?.description ?? OWN_DESCRIPTION;
    byId("random").hidden = !puzzle;
    for (const id of ["editor", "check"]) byId(id).hidden = puzzle !== undefined;
    byId("workbench").classList.toggle("is-editing", !puzzle);
    this.input.write(settings.input);
    if (!puzzle) this.code.write(settings.code);
    this.showOutline(puzzle ? outlineOf(puzzle) : isSameCode ? this.outline : UNKNOWN, settings);
    this.showCases(0);
    this.showNotes([]);
  }

  /** Shows the fields that a puzzle calls for. */
  showOutline(outline: Outline = UNKNOWN, settings: Settings = this.read()): void {
    const { input, options, strategy, strategyOptions } = settings;
    const isOwn = this.puzzle === OWN;
    this.outline = outline;
    byId("case-fields").hidden = !outline.takesInput && input === "";
    byId("example-field").hidden = outline.examples.length === 0;
    this.example.replaceChildren(
      html("option", { hidden: "", disabled: "" }, "None"),
      ...outline.examples.map(({ name }, index) => new Option(name, String(index))),
    );
    this.nameExample();
    this.options.write(outline.options, options, !isOwn);
    const known = outline.strategies.map(({ name }) => name);
    // Code that has yet to run may have a strategy of any name.
    const names = new Set(isOwn ? [DEFAULT_STRATEGY, ...known, strategy] : known);
    this.strategy.replaceChildren(...[...names].map((name) => new Option(name)));
    this.strategy.value = names.has(strategy) ? strategy : "auto";
    this.showStrategyOptions(strategyOptions);
  }

  /** Says how many cases the input holds. */
  showCases(count: number): void {
    byId("case-field").hidden = count < 2;
    byId("case-label").textContent = `Case, of ${count}`;
  }

  showNotes(notes: readonly string[]): void {
    showNotes("notes", notes);
  }

  /** Shows a fault, or clears it. It marks and quotes the fault's line. */
  showFault({ message, place }: Fault = { message: "" }): void {
    const text = place?.source === "code" ? this.code.read() : this.input.read();
    const quoted = place && text.split("\n")[place.line - 1]?.slice(0, QUOTED_CHARACTERS);
    byId("error").textContent = quoted ? `${message}\n${place.line} | ${quoted}` : message;
    this.input.mark(place?.source === "input" ? place.line : undefined);
    this.code.mark(place?.source === "code" ? place.line : undefined);
  }

  /** Scrolls to the fault. That would disturb someone who is typing. */
  revealFault(): void {
    this.input.reveal();
    byId("error").scrollIntoView({ block: "nearest" });
  }

  private showStrategyOptions(texts: OptionTexts = {}): void {
    const { strategies, defaultStrategy } = this.outline;
    const chosen = this.strategy.value === DEFAULT_STRATEGY ? defaultStrategy : this.strategy.value;
    this.strategyOptions.write(
      strategies.findLast(({ name }) => name === chosen)?.optionSpecs ?? {},
      texts,
      false,
    );
  }

  private nameExample(): void {
    this.example.selectedIndex =
      1 + this.outline.examples.findIndex(({ input }) => input === this.input.read());
  }
}
