// Solves every board on standard input, and prints the megabytes still in use.
import { readFileSync } from "node:fs";
import game2048 from "@grid/game-2048";
import { solve } from "@grid/search";

function solveAll(): void {
  for (const { text } of game2048.split?.(readFileSync(0, "utf8")) ?? [])
    solve(game2048.parse(text, { moves: 5 }));
}

solveAll();
// V8 keeps the last text that a pattern was matched against, and frees buffers after a collection.
/./.test(".");
globalThis.gc?.();
await new Promise((resolve) => setTimeout(resolve, 100));
globalThis.gc?.();
const { heapUsed, external } = process.memoryUsage();
console.log(((heapUsed + external) / 2 ** 20).toFixed(1));
