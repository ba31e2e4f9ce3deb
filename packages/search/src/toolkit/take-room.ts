import type { Memory, Room } from "../strategy.ts";

export function roomIn(buffer: ArrayBufferLike, start: number, bytes: number): Room {
  return {
    words: new Int32Array(buffer, start, bytes / 4),
    floats: new Float64Array(buffer, start, bytes / 8),
  };
}

export function newRoom(bytes: number): Room {
  return roomIn(new ArrayBuffer(bytes), 0, bytes);
}

/** Zeroed bytes, a multiple of 8. They are not counted against the cap: reserve them first. */
export function takeRoom(memory: Memory, bytes: number): Room {
  return memory.allocate?.(bytes) ?? newRoom(bytes);
}
