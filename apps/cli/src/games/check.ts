import { bestMove, type GameStrategy } from "@grid/play";
import { nameAction, type Puzzle, problemOf } from "@grid/puzzle";
import { checkGame, type Finding, scoresAgree } from "@grid/testkit";
import {
  type CheckCall,
  type Checked,
  checkOptionsOf,
  EXAMPLE_NODE_LIMIT,
  type Subject,
} from "../commands/check-subjects.ts";
import { describeStop } from "../commands/verdict.ts";
import { Failure } from "../failure.ts";
import { type AnyGame, isGame } from "../puzzles/is-game.ts";
import { host } from "../puzzles/load-puzzle.ts";
import { note } from "../terminal/output.ts";
import { nameLine, prepare } from "./line.ts";
import { demandGame } from "./refusals.ts";
import { ownStrategiesOf } from "./strategies.ts";

const STRATEGY_NODE_LIMIT = 100_000;

function checkStatedScore({ flags }: CheckCall, game: AnyGame, stated: number, title: string): Finding[] {
  const { score, proven, line, stoppedBy } = bestMove(game, {
    nodeLimit: EXAMPLE_NODE_LIMIT,
    memoryLimitBytes: flags.memory,
  });
  if (!proven)
    note(
      `the score of ${title} is not confirmed: ${stoppedBy ? describeStop(stoppedBy) : "there is no proof"}`,
    );
  if (!proven || scoresAgree(score, stated)) return [];
  const message = `it states the score ${stated}, but the search proves ${score}`;
  return [{ method: "examples", message, actions: line, values: [stated, score] }];
}

/** Its line must be legal, and its proof right. Returns nothing if it does not fit the game. */
function checkOwnStrategy(
  { puzzle, flags }: CheckCall,
  game: AnyGame,
  strategy: GameStrategy,
  bestScore: number | undefined,
): Finding[] | undefined {
  const method = strategy.name;
  try {
    const move = bestMove(game, { strategy, nodeLimit: STRATEGY_NODE_LIMIT, memoryLimitBytes: flags.memory });
    nameLine(puzzle, game, move);
    if (!move.proven || bestScore === undefined || scoresAgree(move.score, bestScore)) return [];
    const message = `it claims a proof of the score ${move.score}, but best play scores ${bestScore}`;
    return [{ method, message, actions: move.line, values: [move.score, bestScore] }];
  } catch (error) {
    if (error instanceof Error && error.name === "MisfitError") return undefined;
    if (!(error instanceof Failure)) throw error;
    return [{ method, message: error.message, actions: [], values: ["a legal move", "none"] }];
  }
}

/** The last move is not made, since it may be the one that fails. */
function nameWay(plugin: Puzzle, game: AnyGame, actions: readonly unknown[]): string[] {
  if (actions.length > 0) prepare(game);
  let state = game.initial;
  return actions.map((action, index) => {
    if (index > 0) state = game.apply(state, actions[index - 1]);
    return nameAction(plugin, action, state);
  });
}

/** `parse` gives the subject's game afresh. */
export function checkGameSubject(
  call: CheckCall,
  subject: Subject,
  game: AnyGame,
  parse: () => unknown,
): Checked {
  const fresh = (): AnyGame => demandGame(parse());
  const report = checkGame(game, checkOptionsOf(call.flags, subject));
  const findings = [...report.findings];
  const strategies: string[] = [];
  if (findings.length === 0) {
    if (subject.score !== undefined)
      findings.push(...checkStatedScore(call, fresh(), subject.score, subject.title));
    for (const strategy of ownStrategiesOf(call.puzzle)) {
      const faults = checkOwnStrategy(call, fresh(), strategy, report.bestScore);
      findings.push(...(faults ?? []));
      if (faults) strategies.push(strategy.name);
    }
  }
  return {
    findings,
    coverage: report.coverage,
    strategies,
    nameWay: (way) => nameWay(call.puzzle, fresh(), way),
  };
}

/** `grid play` starts from an empty text. */
export function checkOpening({ puzzle, options }: CheckCall): Finding<string> | undefined {
  let found = "gives no game";
  try {
    if (isGame(problemOf(puzzle, { text: "", line: 1 }, options, host))) return undefined;
  } catch (error) {
    found = `fails (${error instanceof Error ? error.message : String(error)})`;
  }
  const message = `an empty text must give the opening position, but it ${found}`;
  return { method: "parse", message, actions: [], values: ["a game", found] };
}
