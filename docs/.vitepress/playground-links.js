import { readFileSync } from "node:fs";
import { linkToCode } from "../../apps/playground/src/links/code-link.ts";
import { examplesIn } from "../../scripts/manual-examples.js";

const EXAMPLE_FILE = /^docs\/examples\/[\w-]+\.ts$/;

/** A plug-in for markdown-it, which links each example, and each name of an example's file, to the playground. */
export function playgroundLinks(markdown, { base }) {
  // A new tab spares the code that the reader has in this one, and keeps VitePress's router away.
  const link = (content, code, input) =>
    `<a href="${base}playground/index.html${linkToCode(code, input)}" target="_blank" rel="noopener">${content}</a>`;

  markdown.core.ruler.push("playground-links", (state) => {
    const examples = examplesIn(state.src, { areSeparate: state.env.relativePath?.startsWith("api/") });
    state.tokens = state.tokens.flatMap((token) => {
      const example = token.type === "fence" && examples.find(({ line }) => line === token.map[0] + 1);
      if (!example) return token;
      const content = `<p>${link("Open in the playground", example.code, example.input)}</p>\n`;
      return [token, Object.assign(new state.Token("html_block", "", 0), { content })];
    });
  });

  const renderCode = markdown.renderer.rules.code_inline;
  markdown.renderer.rules.code_inline = (tokens, index, ...rest) => {
    const { content } = tokens[index];
    const html = renderCode(tokens, index, ...rest);
    return EXAMPLE_FILE.test(content) ? link(html, readFileSync(content, "utf8")) : html;
  };
}
