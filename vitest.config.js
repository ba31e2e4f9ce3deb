import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,docs,tests}/**/*.test.ts"],
    globalSetup: "tests/scratch.fixture.ts",
    // No test is timed. These limits only end one that hangs.
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
});
