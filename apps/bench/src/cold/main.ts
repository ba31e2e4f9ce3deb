// Solves one draft in one way, and prints what that took as JSON.
import { solve } from "@grid/search";
import { DRAFTS } from "./drafts.ts";
import { leanSearch } from "./lean-search.ts";

export type Way = "grid" | "hand" | "lean";

export interface Cost {
  readonly score?: number;
  readonly ms: number;
  readonly peak: number;
}

const { problem, byHand } = DRAFTS[Number(process.argv[2])];
const WAYS: Record<Way, () => number | undefined> = {
  grid() {
    const result = solve(problem);
    return "score" in result ? result.score : undefined;
  },
  hand: byHand,
  lean: () => leanSearch(problem),
};

const before = process.cpuUsage();
const score = WAYS[process.argv[3] as Way]();
const { user, system } = process.cpuUsage(before);
const cost: Cost = { score, ms: (user + system) / 1000, peak: process.resourceUsage().maxRSS };
console.log(JSON.stringify(cost));
