// Makes each block of TypeScript in a page into code that runs by itself, in the playground.
import ts from "typescript";

const NEEDS_NODE = /from "(?:node:|chess\.js|@grid\/(?:parallel|cluster))|\bprocess\./;

/**
 * The examples in a page of Markdown that need no Node, each with the `line` of its opening fence, from 1, its `code`,
 * and the `input` that the page gives it. Each named block is a file. The others are one program, unless they `areSeparate`.
 */
export function examplesIn(markdown, { areSeparate = false } = {}) {
  const blocks = [...markdown.matchAll(/^```ts(?: \[(\S+)\])?\n(.*?)^```$/gms)].map((match) => ({
    line: markdown.slice(0, match.index).split("\n").length,
    file: match[1],
    body: match[2],
  }));
  const files = blocks.filter(({ file }) => file);
  return blocks
    .filter(({ body }) => !statementsOf(body).every(ts.isImportDeclaration))
    .map(({ line, file, body }) => {
      const earlier = file || areSeparate ? [] : blocks.filter((block) => !block.file && block.line < line);
      const code = withFiles({ file: file ?? "example.ts", body: withEarlier(body, earlier) }, files);
      return { line, code, input: file ? inputFor(file, markdown) : inputParsedBy(body) };
    })
    .filter(({ code }) => !NEEDS_NODE.test(code));
}

function statementsOf(code) {
  return [...ts.createSourceFile("example.ts", code, ts.ScriptTarget.Latest, true).statements];
}

function identifiersIn(node) {
  return ts.isIdentifier(node) ? [node] : node.getChildren().flatMap(identifiersIn);
}

/** The names that a statement adds to its module. */
function namesDeclaredBy(statement) {
  const nodes = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations.map(({ name }) => name)
    : [statement.importClause ?? statement.name ?? []].flat();
  return nodes.flatMap(identifiersIn).map(({ text }) => text);
}

function namesUsedBy(statement) {
  const isMember = (node) => ts.isPropertyAccessExpression(node.parent) && node.parent.name === node;
  return identifiersIn(statement)
    .filter((node) => !isMember(node))
    .map(({ text }) => text);
}

/** The names that a statement declares, or else may change, as `jobs.sort()` does. One that prints or checks sets none. */
function namesSetBy(statement) {
  const [declared, used] = [namesDeclaredBy(statement), namesUsedBy(statement)];
  if (declared.length > 0) return declared;
  return used.includes("console") || used.includes("assertSound") ? [] : used;
}

/** Puts in front of a block the statements that it needs from earlier ones. */
function withEarlier(body, earlier) {
  const wanted = new Set(statementsOf(body).flatMap(namesUsedBy));
  const needed = [];
  for (const statement of earlier.flatMap((block) => statementsOf(block.body)).reverse()) {
    if (!namesSetBy(statement).some((name) => wanted.has(name))) continue;
    needed.unshift(statement.getText());
    for (const name of namesUsedBy(statement)) wanted.add(name);
  }
  return needed.length > 0 ? `${needed.join("\n")}\n\n${body}` : body;
}

/** Puts in front of a file those that it imports. */
function withFiles(main, files) {
  const imported = files.filter(({ file }) => main.body.includes(`"./${file.replace(/ts$/, "js")}"`));
  if (imported.length === 0) return main.body;
  return [...imported, main].map(({ file, body }) => `// @filename: ${file}\n${body}`).join("\n");
}

/** What the page first pipes into a plug-in, as in `echo 64 | grid solve ./coins.ts`. */
function inputFor(file, markdown) {
  const commands = [...markdown.matchAll(/^\$ echo ([\w ]+) \| grid \w+ \.\/(\S+)/gm)];
  return commands.find(([, , plugin]) => plugin === file)?.[1];
}

/** What a block gives to the plug-in that it exports, as in `coins.parse("6", {})`. */
function inputParsedBy(body) {
  return body.match(/^export default (\w+);.*\b\1\.parse\("([\w ]+)"/ms)?.[2];
}
