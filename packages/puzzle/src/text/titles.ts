import { isColumnName } from "./column-names.ts";
import { hasQuantity } from "./numbering.ts";

// `Level 5` and `Capacity 50` have one form, so only their words tell a title from a value.
const NUMBERED_PART =
  /(?<!\p{L})(?:day|week|level|stage|round|board|grid|map|maze|game|input) ?#?\d+(?:[-.]\d+)?(?: of \d+)?(?![\d\p{L}])/giu;
const QUANTITY =
  /^(?:budget|limit|target|goal|total|sum|number|max(?:imum)?|min(?:imum)?|top|seed|depth|speed|radius|is|are|[ck]apa[cz]i\p{L}+)$|용량|무게|개수|容量|重量/iu;
const CAPITALISED = /^[^\p{L}\d]*[\p{Lu}\p{Lo}]/u;
/** A number with a sign, a unit or another number beside it, or after a plural: `Coins 5` is a count. */
const MEASURE = /\s[-+]\d|\d[\s,;|/]+[-+.\d]|\d ?[\p{Ll}%]|[^s\P{L}]s\s+\d/u;
const VALUE = /[:=]\P{L}*\d/u;

/** Whether words with a number in them, found above the data, are its title. */
export function isTitle(text: string): boolean {
  if (VALUE.test(text)) return false;
  const rest = text.replace(NUMBERED_PART, " ");
  if (!hasQuantity(rest)) return true;
  const words = rest.match(/\p{L}+/gu) ?? [];
  const namesQuantity = words.some((word) => isColumnName(word) || QUANTITY.test(word));
  return CAPITALISED.test(rest) && !namesQuantity && !MEASURE.test(text);
}
