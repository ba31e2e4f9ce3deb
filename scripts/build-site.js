// Builds the site into docs/.vitepress/dist: the manual, with the API pages and the playground inside it.
import { execSync } from "node:child_process";
import { cpSync, rmSync } from "node:fs";

rmSync("docs/public", { recursive: true, force: true });
cpSync("apps/playground/dist", "docs/public/playground", { recursive: true });
cpSync("apps/playground/src/logo.svg", "docs/public/logo.svg");
execSync("typedoc && vitepress build docs", { stdio: "inherit" });
