const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const BUNDLE = join(__dirname, "../dist/grid.cjs");
const BYTECODE = join(__dirname, "../dist/grid.bytecode");

let loaded;

function readBytecode() {
  try {
    return readFileSync(BYTECODE);
  } catch {
    return undefined;
  }
}

/** Loads the bundle with the bytecode that the build saved. Another version of Node ignores that, and compiles. */
function loadBundle() {
  if (!loaded) {
    const source = `(function (module, require, __filename, importModule) {${readFileSync(BUNDLE, "latin1")}\n})`;
    const script = new Script(source, { filename: BUNDLE, cachedData: readBytecode() });
    const bundle = { exports: {} };
    script.runInThisContext()(bundle, require, BUNDLE, (url) => import(url));
    loaded = { ...bundle.exports, script };
  }
  return loaded;
}

module.exports = { BYTECODE, loadBundle };
