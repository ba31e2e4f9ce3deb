import { openSync, writeFileSync } from "node:fs";
import { type Puzzle, printable, type TreeNode, TreeRecorder } from "@grid/puzzle";
import type { Problem, TraceEvent } from "@grid/search";
import { Failure } from "../failure.ts";
import { reasonOf } from "../input/read-input.ts";
import { note } from "../terminal/output.ts";
import type { AnyResult } from "./verdict.ts";

/** Graphviz takes minutes to lay out much more than this. */
const MOST_NODES = 2000;

export interface TraceFile {
  onTrace(event: TraceEvent<unknown>): void;
  write(puzzle: Puzzle, problem: Problem<unknown, unknown>, result: AnyResult): void;
}

function quoted(text: string): string {
  return `"${printable(text).replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")}"`;
}

function toDot(nodes: readonly TreeNode[]): string {
  const lines = nodes.flatMap(({ parent, action, score, cut, isOnPlan }, id) => {
    const style = isOnPlan ? ", color=forestgreen, penwidth=3" : cut ? ", color=firebrick, style=dashed" : "";
    const node = `  n${id} [label=${quoted(cut ? `${score}, cut: ${cut}` : String(score))}${style}];`;
    return parent < 0 ? [node] : [node, `  n${parent} -> n${id} [label=${quoted(action)}${style}];`];
  });
  return ["digraph search {", "  rankdir=LR;", "  node [shape=box];", ...lines, "}", ""].join("\n");
}

/** Opens the file at once, so that a bad path does not cost a search. */
export function openTrace(file: string): TraceFile {
  let descriptor: number;
  try {
    descriptor = openSync(file, "w");
  } catch (error) {
    throw new Failure(`cannot write ${file}: ${reasonOf(error)}`);
  }
  const recorder = new TreeRecorder(MOST_NODES);
  return {
    onTrace: (event) => recorder.record(event),
    write(puzzle, problem, result) {
      writeFileSync(
        descriptor,
        toDot(recorder.tree(puzzle, problem, "actions" in result ? result.actions : undefined)),
      );
      if (recorder.isCutShort)
        note(`${file} holds the first ${MOST_NODES} states of the search, and the best plan`);
    },
  };
}
