import { byId } from "../dom.ts";
import { readLink, writeLink } from "../links/link.ts";
import type { Fault, Reply, Task } from "../messages.ts";
import type { Home } from "../navigation/navigation.ts";
import { PUZZLES } from "../puzzles.ts";
import { isSameCase, OWN, type Settings } from "../settings.ts";
import { statusOfFault } from "../wording/statuses.ts";
import { Address } from "./address.ts";
import { Drafts } from "./drafts.ts";
import { Form } from "./form.ts";
import { Results } from "./results.ts";
import { Solver } from "./solver.ts";
import { freshSettings } from "./starting-points.ts";

const TYPING_PAUSE_MS = 200;

/** Joins the form to the solver, the results and the history. */
export class Workbench implements Home {
  private readonly address = new Address();
  private readonly drafts = new Drafts();
  private readonly results = new Results();
  private readonly solver = new Solver(
    (reply) => this.receive(reply),
    () => this.end("You stopped the code while it was running."),
  );
  private readonly form = new Form({
    onEdit: () => this.edit(),
    onOpen: (settings) => this.open(settings),
    onChoosePuzzle: (name) => this.open(this.drafts.load(name) ?? freshSettings(name)),
  });
  private settings = freshSettings(PUZZLES[0].name);
  private task: Task = "preview";
  private previewTimer: number | undefined = undefined;
  /** Whether the current entry of the history was opened or run as it is, so that an edit starts another. */
  private isEntryKept = true;

  constructor() {
    byId("form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.run("solve");
    });
    const runOnKey = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      this.run("solve");
    };
    byId("form").addEventListener("keydown", runOnKey, { capture: true });
    byId("form").addEventListener("focusout", () => this.address.flush());
    byId("compare").addEventListener("click", () => this.run("compare"));
    byId("check").addEventListener("click", () => this.run("check"));
    byId("stop").addEventListener("click", () => this.solver.stop());
  }

  enter(): void {
    this.address.forget();
    const last = this.drafts.load() ?? freshSettings(PUZZLES[0].name);
    try {
      this.show(readLink(this.address.read()) ?? last);
      this.address.replace(writeLink(this.settings));
    } catch (error) {
      this.show(last);
      this.form.showFault({ message: (error as Error).message });
    }
  }

  leave(): string {
    this.address.forget();
    this.cancel("You left the page.");
    return writeLink(this.settings);
  }

  private open(settings: Settings): void {
    this.show(settings);
    this.address.push(writeLink(this.settings));
  }

  private show(settings: Settings): void {
    this.form.write(settings);
    this.isEntryKept = true;
    this.follow(true);
    this.results.recall(this.settings);
  }

  private edit(): void {
    this.follow(!isSameCase(this.settings, this.form.read()));
    this.address[this.isEntryKept ? "push" : "replace"](writeLink(this.settings));
    this.isEntryKept = false;
  }

  private follow(isNewCase: boolean): void {
    this.settings = this.form.read();
    this.drafts.save(this.settings);
    if (isNewCase) {
      this.cancel("The case changed.");
      this.form.showFault();
      // Code runs only at the press of a button, so it has no preview.
      if (this.settings.puzzle !== OWN)
        this.previewTimer = setTimeout(() => this.start("preview"), TYPING_PAUSE_MS);
    }
    this.results.follow(this.settings);
  }

  private run(task: Task): void {
    this.isEntryKept = true;
    this.form.showFault();
    this.form.showNotes([]);
    this.results.begin(task, this.settings);
    this.start(task);
    byId("summary").scrollIntoView({ block: isStacked() ? "start" : "nearest" });
  }

  private start(task: Task): void {
    clearTimeout(this.previewTimer);
    this.task = task;
    setBusy(task !== "preview");
    this.solver.start(task, this.settings);
  }

  private cancel(reason: string): void {
    clearTimeout(this.previewTimer);
    this.solver.cancel();
    this.end(reason);
  }

  private end(reason: string): void {
    setBusy(false);
    this.results.interrupt(reason);
  }

  private receive(reply: Reply): void {
    if (reply.kind === "outline") this.form.showOutline(reply.outline);
    else if (reply.kind === "script-ended") this.form.showOutline();
    else if (reply.kind === "cases") this.form.showCases(reply.count);
    else if (reply.kind === "notes") this.form.showNotes(reply.notes);
    else if (reply.kind === "error") this.fail(reply.fault);
    // A script's timers may outlive it, and can then be stopped too.
    else if (reply.kind === "output" || reply.kind === "last-output") setBusy(true);

    if (reply.kind === "start") this.results.preview(reply.scene);
    else if (this.task !== "preview") this.results.receive(reply);
    if (reply.kind !== "done") return;
    setBusy(false);
    if (this.task === "compare") this.results.interrupt("You stopped the comparison.");
  }

  private fail(fault: Fault): void {
    setBusy(false);
    this.form.showFault(fault);
    if (this.task === "preview") this.results.refuse(statusOfFault(fault));
    else this.form.revealFault();
  }
}

function setBusy(isBusy: boolean): void {
  byId<HTMLButtonElement>("stop").disabled = !isBusy;
}

/** Whether the results are below the form, as on a phone. */
function isStacked(): boolean {
  return byId("results").offsetLeft === byId("form").offsetLeft;
}
