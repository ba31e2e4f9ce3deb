/** A part of the page that takes the place of the workbench, and is loaded when it is first entered. */
export interface Room {
  /** Its address is `#/name`, or `#/name?fields`. Links hold it, so it never changes. */
  readonly name: string;
  /** Its entry in the navigation. */
  readonly title: string;
  /** A dynamic `import()`, which keeps the room's code and styles off the first page. */
  load(): Promise<RoomModule>;
}

/** The fields of a room's address, which are what Copy link passes on. */
export interface RoomAddress {
  /** Those with which the room was entered. */
  readonly fields: URLSearchParams;
  /** Rewrites the current entry of the history. */
  replace(fields: URLSearchParams): void;
  /** Starts another entry. Back enters the room anew, with the fields that it had. */
  push(fields: URLSearchParams): void;
}

/** What a room's module exports. */
export interface RoomModule {
  /** Fills an empty element that is in the page. Returns what ends the room's workers, timers and listeners. */
  mount(element: HTMLElement, address: RoomAddress): () => void;
}
