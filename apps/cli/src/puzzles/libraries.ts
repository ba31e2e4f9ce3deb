import * as puzzle from "@grid/puzzle";
import * as search from "@grid/search";
import * as split from "@grid/search/split";
import * as toolkit from "@grid/search/toolkit";

/** What a plug-in can import with nothing installed. */
export const LIBRARIES: Readonly<Record<string, object>> = {
  "@grid/puzzle": puzzle,
  "@grid/search": search,
  "@grid/search/split": split,
  "@grid/search/toolkit": toolkit,
};
