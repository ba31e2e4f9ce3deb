import type { OptionValues, TreeNode } from "@grid/puzzle";
import type { Progress, Stats } from "@grid/search";
import type { Scene } from "./scenes/scene.ts";

/** Everything that the form says. */
export interface Settings {
  readonly puzzle: string;
  /** A paste, or the visitor's code. */
  readonly input: string;
  /** Which case of the paste, from 1. */
  readonly caseNumber: number;
  readonly options: OptionValues;
  readonly strategy: string;
  readonly seconds?: number;
  readonly nodes?: number;
}

export type Chore = "preview" | "solve" | "compare" | "check";

export type Request = { readonly chore: Chore; readonly settings: Settings } | { readonly chore: "stop" };

/** A result without its states, which need not survive the journey from the worker. */
export interface Summary {
  readonly strategy: string;
  readonly status: string;
  readonly score?: number;
  readonly bound?: number;
  readonly stoppedBy?: string;
  readonly stats: Stats;
}

export interface Point {
  readonly ms: number;
  readonly score?: number;
  readonly bound?: number;
}

export type Reply =
  | { readonly kind: "scene"; readonly scene: Scene; readonly cases: number }
  | { readonly kind: "progress"; readonly progress: Progress; readonly points: readonly Point[] }
  | { readonly kind: "result"; readonly summary: Summary; readonly points: readonly Point[] }
  | { readonly kind: "tree"; readonly nodes: readonly TreeNode[]; readonly isCutShort: boolean }
  | { readonly kind: "comparison"; readonly rows: readonly Summary[]; readonly total: number }
  | { readonly kind: "findings"; readonly count: number; readonly text: string }
  | { readonly kind: "error"; readonly message: string; readonly line?: number }
  | { readonly kind: "done" };
