import type { TreeNode } from "@grid/puzzle";
import type { Outcome, Progress, Stats, StopReason } from "@grid/search";
import type { Outline } from "./outline.ts";
import type { Scene } from "./scenes/scene.ts";
import type { Settings } from "./settings.ts";

export type Task = "preview" | "solve" | "compare" | "check";

/** Any request stops the task before it. */
export type Request = { readonly id: number; readonly task: Task; readonly settings: Settings } | "stop";

/** A result without its states, which need not survive the journey from the worker. */
export interface Summary extends Outcome {
  readonly objective: "minimize" | "maximize";
  readonly status: "optimal" | "feasible" | "infeasible" | "unknown";
  readonly score?: number;
}

/** The same for a game's best move. */
export interface MoveSummary {
  /** Absent if the game is over, or chance moves. */
  readonly move?: string;
  readonly score: number;
  readonly proven: boolean;
  readonly depth: number;
  readonly strategy: string;
  readonly stoppedBy?: StopReason;
  readonly stats: Stats;
}

export interface Standings {
  readonly rows: readonly Summary[];
  /** A proof, and a row that contradicts it. */
  readonly conflict?: readonly Summary[];
}

export interface Point {
  readonly ms: number;
  readonly score?: number;
  readonly bound?: number;
}

/** The part of a search that is drawn, and what is needed to say how much is left out. */
export interface Tree {
  readonly nodes: readonly TreeNode[];
  readonly isCutShort: boolean;
  /** How often the search began at the start. */
  readonly passes: number;
  readonly stats: Stats;
  /** The last move drawn, of a plan that is too long to draw whole. */
  readonly cutAfter?: number;
}

export interface Fault {
  readonly message: string;
  readonly place?: { readonly source: "input" | "code"; readonly line: number };
}

/** What the visitor's code printed: the first lines come once each, and the last ones replace those sent before. */
export type Output =
  | { readonly kind: "output"; readonly text: string }
  | { readonly kind: "last-output"; readonly skipped: number; readonly text: string };

export type Reply =
  | Output
  | { readonly kind: "outline"; readonly outline: Outline }
  | { readonly kind: "cases"; readonly count: number }
  | { readonly kind: "notes"; readonly notes: readonly string[] }
  | { readonly kind: "warning"; readonly text: string }
  | { readonly kind: "start"; readonly scene: Scene }
  | { readonly kind: "plan"; readonly scene: Scene }
  | { readonly kind: "progress"; readonly progress: Progress; readonly points: readonly Point[] }
  | { readonly kind: "result"; readonly summary: Summary; readonly points: readonly Point[] }
  | { readonly kind: "move"; readonly summary: MoveSummary; readonly isFinal: boolean }
  | { readonly kind: "tree"; readonly tree: Tree }
  | ({ readonly kind: "comparison"; readonly total: number } & Standings)
  | { readonly kind: "findings"; readonly count: number; readonly text: string }
  | { readonly kind: "game" }
  | { readonly kind: "script-ended" }
  | { readonly kind: "error"; readonly fault: Fault }
  | { readonly kind: "done" };

export type Send = (reply: Reply) => void;
