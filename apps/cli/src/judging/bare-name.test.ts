import { expect, test } from "vitest";
import { folderWith, startGrid } from "../../../../tests/programs.fixture.ts";

test.skipIf(process.platform === "win32")(
  "a program in this folder needs ./, and the error says so",
  async () => {
    const cwd = folderWith({ "my-solution": "" });
    expect(await startGrid(["stress", "2048", "--", "my-solution"], "", { cwd }).ended).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("write ./my-solution"),
    });
  },
);
