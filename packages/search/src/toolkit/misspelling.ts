/** For each real name, the others that people write for it. */
export type Misspellings = Readonly<Record<string, readonly string[]>>;

const told = new Set<string>();

/**
 * Warns of each name that was surely meant as another, which is absent. Without types, it would be ignored in silence.
 * `kind` is what the names are, such as `"option"`. A process gives each warning once.
 */
export function warnOfMisspellings(given: object, kind: string, misspellings: Misspellings): void {
  for (const [real, others] of Object.entries(misspellings)) {
    const found = others.find((name) => name in given);
    if (found === undefined || Reflect.get(given, real) !== undefined) continue;
    const warning = `Grid ignores the ${kind} "${found}". Did you mean ${real}?`;
    if (!told.has(warning)) console.warn(warning);
    told.add(warning);
  }
}
