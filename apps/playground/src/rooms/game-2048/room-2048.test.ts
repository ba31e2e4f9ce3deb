import { real2048, tilesOf } from "@grid/game-2048/play";
import { Match } from "@grid/play";
import { expect, test } from "vitest";
import { describeInChromium, press, tab } from "../../browser.fixture.ts";
import {
  choose,
  enter,
  enterWithLateAnswers,
  eventually,
  follow,
  headline,
  PHONE,
  pressTwice,
  readFigure,
  reload,
  reloadWith,
} from "../rooms.fixture.ts";

const KEYS = { left: "ArrowLeft", up: "ArrowUp", right: "ArrowRight", down: "ArrowDown" };
const board = () => tab.page.getByRole("img", { name: "Board, row by row" });

async function readRows() {
  const [, text] = (await board().getAttribute("aria-label")).split(": ");
  return text.split("; ").map((row) => row.split(", ").map((tile) => Number(tile) || 0));
}

const legalMoves = async () => new Match(real2048(await readRows())).actions;

/** Expects that `act` makes the move, and that one tile appears. Without a legal move, nothing may change. */
async function expectMove(move, act) {
  const [match, score] = [new Match(real2048(await readRows())), await readFigure("Score")];
  const isLegal = match.actions.includes(move);
  if (isLegal) match.play(move);
  await act();
  const slid = tilesOf(match.state).flat();
  const added = (await readRows()).flat().filter((tile, cell) => tile !== slid[cell]);
  expect(isLegal ? [[2], [4]] : [[]]).toContainEqual(added);
  expect(await readFigure("Score")).toBe(score + match.score);
}

describeInChromium("2048", () => {
  test("the arrow keys and their buttons slide the tiles, even after the menu is used", async () => {
    await enter("2048");
    const times = tab.page.getByLabel("Thinking time");
    await times.focus();
    for (const key of ["Space", "ArrowDown", "Enter"]) await tab.page.keyboard.press(key);
    await eventually(() => times.inputValue()).toBe("1 s a move");
    expect(await readFigure("Moves")).toBe(0);
    for (const [move, key] of Object.entries(KEYS))
      await expectMove(move, () => tab.page.keyboard.press(key));
    const [move] = await legalMoves();
    await expectMove(move, () => press(`Slide ${move}`));
    expect(await times.inputValue()).toBe("1 s a move");
  });

  test("a game ends, a new one begins, and the way back outlasts a reload", async () => {
    await enter("2048");
    while ((await legalMoves()).length > 0)
      await tab.page.evaluate((keys) => {
        for (let turn = 0; turn < 100; turn++)
          dispatchEvent(new KeyboardEvent("keydown", { key: keys[turn % 4] }));
      }, Object.values(KEYS));
    await headline().toBe("Game over");
    expect(await tab.page.getByRole("button", { name: "Hint" }).isDisabled()).toBe(true);
    const ended = [await readRows(), await readFigure("Score")];
    await pressTwice("New game");
    await headline().toBe("Your move");
    expect((await readRows()).flat().filter(Boolean)).toHaveLength(2);
    expect(await readFigure("Score")).toBe(0);
    const begun = await readRows();
    await reload();
    expect(await readRows()).toEqual(begun);
    await press("Previous game");
    expect([await readRows(), await readFigure("Score")]).toEqual(ended);
    await reloadWith("2048", { game: { seed: 1, moves: "lx" } });
    expect(await readFigure("Moves")).toBe(0);
  });

  test("a hint is a legal move, and is not played", async () => {
    await enter("2048");
    await press("Hint");
    await headline().toMatch(new RegExp(`^Hint: (${(await legalMoves()).join("|")})$`));
    expect(await readFigure("Moves")).toBe(0);
  });

  test("Grid plays, and the game waits while the room is left", async () => {
    await enter("2048");
    await choose("Thinking time", "0.01 s a move");
    await press("Watch Grid play");
    await eventually(() => readFigure("Moves")).toBeGreaterThan(20);
    await press("Pause");
    const rows = await readRows();
    await follow("Tour");
    await headline().toBe("Ready");
    for (const key of Object.values(KEYS)) await tab.page.keyboard.press(key);
    await follow("2048");
    await headline().toBe("Your move");
    expect(await readRows()).toEqual(rows);
  });

  test.each(["Watch Grid play", "Hint"])(
    "after %s, a key takes over and the late answer is dropped",
    async (name) => {
      const answers = await enterWithLateAnswers("2048");
      await press(name);
      await answers.sent();
      const [move] = await legalMoves();
      await expectMove(move, async () => {
        await tab.page.keyboard.press(KEYS[move]);
        await answers.deliver();
      });
      await headline().toBe("Your move");
    },
  );
});

describeInChromium(
  "2048 on a phone",
  () => {
    test("a swipe slides the tiles, and a tap does not", async () => {
      await enter("2048");
      const screen = await tab.page.context().newCDPSession(tab.page);
      const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      const box = await board().boundingBox();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const swipe = async (right, down) => {
        await touch("touchStart", { x, y });
        await touch("touchMove", { x: x + right, y: y + down });
        await touch("touchEnd");
      };
      await expectMove("none", () => swipe(3, 3));
      await expectMove("left", () => swipe(-90, 20));
      await expectMove("up", () => swipe(20, -90));
      await expectMove("right", () => swipe(90, -20));
      await expectMove("down", () => swipe(-20, 90));
    });
  },
  PHONE,
);
