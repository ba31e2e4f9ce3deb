import { type Board, TILES } from "./board.ts";
import { KERNEL_BYTES } from "./generated/kernel-binary.ts";
import type { Mover } from "./mover.ts";

/** With more moves left than this, the bound no longer changes. */
const MOST_USEFUL_MOVES = 60;

interface Kernel {
  readonly memory: WebAssembly.Memory;
  readonly INPUT: WebAssembly.Global;
  readonly OUTPUT: WebAssembly.Global;
  readonly FINGERPRINT: WebAssembly.Global;
  move(direction: number, isNew: number): void;
  bound(movesLeft: number): number;
  fingerprint(): void;
}

function instantiate(): Kernel | undefined {
  const bytes = new Uint8Array(KERNEL_BYTES);
  try {
    return new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports as unknown as Kernel;
  } catch {
    // WebAssembly is missing, forbidden, or has no SIMD.
    return undefined;
  }
}

/** Boards are copied in and out of the kernel's fixed areas, unless they are there already. */
function wrap({ memory, INPUT, OUTPUT, FINGERPRINT, move, bound, fingerprint }: Kernel): Mover {
  const input = new Uint8Array(memory.buffer, INPUT.value);
  const output = new Uint8Array(memory.buffer, OUTPUT.value);
  const key = new Uint8Array(memory.buffer, FINGERPRINT.value, 16);
  let result = output.subarray(0, 0);
  let inInput: Board | undefined;
  let inOutput: Board | undefined;

  const loadOutput = (board: Board): void => {
    output.set(board);
    inOutput = board;
  };

  return {
    move(board, direction, spare) {
      const isNew = board !== inInput;
      if (isNew) input.set(board);
      move(direction, isNew ? 1 : 0);
      if (result.length !== board.length) result = output.subarray(0, board.length);
      const next = spare ?? new Uint8Array(board.length);
      next.set(result);
      inInput = board;
      inOutput = next;
      return next;
    },
    key(board) {
      if (board !== inOutput) loadOutput(board);
      fingerprint();
      return key;
    },
    bound(board, movesLeft) {
      if (board !== inOutput) loadOutput(board);
      return TILES[bound(Math.min(movesLeft, MOST_USEFUL_MOVES))];
    },
  };
}

let shared: { readonly mover: Mover | undefined } | undefined;

/** The one kernel of this thread, or `undefined` where it cannot run. */
export function simdMover(): Mover | undefined {
  if (!shared) {
    const kernel = instantiate();
    shared = { mover: kernel && wrap(kernel) };
  }
  return shared.mover;
}
