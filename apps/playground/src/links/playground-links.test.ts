import { createMarkdownRenderer } from "vitepress";
import { expect, test } from "vitest";
import { playgroundLinks } from "../../../../docs/.vitepress/playground-links.js";

test("an example of the manual opens in a new tab", async () => {
  const markdown = await createMarkdownRenderer(".", { highlight: (code) => code });
  markdown.use(playgroundLinks, { base: "/" });
  const page = markdown.render('```ts\nimport { solve } from "@grid/search";\nconsole.log(solve);\n```\n');
  expect(page).toMatch(/target="_blank"[^>]*>Open in the playground/);
});
