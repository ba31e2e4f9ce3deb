import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, ROOT } from "./programs.fixture.ts";

function documentFunction(parameter) {
  const cwd = folderWith({
    "tsconfig.json": JSON.stringify({ compilerOptions: { lib: ["ES5"], types: [] } }),
    "index.ts": `export function area(${parameter}: { side: number }): void {}`,
  });
  const plugin = join(ROOT, "scripts/typedoc-parameters.js");
  const flags = [
    "--name",
    "shapes",
    "--plugin",
    plugin,
    "--emit",
    "none",
    "--treatWarningsAsErrors",
    "--disableSources",
  ];
  const typedoc = join(ROOT, "node_modules/typedoc/bin/typedoc");
  const { status, stdout, stderr } = spawnSync(process.execPath, [typedoc, "index.ts", ...flags], { cwd });
  return { status, output: `${stdout}${stderr}` };
}

test.each([
  ["{ side }", "__namedParameters"],
  ["input", "input"],
])("the site's build fails on a parameter written as %s", (parameter, shown) => {
  const { status, output } = documentFunction(parameter);
  expect(output).toContain(`area: expected a parameter with a name of its own, found ${shown}.`);
  expect(status).not.toBe(0);
});

test("the site's build accepts a parameter with a name", () => {
  expect(documentFunction("square")).toMatchObject({ status: 0 });
});
