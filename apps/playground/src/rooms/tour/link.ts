import { oneOf, wholeNumber } from "../frame/checks.ts";

// The fields of the room's address: #/tour?v=1&towns=60&map=1
// A link holds only the seed, so a change to the maps of `randomTowns` needs a new format.
const FORMAT = "1";

export const SIZES = { 20: 20, 40: 40, 60: 60, 80: 80 };

export interface MapName {
  readonly size: number;
  readonly seed: number;
}

export function writeLink({ size, seed }: MapName): URLSearchParams {
  return new URLSearchParams({ v: FORMAT, towns: String(size), map: String(seed) });
}

/** It throws on a link that it cannot read. */
export function readLink(fields: URLSearchParams): MapName | undefined {
  if (String(fields) === "") return undefined;
  const format = fields.get("v") ?? "no format";
  if (format !== FORMAT) throw new Error(`expected a link in format ${FORMAT}, found ${format}`);
  const field = (name: string): number | string => {
    const text = fields.get(name) ?? "";
    return /^\d+$/.test(text) ? Number(text) : `${name}="${text}"`;
  };
  return { size: oneOf(Object.values(SIZES), field("towns")), seed: wholeNumber(field("map")) };
}
