import { defineConfig } from "vitepress";

const group = (text, pages) => ({
  text,
  items: Object.entries(pages).map(([page, title]) => ({ text: title, link: `/${page}` })),
});

export default defineConfig({
  title: "Grid",
  description: "A state-space search framework for TypeScript.",
  base: process.env.GRID_SITE_BASE ?? "/",
  srcExclude: ["public/**"],
  themeConfig: {
    search: { provider: "local" },
    nav: [
      { text: "Manual", link: "/command-line" },
      { text: "API", link: "/api/index.html", target: "_self" },
      { text: "Playground", link: "/playground/index.html", target: "_self" },
    ],
    sidebar: [
      group("Solving", {
        installing: "Installing",
        "command-line": "The command",
        puzzles: "Built-in puzzles",
        input: "Input",
        "debugging-a-solution": "Debugging a solution",
      }),
      group("Your own puzzles", {
        "writing-a-puzzle": "Writing a puzzle",
        recipes: "Recipes",
        optimization: "Optimization",
        strategies: "Strategies",
        "writing-a-strategy": "Writing a strategy",
        scaling: "Scaling",
      }),
      group("Opponents and chance", { games: "Games" }),
      group("The project", {
        performance: "Performance",
        architecture: "Architecture",
        releasing: "Releasing",
      }),
    ],
  },
});
