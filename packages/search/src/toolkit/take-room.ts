import type { Memory, Room } from "../strategy.ts";

/** Zeroed bytes for a typed array. They are not counted against the cap: reserve them first. */
export function takeRoom(memory: Memory, bytes: number): Room {
  return memory.allocate?.(bytes) ?? { buffer: new ArrayBuffer(bytes), start: 0 };
}

export function takeWords(memory: Memory, length: number): Int32Array {
  const { buffer, start } = takeRoom(memory, 4 * length);
  return new Int32Array(buffer, start, length);
}
