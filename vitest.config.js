import { defineConfig } from "vitest/config";

export default defineConfig({
  // No test is timed. The limit only ends one that hangs.
  test: { include: ["{packages,apps,docs,tests}/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 300_000 },
});
