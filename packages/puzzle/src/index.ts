/**
 * Make a plug-in of a puzzle, and read its input as people paste it.
 * @module
 */
export { defineProblem, type OptionSpec, type OptionValues } from "@grid/search";
export { defineGamePlugin, type GamePlugin, type Playable } from "./game-plugin.ts";
export type { Grid, Position } from "./grid.ts";
export { casesOf, configured, nameAction, namePlan, pictureOf, problemOf, strategiesOf } from "./host.ts";
export { InputError, type InputFault, isInputError } from "./input-error.ts";
export { type OptionSpecs, resolveOptions } from "./options.ts";
export type { Cell, Panel, Picture } from "./picture.ts";
export {
  type Case,
  type DrawnCase,
  definePuzzle,
  type Example,
  type Host,
  type Puzzle,
  type PuzzleDefinition,
} from "./puzzle.ts";
export { type Random, seededRandom } from "./random.ts";
export { findSharedTable, sharedTable } from "./shared-table.ts";
export type { Preparing, Stage, TableCache, TableRecipe, TableSharing } from "./tables.ts";
export { checkInputSize, decodeText, MAX_INPUT_BYTES } from "./text/decode-text.ts";
export type { GridFormat } from "./text/grid-layout.ts";
export { printable } from "./text/printable.ts";
export { type LetterGridFormat, readDigitGrid, readGrid, readNumberGrid } from "./text/read-grid.ts";
export { type BadLetter, type LetterFormat, readLetters, splitLetters } from "./text/read-letters.ts";
export { type NumberRange, type NumberReader, readNumbers } from "./text/read-numbers.ts";
export { type ProseFormat, readProse } from "./text/read-prose.ts";
export { readSquare, splitSquares } from "./text/read-squares.ts";
export {
  type BadNumber,
  checkRows,
  rowsOf,
  type Square,
  type SquareFormat,
  writeSquare,
} from "./text/square-format.ts";
export { type TreeNode, TreeRecorder } from "./tree-recorder.ts";
