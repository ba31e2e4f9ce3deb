import { ENDED_SHIFT, EXACT, isEnded, LOWER, UPPER } from "../minimax/bounds.ts";
import type { Guesser } from "../minimax/minimax.ts";
import { findPace } from "../minimax/pace.ts";
import { isChoice, proofWithin } from "../minimax/proofs.ts";
import { noteProof } from "../minimax/report-proof.ts";
import { movesInOrder, type Setting } from "../minimax/setting.ts";
import { Subject } from "../minimax/subject.ts";
import type { TreeNode } from "./tree-node.ts";
import { type MctsOptions, TreeSearch } from "./tree-search.ts";

const PLAYOUTS_WITHOUT_DEADLINE = 100_000;
/** The verdict is renewed each time that the playouts have grown by this part, and by this many for each move. */
const REPORT_SHARE = 1 / 64;

/** Judges the subjects of a setting by a Monte Carlo tree, which may be told of endings that deepening sees. */
export class Sampling<State, Action> implements Guesser<State, Action> {
  hasProven = false;
  readonly watched: readonly Subject<State, Action>[];
  private readonly setting: Setting<State, Action>;
  private readonly tree: TreeSearch<State, Action>;
  private readonly playouts: number;
  /** The root's children in the order of its moves, and the position after each. */
  private readonly children: readonly TreeNode<State, Action>[];
  private readonly positions: readonly Subject<State, Action>[];
  /** The node of each subject. */
  private readonly nodes: readonly TreeNode<State, Action>[];
  /** The score at which each subject's pace was last sought. */
  private readonly paced = new Map<Subject<State, Action>, number>();

  constructor(setting: Setting<State, Action>, options: MctsOptions, memoryShare: number) {
    const { rules, run, subjects } = setting;
    const tree = new TreeSearch(rules, run, options, memoryShare);
    const { root } = tree;
    tree.isEven = subjects[0].ply > 0;
    tree.expand(
      root,
      tree.isEven
        ? subjects.map(({ path }) => path[0])
        : isChoice(rules, root.state)
          ? movesInOrder(setting, subjects[0])
          : undefined,
    );
    this.setting = setting;
    this.tree = tree;
    this.playouts = options.playouts ?? (run.hasDeadline ? Infinity : PLAYOUTS_WITHOUT_DEADLINE);
    this.children = root.turn === "chance" ? [] : [...(root.children ?? [])];
    this.watched = tree.isEven
      ? []
      : this.children.map(({ state, action, step }) => new Subject(state, [action], step));
    this.positions = tree.isEven ? subjects : this.watched;
    this.nodes = tree.isEven ? this.children : [root];
  }

  learn(): void {
    for (const [index, { guess, proof }] of this.positions.entries()) {
      const answer = proof ?? guess;
      if (answer === undefined) continue;
      const [least, most] = [LOWER, UPPER].map(
        (bound) => proof !== undefined || isEnded(answer.proof, bound),
      );
      this.children[index].tighten(
        least ? answer.value : -Infinity,
        most ? answer.value : Infinity,
        answer.height,
      );
    }
    this.tree.root.weight = 0;
    this.report();
  }

  *steps(): Generator<undefined, true | undefined, undefined> {
    const { tree, nodes } = this;
    const { root } = tree;
    let reportAt = 1;
    let open = 0;
    for (;;) {
      while (open < nodes.length && nodes[open].isSolved) open++;
      if (open === nodes.length || root.visits >= this.playouts) break;
      yield* tree.iterate();
      if (root.visits < reportAt) continue;
      this.report();
      yield* this.findPaces();
      reportAt = root.visits + REPORT_SHARE * (root.visits + this.children.length);
    }
    this.report();
    yield* this.findPaces();
    this.hasProven = open === nodes.length;
    return this.hasProven || undefined;
  }

  /** A node's future by its best move, and the line. */
  private judge(node: TreeNode<State, Action>): { future: number; line: Action[] } {
    const line = this.tree.lineFrom(node);
    const future = node.isSolved || line.length === 0 ? node.future : line[0].mean;
    return { future, line: line.map(({ action }) => action) };
  }

  private report(): void {
    const { setting } = this;
    for (const [index, subject] of setting.subjects.entries()) {
      if (subject.proof) continue;
      const node = this.nodes[index];
      const { future, line } = this.judge(node);
      if (node.isSolved) {
        const [action] = line;
        const proof = { value: future, proof: EXACT, height: node.height, action, index: 0, hasTie: true };
        noteProof(setting, subject, {
          ...proof,
          line: line.length > 0 ? { action, rest: undefined } : undefined,
        });
      }
      const isPaced = subject.verdict?.movesLeft !== undefined && this.paced.get(subject) === future;
      if (subject.ply > 0 && node.isSolved) continue;
      if (!isPaced)
        subject.judge({ score: future, proven: false, line, depth: Math.max(1 - subject.ply, line.length) });
    }
    setting.report();
  }

  /** Finds the pace of each subject whose score is that of an ending which its leader can force. */
  private *findPaces(): Generator<undefined, void, undefined> {
    for (const [index, subject] of this.setting.subjects.entries()) {
      const node = this.nodes[index];
      const { future: value, line } = this.judge(node);
      const lead = subject.leadWith(value);
      const isEnding =
        line.length > 0 && lead !== 0 && (lead === LOWER ? node.least : node.most) === node.step + value;
      if (subject.proof || !isEnding || this.paced.get(subject) === value) continue;
      this.paced.set(subject, value);
      const hopeful = (node.children ?? []).filter((child) => child.hoped(node.side) >= node.side * value);
      yield* findPace(this.setting, subject, {
        answer: { value, proof: lead << ENDED_SHIFT, height: node.height, action: line[0] },
        moves: hopeful.toSorted((a, b) => a.index - b.index).map(({ action }) => action),
        // The tree has said which moves are as good. Only an ending at once can tell against one.
        standard: (bound) => proofWithin<State>(0)(EXACT - bound, 0),
        depth: node.height,
        proven: false,
      });
    }
  }
}
