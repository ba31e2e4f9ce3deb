import { newRoom } from "../run/arena.ts";
import type { Memory, Room } from "../strategy.ts";

/** Zeroed bytes, a multiple of 8. They are not counted against the cap: reserve them first. */
export function takeRoom(memory: Memory, bytes: number): Room {
  return memory.allocate?.(bytes) ?? newRoom(bytes);
}
