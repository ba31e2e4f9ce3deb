import type { Room } from "../navigation/room.ts";

/** The rooms, in the order of the navigation. */
export const ROOMS: readonly Room[] = [];
