// A contest solution of 2048, which makes the mistake that its argument names.
import { readFileSync } from "node:fs";

export function solve2048(text, mistake) {
  const [size, ...cells] = text.trim().split(/\s+/).map(Number);

  function merge(tiles) {
    const merged = [];
    let isFresh = false;
    for (const tile of tiles) {
      const merges =
        merged.at(-1) === tile &&
        (!isFresh || mistake === "merges-twice") &&
        !(mistake === "stops-at-1024" && tile >= 1024);
      merged.push(merges ? 2 * merged.pop() : tile);
      isFresh = merges;
    }
    return merged;
  }

  function move(board, direction) {
    const next = mistake === "shallow-copy" ? board : [...board];
    for (let line = 0; line < size; line++) {
      const places = Array.from({ length: size }, (_, i) =>
        direction < 2 ? line * size + i : i * size + line,
      );
      if (direction % 2) places.reverse();
      const tiles = places.map((place) => board[place]).filter(Boolean);
      const merged = mistake === "wrong-end" ? merge(tiles.reverse()).reverse() : merge(tiles);
      for (const [i, place] of places.entries()) next[place] = merged[i] ?? 0;
    }
    return next;
  }

  function best(board, moves) {
    if (moves === 0) return Math.max(...board);
    if (mistake !== "greedy")
      return Math.max(...[0, 1, 2, 3].map((direction) => best(move(board, direction), moves - 1)));
    const squares = (tiles) => tiles.reduce((sum, tile) => sum + tile * tile, 0);
    return best(
      [0, 1, 2, 3].map((direction) => move(board, direction)).sort((a, b) => squares(b) - squares(a))[0],
      moves - 1,
    );
  }

  return best(cells, mistake === "one-move-short" ? 4 : 5);
}

if (process.argv[1].endsWith("game-2048.js"))
  console.log(solve2048(readFileSync(0, "utf8"), process.argv[2]));
