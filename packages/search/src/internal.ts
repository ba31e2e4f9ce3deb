// What @grid/parallel builds on. It pins this package's exact version, and nothing here is public.

export { Schedule } from "./depth-first/round-limits.ts";
export { type Piece, WHOLE } from "./division.ts";
export { checkOptions, DEFAULT_MEMORY_BYTES } from "./run/check-options.ts";
export { flip } from "./run/problem-space.ts";
export { type Division, divisionOf } from "./split/division.ts";
export { type PieceControl, PieceSearch } from "./split/piece-search.ts";
export { comparePaths, splitPiece } from "./split/split-piece.ts";
export type { Incumbent, Report, Task } from "./split/task.ts";
