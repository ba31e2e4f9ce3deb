import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  worker: { format: "es" },
  // The editor is large, and is loaded only on demand.
  build: { chunkSizeWarningLimit: 700 },
});
