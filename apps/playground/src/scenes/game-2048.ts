import { type Board, tilesOf } from "@grid/game-2048";
import { captionOf, type Frame, type Playthrough, type Scene, type Sprite } from "./scene.ts";

function tile(id: string, cell: number, value: number, marks?: Sprite["marks"]): Sprite {
  return { id, cell, text: String(value), hue: 130 - 32 * Math.log2(value), marks };
}

/** Follows each tile through a move. The board after it tells which ones merged. */
function follow(before: readonly Sprite[], after: readonly number[], size: number, move: string): Sprite[] {
  const byCell = new Map(
    before.filter(({ marks }) => !marks?.includes("gone")).map((sprite) => [sprite.cell, sprite]),
  );
  const sprites: Sprite[] = [];
  for (let line = 0; line < size; line++) {
    const cells = Array.from({ length: size }, (_, place) =>
      move === "left" || move === "right" ? line * size + place : place * size + line,
    );
    if (move === "right" || move === "down") cells.reverse();
    const queue = cells.flatMap((cell) => byCell.get(cell) ?? []);
    for (const cell of cells.filter((other) => after[other] > 0)) {
      const first = queue.shift() as Sprite;
      const hasMerged = Number(first.text) < after[cell];
      if (hasMerged) sprites.push({ ...(queue.shift() as Sprite), cell, marks: ["gone"] });
      sprites.push(tile(first.id, cell, after[cell], hasMerged ? ["new"] : []));
    }
  }
  return sprites;
}

/** The largest tile is the score. */
function withWinner(sprites: readonly Sprite[], largest: number): Sprite[] {
  return sprites.map((sprite) =>
    Number(sprite.text) === largest ? { ...sprite, marks: [...(sprite.marks ?? []), "winner"] } : sprite,
  );
}

export function scene2048({ states, names }: Playthrough<Board>): Scene {
  const size = tilesOf(states[0]).length;
  let sprites: Sprite[] = [];
  const frames = states.map((board, step): Frame => {
    const tiles = tilesOf(board).flat();
    sprites =
      step > 0
        ? follow(sprites, tiles, size, names[step - 1])
        : tiles.flatMap((value, cell) => (value ? tile(String(cell), cell, value) : []));
    const isEnd = step === names.length;
    return {
      caption: captionOf(names, step),
      sprites: isEnd ? withWinner(sprites, Math.max(...tiles)) : sprites,
    };
  });
  return { size, frames };
}
