import type { Problem } from "@grid/search";
import { readColumns, readData } from "../inputs.ts";
import { salbp } from "./salbp.ts";
import { sop } from "./sop.ts";
import { talent } from "./talent.ts";
import { tardiness } from "./tardiness.ts";
import { tsptw } from "./tsptw.ts";

/** A published instance, and what RPID did with it on the reference machine. A search with no proof has no figures. */
export interface Instance {
  readonly family: string;
  readonly file: string;
  readonly optimum: number;
  readonly aStarExpanded?: number;
  readonly aStarSeconds?: number;
  /** Of its complete anytime beam search. */
  readonly cabsSeconds?: number;
  readonly cabsScore?: number;
  problem(): Problem<unknown, unknown>;
}

export const RESULTS = "data/optimization/results.tsv";

const MODELS: Readonly<Record<string, (text: string) => Problem<unknown, unknown>>> = {
  tsptw,
  salbp,
  sop,
  talent,
  tardiness,
};

export function instances(): Instance[] {
  const columns = readColumns(RESULTS);
  return columns.file.map((file, index) => {
    const family = columns.family[index];
    const figure = (name: string): number | undefined =>
      columns[name][index] ? Number(columns[name][index]) : undefined;
    return {
      family,
      file,
      optimum: Number(columns.optimum[index]),
      aStarExpanded: figure("a_star_expanded"),
      aStarSeconds: figure("a_star_seconds"),
      cabsSeconds: figure("cabs_seconds"),
      cabsScore: figure("cabs_score"),
      problem: () => MODELS[family](readData(`data/optimization/${family}/${file}`)),
    };
  });
}
