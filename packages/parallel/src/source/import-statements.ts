// Finds imports in a text that no parser at hand accepts. One in a comment counts too: a file too many can only keep
// a worker from a job, while a file too few could let it search by other rules.

const DECLARATION = /\b(?:from|import)\s*("[^"\n]*"|'[^'\n]*')/g;
/** Its argument may be a pattern, with one level of calls inside. */
const CALL = /\b(?:import|require)\s*\((?:[^()]|\([^()]*\))*\)/g;
/** A `require` from `createRequire` can have any name. */
const ANY_CALL_WITH_PATH = /\(\s*("\.\.?\/[^"\n]*"|'\.\.?\/[^'\n]*')\s*\)/g;

/** Whatever looks like an import, each as a statement that can be parsed alone. */
export function importStatementsIn(text: string): string[] {
  const byHand = text.includes("createRequire") ? [...text.matchAll(ANY_CALL_WITH_PATH)] : [];
  return [
    ...[...text.matchAll(DECLARATION)].map(([, name]) => `import ${name}`),
    ...(text.match(CALL) ?? []),
    ...byHand.map(([, path]) => `require(${path})`),
  ];
}
