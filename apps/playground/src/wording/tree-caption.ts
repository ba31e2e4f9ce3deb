import { formatCount } from "../dom.ts";
import type { Tree } from "../messages.ts";

/** Says what a drawn tree holds, and what it leaves out. */
export function captionOfTree({ nodes, isCutShort, passes, stats, cutAfter }: Tree): string {
  const cuts = nodes.filter(({ cut, isOnPlan }) => cut && !isOnPlan).length;
  const drawn = `${formatCount(nodes.length)} states, with ${formatCount(cuts)} cut.`;
  // Each pass has a start, which no move generates. A move that is cut before it is made is drawn too.
  const met = stats.generated + Math.max(1, passes);
  const isWhole = !isCutShort && passes <= 1 && nodes.length >= met && cuts === stats.pruned;
  const made = met > nodes.length ? `met ${formatCount(met)} and ` : "";
  const sentences = [
    isWhole
      ? `All ${drawn}`
      : `Drawn here: ${drawn} The whole search ${made}cut ${formatCount(stats.pruned)}.`,
    passes > 1 && `It made ${formatCount(passes)} passes, and this is the last.`,
    isCutShort && "It is large, so these are its first states and the best plan.",
    cutAfter !== undefined && `Only the plan's first ${formatCount(cutAfter)} moves are drawn.`,
    "Each state shows its move and score.",
  ];
  return sentences.filter(Boolean).join(" ");
}
