import { expect, test } from "vitest";
import { readBoard } from "./read-boards.ts";

const BOARDS = ["AA...OP..Q.OPXXQ.OP..Q..B...CCB.RRR.", "..........B.AA..B.".padEnd(36, ".")];

test.each([..."_-0"])("%s is an empty cell", (mark) => {
  for (const board of BOARDS) {
    const rows = board.replaceAll(".", mark).match(/.{6}/g);
    const spaced = rows.map((row) => [...row].join(" "));
    for (const text of [rows.join(""), rows.join(" "), rows.join("\n"), spaced.join("\n")])
      expect(readBoard(text), text).toBe(board);
  }
});

test("a rule stays a rule", () => {
  expect(readBoard(`------\n${BOARDS[1].match(/.{6}/g).join("\n")}\n------`)).toBe(BOARDS[1]);
});

test.each([..."0*"])("a stray %s is named", (mark) => {
  expect(() => readBoard(BOARDS[0].replace("O", mark))).toThrow(`(cell 6 is "${mark}")`);
});
