import { defineConfig } from "vitest/config";

const PROGRAMS = [
  "{apps,tests,packages/cluster}/**/*.test.ts",
  "packages/parallel/src/{pool,module-job,spare-threads,tables/on-threads,checkpoint/checkpoint,source/source}.test.ts",
];

const project = (name, files) => ({
  test: {
    name,
    ...files,
    // No test is timed. These limits only end one that hangs.
    testTimeout: 300_000,
    hookTimeout: 600_000,
  },
});

export default defineConfig({
  test: {
    globalSetup: "tests/scratch.fixture.ts",
    // By default one core is left idle, which on two is half of them.
    maxWorkers: "100%",
    projects: [
      project("unit", { include: ["packages/*/src/**/*.test.ts"], exclude: PROGRAMS }),
      project("programs", { include: PROGRAMS }),
    ],
  },
});
