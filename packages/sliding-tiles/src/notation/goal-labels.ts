/** What a heading says of the board below it. A `"goal?"` is a goal only beside a start, and a `"pair"` heads both. */
export type Role = "start" | "goal" | "goal?" | "pair";

const START = /^(?:start|starting|initial|init|begin|source|시작|초기)$/;
const GOAL = /^(?:goal|target|목표)$/;
/** Words that also title a board of a list, or close one. */
const END = /^(?:end|ending|final|finish|desired|solved|destination|최종)$/;
/** Words that change nothing of a label, in prose or in code. */
const FILLER =
  /^(?:the|is|states?|boards?|grid|position|config|configuration|node|matrix|tiles|puzzle|case|test|const|let|var|int|new|np|array|vec|상태)$/;
const WORD = /\p{Lu}?\p{Ll}{2,}|\p{Lu}{2,}|\p{Lo}+/gu;
/** A row's comment is no heading. */
const ROW = /^\P{L}*?(?:\d[^\p{L}\d]+\d|\d{3})/u;
/** `Goal: 31` states a number. */
const STATES_NUMBER = /[:=]\s*\d+\s*$/;
const LONGEST_LABEL = 200;

export function mentionsRole(text: string): boolean {
  return /start|init|begin|source|시작|초기|goal|target|end|final|finish|desired|solved|destination|목표|최종/i.test(
    text,
  );
}

/** `holdsBoard` says that the board starts on this very line. */
export function roleOf(line: string, holdsBoard: boolean): Role | undefined {
  const text = line.slice(0, LONGEST_LABEL).normalize("NFKC");
  if (ROW.test(text) || (!holdsBoard && STATES_NUMBER.test(text))) return undefined;
  const label = holdsBoard ? text.replace(/(?:[:=][^:=]*?\d).*$/, "") : text;
  const words = (label.match(WORD) ?? [])
    .map((word) => word.toLowerCase())
    .filter((word) => !FILLER.test(word));
  const isStart = words.some((word) => START.test(word));
  const isGoal = words.some((word) => GOAL.test(word) || END.test(word));
  if (START.test(words[0]) && words.length === 3 && words[1] === "and" && isGoal) return "pair";
  if (isStart === isGoal) return undefined;
  if (isStart) return "start";
  return words.every((word) => GOAL.test(word)) ? "goal" : "goal?";
}
