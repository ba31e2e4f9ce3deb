import { createRequire } from "node:module";
import * as puzzle from "@grid/puzzle";
import * as search from "@grid/search";
import * as split from "@grid/search/split";
import * as toolkit from "@grid/search/toolkit";

/** What a plug-in can import with nothing installed. */
export const LIBRARIES: Readonly<Record<string, object>> = {
  /** A file of its own in the bundle, so that a puzzle does not wait for it. */
  get "@grid/play"(): object {
    return createRequire(import.meta.url)("./play-library.js");
  },
  "@grid/puzzle": puzzle,
  "@grid/search": search,
  "@grid/search/split": split,
  "@grid/search/toolkit": toolkit,
};
