import { InputError } from "@grid/puzzle";
import { EXIT_ROW, RED_CAR, readVehicle, SIZE, WALL } from "./format.ts";

/** What published boards call the red car, where `A` is an ordinary vehicle. */
const OTHER_RED_CARS = ["X", "R", "r"];
const ADVICE = "--red LETTER names the red car";
const USE_CAPITALS = "x is a wall and o is empty, so if they are vehicles, write the board in capitals";

export interface RedCar {
  readonly red: string;
  /** A note for the user, if the board may have been meant otherwise. */
  readonly doubt?: string;
}

export function liesAlongExitRow(board: string, name: string): boolean {
  return board.slice(EXIT_ROW * SIZE, (EXIT_ROW + 1) * SIZE).includes(name + name);
}

function rivalsOf(board: string): string[] {
  return OTHER_RED_CARS.filter((name) => liesAlongExitRow(board, name));
}

/** The car that is red in place of `A`, if the board shows one. */
export function substituteOf(board: string): string | undefined {
  const rivals = rivalsOf(board);
  return rivals.length === 1 && !liesAlongExitRow(board, RED_CAR) ? rivals[0] : undefined;
}

function adviceFor(board: string): string {
  return liesAlongExitRow(board, WALL) ? `${USE_CAPITALS}; for any other letter, ${ADVICE}` : ADVICE;
}

export function checkLetter(red: string): void {
  if (!/^(?![ox])[A-Za-z]$/.test(red))
    throw new InputError({
      expected: "the red car to be one letter other than o and x",
      found: `"${red}"${red === WALL || red === "o" ? `; ${USE_CAPITALS}` : ""}`,
    });
}

function checkPlace(board: string, red: string): void {
  if (!board.includes(red))
    throw new InputError({ expected: `a red car, ${red}`, found: `none; ${adviceFor(board)}` });
  if (readVehicle(board, red).stride !== 1)
    throw new InputError({
      expected: `the red car, ${red}, to lie in a row`,
      found: `a column; ${adviceFor(board)}`,
    });
}

/** Throws an `InputError` if the car is missing, or could never leave by the right edge. */
export function chooseRedCar(board: string, named: string | undefined): RedCar {
  if (named !== undefined) {
    checkLetter(named);
    checkPlace(board, named);
    return { red: named };
  }
  const red = substituteOf(board);
  if (red)
    return {
      red,
      doubt: `took ${red} for the red car, since it lies along the third row; --red ${red} settles it`,
    };

  checkPlace(board, RED_CAR);
  const [rival] = rivalsOf(board);
  if (!rival && liesAlongExitRow(board, RED_CAR)) return { red: RED_CAR };
  const against = rival ? `${rival} lies along the third row` : "it does not lie along the third row";
  return { red: RED_CAR, doubt: `took ${RED_CAR} for the red car, though ${against}; ${adviceFor(board)}` };
}
