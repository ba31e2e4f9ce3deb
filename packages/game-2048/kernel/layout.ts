// The kernel's memory is a few fixed areas. It allocates nothing and never grows.
// A board is laid out as in src/board.ts.

export const SIZE: usize = 0;
export const LAST_MOVE: usize = 1;
export const USEFUL_MOVES: usize = 2;
export const TOP: usize = 3;
export const COUNTS: usize = 16;
export const CELLS: usize = 112;

const MAX_SIZE = 64;
/** Vector loads and stores may run this far past the end of what they are meant for. */
const SLACK = 640;
const BOARD_BYTES = 112 + MAX_SIZE * MAX_SIZE + SLACK;

/** The board to move. */
export const INPUT: usize = memory.data(BOARD_BYTES, 16);
/** The board after the move, which is also the one to bound or fingerprint. */
export const OUTPUT: usize = memory.data(BOARD_BYTES, 16);
export const FINGERPRINT: usize = memory.data(16, 16);

export const TURNED_STRIDE: usize = 72;
/** The input's cells, transposed. */
export const TURNED: usize = memory.data(72 * MAX_SIZE + SLACK, 16) + 16;
/** The output's cells, transposed. */
export const OUTPUT_TURNED: usize = memory.data(72 * MAX_SIZE + SLACK, 16) + 16;

export const PACKED_STRIDE: usize = 144;
/** Each line's tiles without gaps, followed by zeros. */
export const PACKED: usize = memory.data(144 * MAX_SIZE + SLACK, 16);
