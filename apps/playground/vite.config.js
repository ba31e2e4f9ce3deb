import { defineConfig } from "vite";

const AS_CHUNK = "?worker&url";

/**
 * Vite bundles a worker apart from its page, so each would load a copy of the engine. This makes a worker that is
 * imported by its address one more entry of the page's bundle, and the two share their chunks.
 */
const sharedWorkers = {
  name: "shared-workers",
  apply: "build",
  enforce: "pre",
  async resolveId(source, importer) {
    if (!source.endsWith(AS_CHUNK)) return null;
    const { id } = await this.resolve(source.slice(0, -AS_CHUNK.length), importer);
    return `\0shared-worker:${this.emitFile({ type: "chunk", id })}`;
  },
  load(id) {
    const reference = id.match(/^\0shared-worker:(.+)/)?.[1];
    return reference ? `export default import.meta.ROLLUP_FILE_URL_${reference};` : null;
  },
};

export default defineConfig({
  base: "./",
  worker: { format: "es" },
  plugins: [sharedWorkers],
  // Vite reports a failed `import()` through `window`, which a worker lacks.
  define: { "window.dispatchEvent": "globalThis.dispatchEvent" },
  build: {
    // The editor is large, and is loaded only on demand.
    chunkSizeWarningLimit: 700,
    // Preloading needs a document, which a worker lacks.
    modulePreload: false,
  },
});
