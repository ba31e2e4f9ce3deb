import { byId, formatScore, html } from "../dom.ts";
import type { Reply, Task } from "../messages.ts";
import type { Scene } from "../scenes/scene.ts";
import { isSame, isSameCase, OWN, type Settings } from "../settings.ts";
import { Chart } from "../views/chart.ts";
import { drawComparison } from "../views/comparison.ts";
import { clearOutput, showOutput } from "../views/output.ts";
import { Player } from "../views/player.ts";
import { showStatus } from "../views/status.ts";
import { showView } from "../views/tabs.ts";
import { drawTree } from "../views/tree.ts";
import { statusOfComparison } from "../wording/advice.ts";
import {
  outOfDate,
  type Status,
  statusOfFault,
  statusOfFindings,
  statusOfMove,
  statusOfProgress,
  statusOfResult,
  withProviso,
} from "../wording/statuses.ts";
import { Transcripts, withReply } from "./transcripts.ts";
import { Watchdog } from "./watchdog.ts";

const READY: Status = { headline: "Ready" };
const STUCK: Status = {
  headline: "Seems stuck…",
  meaning:
    "The code has not answered for some time, so it seems stuck in an endless loop or a long task. Stop ends it.",
  tone: "unproven",
};
const FINISHED: Status = { headline: "Finished", meaning: "The script ran to its end." };
const FINISHED_SILENTLY: Status = {
  headline: "Finished",
  meaning:
    "The script ran to its end, and printed nothing. To see a plan here, make a problem its default export.",
};
const NO_PLAN: Scene = { frames: [{ caption: "The states of the best plan will appear here." }] };

/** A task that the visitor asked for, with what it has said so far. */
interface Run {
  readonly settings: Settings;
  status: Status;
  /** They stay beside every status. */
  readonly warnings: string[];
  replies: readonly Reply[];
  scene?: Scene;
  bestSoFar?: number;
  hasPrinted?: boolean;
  seemsStuck?: boolean;
  /** Whether the worker has finished the task. */
  isDone?: boolean;
  /** Whether `status` is its last word. */
  hasEnded: boolean;
}

/** The right of the page. It knows which settings its result belongs to, and says so once they differ. */
export class Results {
  private readonly player = new Player();
  private readonly chart = new Chart();
  private readonly watchdog = new Watchdog(() => this.sayStuck());
  private readonly transcripts = new Transcripts();
  private settings: Settings | undefined = undefined;
  private run: Run | undefined = undefined;
  /** What to say of settings that have not been run. */
  private refusal: Status | undefined = undefined;

  /** Takes the form's settings, whenever they change. */
  follow(settings: Settings): void {
    const last = this.settings;
    this.settings = settings;
    if (settings.puzzle !== last?.puzzle) this.clear();
    else if (!isSameCase(settings, last)) this.refusal = undefined;
    this.render();
  }

  /** Shows the result that these settings had before, if it was kept. */
  recall(settings: Settings): void {
    const replies = this.transcripts.find(settings)?.replies;
    if (!replies) return;
    this.clear();
    const run: Run = { settings, status: READY, warnings: [], replies, hasEnded: false };
    for (const reply of replies) run.status = this.show(reply, run) ?? run.status;
    this.run = run;
    this.player.pause();
    if (replies.at(-1)?.kind === "comparison") showView("table");
    this.render();
  }

  /** Shows the start of the form's case, or its plan if that is known. */
  preview(scene: Scene): void {
    const { run, settings } = this;
    this.player.open((run && settings && isSameCase(run.settings, settings) && run.scene) || scene);
  }

  /** Says that the form's case cannot be read. */
  refuse(status: Status): void {
    this.refusal = status;
    this.player.open({ frames: [] });
    this.render();
  }

  begin(task: Task, settings: Settings): void {
    const isOwn = settings.puzzle === OWN;
    // Code may do something else each time that it runs.
    const kept = !isOwn && this.run && isSame(this.run.settings, settings) ? this.run : undefined;
    if (!kept) this.clearViews();
    if (isOwn) this.player.open(NO_PLAN);
    this.refusal = undefined;
    this.run = {
      settings,
      status: { headline: isOwn ? "Running…" : task === "compare" ? "Comparing…" : "Searching…" },
      warnings: [],
      // Solve and Compare each leave the other's views as they are.
      replies: kept?.replies.filter(({ kind }) => (kind === "comparison") !== (task === "compare")) ?? [],
      scene: task === "compare" ? kept?.scene : undefined,
      hasEnded: false,
    };
    if (isOwn) this.watchdog.watch(task === "check" ? undefined : settings.seconds);
    else this.watchdog.rest();
    if (task === "compare") showView("table");
    else if (task === "check" || byId("tree").hidden) showView("plan");
    this.render();
  }

  receive(reply: Reply): void {
    if (!this.run) return;
    this.record(reply, this.run);
    const status = this.show(reply, this.run);
    const { puzzle, seconds } = this.run.settings;
    // Output is a sign of life, but no excuse for outliving a time limit.
    if (!status && seconds !== undefined) return;
    // Each strategy of a comparison has the time limit anew.
    if (reply.kind === "comparison" && puzzle === OWN) this.watchdog.watch(seconds);
    else this.watchdog.reassure();
    if (!status && !this.run.seemsStuck) return;
    this.run.status = status ?? this.run.status;
    this.run.seemsStuck = false;
    this.render();
  }

  /** Says that the task was ended before its last word. */
  interrupt(meaning: string): void {
    this.player.pause();
    if (!this.run || this.run.hasEnded) return;
    const { bestSoFar, status } = this.run;
    const best = bestSoFar === undefined ? "" : ` Its best score was ${formatScore(bestSoFar)}, not proven.`;
    this.run.status = { headline: "Stopped", meaning: meaning + best, work: status.work, tone: "unproven" };
    this.run.hasEnded = true;
    this.render();
  }

  private record(reply: Reply, run: Run): void {
    if (reply.kind === "done") run.isDone = true;
    else run.replies = withReply(run.replies, reply);
    const { settings, replies } = run;
    // A script's timers may still print, or throw, once it is done.
    if (reply.kind === "error") this.transcripts.forget(settings);
    else if (run.isDone && run.hasEnded) this.transcripts.save({ settings, replies });
  }

  private sayStuck(): void {
    if (!this.run || this.run.hasEnded) return;
    this.run.seemsStuck = true;
    this.render();
  }

  private show(reply: Reply, run: Run): Status | undefined {
    const qualify = (status: Status): Status =>
      run.settings.puzzle === OWN ? withProviso(status, reply.kind === "move" ? "game" : "problem") : status;
    switch (reply.kind) {
      case "output":
      case "last-output":
        showOutput(reply);
        run.hasPrinted = true;
        // A timer may print after the end.
        return run.status === FINISHED_SILENTLY ? FINISHED : undefined;
      case "warning":
        run.warnings.push(reply.text);
        return run.status;
      case "plan":
        run.scene = reply.scene;
        this.player.open(reply.scene);
        if (!matchMedia("(prefers-reduced-motion: reduce)").matches) this.player.play();
        return undefined;
      case "game":
        byId("tree").replaceChildren(
          html("p", { class: "hint" }, "A game has no search tree here. Plan shows the best line of play."),
        );
        byId("table").replaceChildren(
          html(
            "p",
            { class: "hint" },
            "Compare is for problems. For a game, choose a Strategy and press Solve.",
          ),
        );
        return undefined;
      case "tree":
        return void drawTree(reply.tree);
      case "progress":
        run.bestSoFar = reply.progress.score;
        this.chart.draw(reply.points);
        return statusOfProgress(reply.progress);
      case "result":
        run.hasEnded = true;
        this.chart.draw(reply.points);
        return qualify(statusOfResult(reply.summary));
      case "move":
        run.hasEnded = reply.isFinal;
        return qualify(statusOfMove(reply.summary, reply.isFinal));
      case "comparison":
        run.hasEnded = reply.rows.length === reply.total;
        drawComparison(reply);
        return qualify(statusOfComparison(reply, reply.total));
      case "findings":
        run.hasEnded = true;
        this.player.open({ frames: [{ caption: "", picture: reply.text }] });
        return statusOfFindings(reply.count);
      case "script-ended":
        run.hasEnded = true;
        byId("views").hidden = true;
        return run.hasPrinted ? FINISHED : FINISHED_SILENTLY;
      case "error":
        run.hasEnded = true;
        this.player.open({ frames: [] });
        return statusOfFault(reply.fault);
      default:
        return undefined;
    }
  }

  private render(): void {
    const { run, settings, refusal } = this;
    const isStale = run !== undefined && settings !== undefined && !isSame(run.settings, settings);
    const isPlanStale = isStale && (settings.puzzle === OWN || isSameCase(run.settings, settings));
    byId("results").classList.toggle("is-stale", isStale);
    byId("plan").classList.toggle("is-stale", isPlanStale);
    const said = run?.seemsStuck && !run.hasEnded ? STUCK : (run?.status ?? READY);
    const status = { ...said, hints: [...(run?.warnings ?? []), ...(said.hints ?? [])] };
    showStatus(refusal ?? (isStale && run.hasEnded ? outOfDate(status) : status));
  }

  private clear(): void {
    this.run = undefined;
    this.refusal = undefined;
    this.clearViews();
    showView("plan");
    this.player.open(this.settings?.puzzle === OWN ? NO_PLAN : { frames: [] });
  }

  private clearViews(): void {
    byId("views").hidden = false;
    this.chart.draw([]);
    drawTree();
    drawComparison({ rows: [] });
    clearOutput();
  }
}
