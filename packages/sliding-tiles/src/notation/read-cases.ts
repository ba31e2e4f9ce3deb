import { type Case, InputError } from "@grid/puzzle";
import { type Board, shapeOf, writeBoard } from "../format.ts";
import { mentionsRole, type Role, roleOf } from "./goal-labels.ts";
import { LINE_BREAK, splitBoards } from "./read-boards.ts";

/** A board, and the goal that its text states. */
export interface Task {
  readonly board: Board;
  readonly goal?: Board;
}

const START = "Start\n";
const GOAL = "Goal\n";

function boardOf(exact: string): Board {
  const rows = exact
    .trimEnd()
    .split("\n")
    .map((row) => row.split(" ").map(Number));
  return { columns: rows[0].length, tiles: rows.flat() };
}

/** A case in the exact format. */
export function writeCase({ board, goal }: Task): string {
  return goal ? START + writeBoard(board) + GOAL + writeBoard(goal) : writeBoard(board);
}

/** For each board, the last label since the board before. */
function findRoles(text: string, boards: readonly Case[]): (Role | undefined)[] {
  const lines = text.split(LINE_BREAK);
  return boards.map(({ line }, at) =>
    lines
      .slice(boards[at - 1]?.line ?? 0, line)
      .map((above, index, { length }) => roleOf(above, index === length - 1))
      .findLast((role) => role !== undefined),
  );
}

function join(start: Case, goal: Case): Case {
  const task = { board: boardOf(start.text), goal: boardOf(goal.text) };
  const [shape, found] = [task.board, task.goal].map(shapeOf);
  if (shape !== found)
    throw new InputError({
      line: goal.line,
      expected: `a goal of ${shape}, as the board in line ${start.line} is`,
      found,
    });
  const answer = start.answer ?? goal.answer;
  if (goal.answer !== undefined && goal.answer !== answer)
    throw new InputError({
      line: goal.line,
      expected: "one answer for a start and its goal",
      found: `${answer} and ${goal.answer}`,
    });
  return { text: writeCase(task), line: start.line, ...(answer !== undefined && { answer }) };
}

/** Each goal holds for the boards below it, up to the next goal. */
function joinGoalsAbove(boards: readonly Case[], isGoal: readonly boolean[]): Case[] {
  let [goal] = boards;
  return boards.flatMap((board, at) => {
    if (!isGoal[at]) return join(board, goal);
    if (isGoal[at + 1] !== false)
      throw new InputError({
        line: board.line,
        expected: "a start below this goal, since the first goal is above its start",
        found: "none",
      });
    goal = { text: board.text, line: board.line };
    return [];
  });
}

/** Each board has its own goal below it. */
function joinGoalsBelow(boards: readonly Case[], isGoal: readonly boolean[]): Case[] {
  return boards.flatMap((board, at) => {
    const { line } = board;
    if (at % 2 === 1) return [];
    if (isGoal[at]) throw new InputError({ line, expected: "a start", found: "a second goal" });
    if (isGoal[at + 1]) return join(board, boards[at + 1]);
    throw new InputError({
      line,
      expected: "a goal below this board too",
      found: "none; to share one goal, put it first",
    });
  });
}

/** Cuts a paste into its cases, each in the exact format. A board that is labelled as a goal is no case of its own. */
export function splitCases(text: string): Case[] {
  const boards = splitBoards(text);
  const roles = mentionsRole(text) ? findRoles(text, boards) : [];
  const isGoal = roles.map(
    (role, at) =>
      roles[at - 1] === "pair" ||
      role === "goal" ||
      (role === "goal?" && roles[at === 0 ? 1 : at - 1] === "start"),
  );
  // Goals alone are boards to solve. An only start keeps its label, so that its missing goal can be noted.
  const start = roles.indexOf("start") === roles.lastIndexOf("start") ? roles.indexOf("start") : -1;
  if (!isGoal.includes(true) || !isGoal.includes(false))
    return boards.map((board, at) => (at === start ? { ...board, text: START + board.text } : board));
  return isGoal[0] ? joinGoalsAbove(boards, isGoal) : joinGoalsBelow(boards, isGoal);
}

/** Reads the one case of a paste. */
export function readCase(text: string): Task & { readonly lacksGoal: boolean } {
  const [first, second] = splitCases(text);
  if (second) throw new InputError({ line: second.line, expected: "one case", found: "a second" });
  const [board, goal] = first.text.replace(START, "").split(GOAL).map(boardOf);
  return { board, goal, lacksGoal: goal === undefined && first.text.startsWith(START) };
}
