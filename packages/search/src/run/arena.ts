import type { Room } from "../strategy.ts";
import { newRoom, roomIn } from "../toolkit/take-room.ts";

const MOST_BYTES = 1 << 16;

/** A buffer, and the rooms that were last cut from it, in order. */
interface Block {
  readonly whole: Int32Array;
  readonly rooms: Room[];
}

/** The block of the last search that ended, zeroed, if nothing can still read it. */
let unused: Block | undefined;

/**
 * The room for a search's first tables. A new buffer costs as much as expanding several states, and tiny searches
 * come in long rows that all ask for the same. So each takes over the rooms of the one before.
 */
export class Arena {
  private block: Block | undefined = undefined;
  private taken = 0;
  private bytes = 0;

  allocate(bytes: number): Room {
    if (this.bytes + bytes > MOST_BYTES) return newRoom(bytes);
    if (this.block === undefined) {
      this.block = unused ?? { whole: new Int32Array(MOST_BYTES / 4), rooms: [] };
      unused = undefined;
    }
    const { whole, rooms } = this.block;
    const place = this.taken++;
    if (place < rooms.length && 4 * rooms[place].words.length !== bytes) rooms.length = place;
    if (place === rooms.length) rooms.push(roomIn(whole.buffer, this.bytes, bytes));
    this.bytes += bytes;
    return rooms[place];
  }

  /** Hands the rooms on. No table of this search may be used afterwards. */
  recycle(): void {
    this.block?.whole.fill(0, 0, this.bytes / 4);
    unused = this.block ?? unused;
    this.block = undefined;
    this.bytes = MOST_BYTES;
  }
}
