import type { Room } from "../strategy.ts";

const MOST_BYTES = 1 << 16;

/** The rooms of the last search that ended, in the order that it took them, if nothing can still read them. */
let unused: Room[] | undefined;

export function newRoom(bytes: number): Room {
  const buffer = new ArrayBuffer(bytes);
  return { words: new Int32Array(buffer), floats: new Float64Array(buffer) };
}

/**
 * The room for a search's first tables. A new buffer costs as much as expanding several states, and tiny searches
 * come in long rows that all ask for the same. So each takes over the rooms of the one before.
 */
export class Arena {
  private rooms: Room[] | undefined = undefined;
  private taken = 0;
  private bytes = 0;

  allocate(bytes: number): Room {
    if (this.bytes + bytes > MOST_BYTES) return newRoom(bytes);
    if (this.rooms === undefined) {
      this.rooms = unused ?? [];
      unused = undefined;
    }
    const { rooms } = this;
    const place = this.taken++;
    this.bytes += bytes;
    if (place < rooms.length && 4 * rooms[place].words.length === bytes) rooms[place].words.fill(0);
    else rooms[place] = newRoom(bytes);
    return rooms[place];
  }

  /** Hands the rooms on. No table of this search may be used afterwards. */
  recycle(): void {
    unused = this.rooms ?? unused;
    this.bytes = MOST_BYTES;
  }
}
