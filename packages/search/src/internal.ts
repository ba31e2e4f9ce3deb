// What @grid/parallel builds on. It pins this package's exact version, and nothing here is public.
export { checkOptions, DEFAULT_MEMORY_BYTES } from "./engine/check-options.ts";
export { flip } from "./engine/problem-space.ts";
export { type Piece, WHOLE } from "./loops/piece.ts";
export { Schedule } from "./loops/schedule.ts";
export { type Division, divisionOf } from "./pieces/division.ts";
export { type PieceControl, PieceSearch } from "./pieces/piece-search.ts";
export { comparePaths, splitPiece } from "./pieces/split-piece.ts";
export type { Incumbent, Report, Task } from "./pieces/task.ts";
