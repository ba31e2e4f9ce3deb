import type { GameRun, GameStrategy, Rules, Verdict } from "../strategy.ts";
import { reportProof } from "./report-proof.ts";
import type { Setting } from "./setting.ts";
import { Subject } from "./subject.ts";
import { TranspositionTable } from "./transposition-table.ts";

type Steps = Generator<undefined, void, undefined>;

/** A strategy's `search` and `rank`, from a search that judges and proves the subjects of a setting. */
export function searchesOf(
  search: (setting: Setting<unknown, unknown>) => Generator<undefined, unknown, undefined>,
  onChance?: () => void,
): Required<Pick<GameStrategy, "search" | "rank">> {
  function* judge(
    rules: Rules<unknown, unknown>,
    run: GameRun<unknown>,
    subjects: readonly Subject<unknown, unknown>[],
    tell: (verdicts: readonly Verdict<unknown>[]) => void,
  ): Steps {
    const table = run.kept(TranspositionTable);
    const report = (): void => {
      const verdicts = subjects.map(({ verdict }) => verdict);
      if (verdicts.every((verdict) => verdict !== undefined)) tell(verdicts);
    };
    const setting = { rules, run, table, subjects, report, hasChance: false, repeats: false, onChance };
    table.begin(run.memory);
    yield* search(setting);
    for (const subject of subjects) if (subject.proof) yield* reportProof(setting, subject, subject.proof);
  }
  return {
    search: (rules, run) =>
      judge(rules, run, [new Subject(rules.initial, [], 0)], ([verdict]) => run.report(verdict)),
    rank: (rules, run, { moves, report }) =>
      judge(
        rules,
        run,
        moves.map((action) => Subject.after(rules, action)),
        report,
      ),
  };
}
