import type { Game } from "@grid/play";
import { defineProblem } from "@grid/search";
import type { Task } from "../../messages.ts";
import { faultOf } from "../fault.ts";
import { checkOwnGame } from "../tasks/check.ts";
import type { Context } from "../tasks/context.ts";
import { performOnProblem } from "../tasks/index.ts";
import { redirectConsole } from "./console.ts";
import { loadExport } from "./load-export.ts";
import { OutputLimiter } from "./output-limiter.ts";
import { Program } from "./program.ts";
import { warningOfUnknownMembers } from "./unknown-members.ts";

/** Enough frames to reach the visitor's line from deep within the engine. */
const STACK_FRAMES = 100;

function isGame(subject: object): subject is Game<unknown, unknown> {
  return "turn" in subject && typeof subject.turn === "function";
}

async function performOnExport(exported: unknown, task: Task, context: Context): Promise<void> {
  const { outline, ...loaded } = loadExport(exported, context);
  const search = { ...context, ...loaded };
  const warning = warningOfUnknownMembers(loaded.problem, isGame(loaded.problem) ? "game" : "problem");
  if (warning) context.send({ kind: "warning", text: warning });
  if (!isGame(loaded.problem)) return performOnProblem(task, search);
  context.send({ kind: "game" });
  if (task === "check") return checkOwnGame(search, loaded.problem);
  if (task === "compare")
    throw new Error(
      "Compare ranks strategies by their plans, so it expected a problem, but found a game. Choose a Strategy and press Solve to try each.",
    );
  const { findBestMove } = await import("../tasks/best-move.ts");
  return findBestMove(search, loaded.problem, outline);
}

async function finishScript(task: Task): Promise<void> {
  if (task !== "solve")
    throw new Error(
      `expected a problem to ${task}, as in export default defineProblem({ … }), found no default export`,
    );
  // What the script left to do at once is still part of it.
  await new Promise((resolve) => setTimeout(resolve));
}

/** Runs the visitor's code, and then performs the task on what it exports. */
export async function performOwn(task: Task, context: Context): Promise<void> {
  const { settings, send } = context;
  const program = new Program();
  const output = new OutputLimiter(send);
  let hasFailed = false;
  const fail = async (error: unknown): Promise<void> => {
    output.flush();
    if (hasFailed) return;
    hasFailed = true;
    send({ kind: "error", fault: faultOf(await program.place(error)) });
  };
  const catchStray = (event: Event, error: unknown): void => {
    event.preventDefault();
    void fail(error);
  };
  addEventListener("error", (event) => catchStray(event, event.error));
  addEventListener("unhandledrejection", (event) => catchStray(event, event.reason));
  redirectConsole((message) => output.write(message));
  Object.assign(Error, { stackTraceLimit: STACK_FRAMES });
  // Code in links of format 1 may use it with no import.
  Object.assign(globalThis, { defineProblem });

  try {
    const exported = await program.run(settings.code);
    await (exported === undefined ? finishScript(task) : performOnExport(exported, task, context));
    output.flush();
    if (exported === undefined && !hasFailed) send({ kind: "script-ended" });
  } catch (error) {
    await fail(error);
  }
}
