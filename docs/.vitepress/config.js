import { defineConfig } from "vitepress";
import { libraries } from "../../scripts/entry-points.js";
import { playgroundLinks } from "./playground-links.js";

const base = process.env.GRID_SITE_BASE ?? "/";

const group = (text, pages) => ({
  text,
  items: Object.entries(pages).map(([page, title]) => ({ text: title, link: `/${page}` })),
});

const MANUAL = [
  group("Solving", {
    installing: "Installing",
    playground: "The playground",
    "command-line": "The command",
    puzzles: "Built-in puzzles",
    input: "Input",
    "debugging-a-solution": "Debugging a solution",
  }),
  group("Your own puzzles", {
    "writing-a-puzzle": "Writing a puzzle",
    "faster-puzzles": "Faster puzzles",
    recipes: "Recipes",
    "no-heuristic": "With no heuristic",
    "inside-a-game": "A search inside a game",
    optimization: "Optimization",
    strategies: "Strategies",
    "writing-a-strategy": "Writing a strategy",
    "writing-a-pruner": "Writing a pruner",
    toolkit: "The toolkit",
    scaling: "Scaling",
    cluster: "A cluster",
  }),
  group("Opponents and chance", {
    games: "Games",
    "faster-games": "Faster games",
    "game-recipes": "Recipes for games",
    "playing-a-game": "Playing a game",
    "command-line-games": "The command, with a game",
    "writing-a-game-strategy": "Writing a game strategy",
  }),
  group("The project", {
    performance: "Performance",
    "performance-at-scale": "Limits and threads, measured",
    architecture: "Architecture",
    releasing: "Releasing",
  }),
];

// A package with several entry points has a folder of pages.
const API = libraries.flatMap(({ entryPoints }) =>
  entryPoints.map(({ specifier }) => {
    const hasFolder = entryPoints.some((other) => other.specifier.startsWith(`${specifier}/`));
    return { text: specifier, link: `/api/${specifier}${hasFolder ? "/" : ""}` };
  }),
);

export default defineConfig({
  title: "Grid",
  description: "A state-space search framework for TypeScript.",
  base,
  head: [["link", { rel: "icon", href: `${base}logo.svg` }]],
  markdown: { config: (markdown) => markdown.use(playgroundLinks, { base }) },
  srcExclude: ["public/**"],
  themeConfig: {
    search: { provider: "local" },
    nav: [
      { text: "Manual", link: MANUAL[0].items[0].link },
      { text: "API", link: "/api/" },
      { text: "Playground", link: "/playground/index.html", target: "_self" },
    ],
    sidebar: { "/": MANUAL, "/api/": [{ text: "API", items: API }] },
    outline: [2, 3],
  },
});
