import { expect, test } from "vitest";
import { grid } from "../../../../tests/programs.fixture.ts";

const PLAIN = "..........B.AA..B.".padEnd(36, ".");
const OTHER = PLAIN.replaceAll("A", "X");

test.each(["solve rush-hour --threads 2", "test rush-hour"])(
  "%s prints a note once, with its case",
  (command) => {
    const { status, stderr } = grid(command, `02 ${PLAIN} 9\n02 ${OTHER} 9\n`);
    expect(status).toBe(0);
    expect(stderr.match(/^.*red car/gm)).toEqual(["grid: case 2 (line 2): took X for the red car"]);
  },
);

test("replay prints a note, and --red settles it", () => {
  expect(grid("replay rush-hour --actions B-1,X+4", OTHER).stderr).toMatch(/^grid: took X for the red car/);
  expect(grid("solve rush-hour --red X", OTHER)).toEqual({ status: 0, stdout: "2\n", stderr: "" });
});
