import type { Room } from "../navigation/room.ts";

/** The rooms, in the order of the navigation. */
export const ROOMS: readonly Room[] = [
  { name: "2048", title: "2048", load: () => import("./game-2048/room-2048.ts") },
  { name: "connect-four", title: "Connect Four", load: () => import("./connect-four/room-connect-four.ts") },
  { name: "tour", title: "Tour", load: () => import("./tour/room-tour.ts") },
];
