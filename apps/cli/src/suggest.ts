import { distance } from "fastest-levenshtein";

/** The end of a message about a name that is not among the choices. */
export function suggest(name: string, choices: readonly string[]): string {
  const typed = name.toLowerCase();
  const gap = (choice: string): number =>
    typed.length > 2 && choice.includes(typed) ? 1 : distance(typed, choice);
  const [nearest] = choices.toSorted((a, b) => gap(a) - gap(b));
  const hint =
    nearest !== undefined && gap(nearest) <= Math.max(2, nearest.length / 3)
      ? `Did you mean ${nearest}? `
      : "";
  return `${hint}The choices are ${choices.join(", ")}.`;
}
