import { cellsOf, type Sea, type Swimmer } from "@grid/teen-shark";
import type { Frame, Playthrough, Scene, Sprite } from "./scene.ts";

export function sceneShark({ input, states, names }: Playthrough<Sea>): Scene {
  const angles = new Map<number, number>();
  const spriteOf = (swimmer: Swimmer | undefined, cell: number): Sprite[] => {
    if (!swimmer) return [];
    const { fish, direction } = swimmer;
    // Angles only fall, so that a fish is seen to turn anticlockwise.
    const last = angles.get(fish) ?? 0;
    const angle = last - ((((last + 45 * (direction - 1)) % 360) + 360) % 360);
    angles.set(fish, angle);
    const marks: Sprite["marks"] = fish === 0 ? ["swimmer", "hero"] : ["swimmer"];
    return [
      {
        id: String(fish),
        cell,
        text: fish === 0 ? "shark" : String(fish),
        hue: 190 + ((fish * 23) % 70),
        angle,
        marks,
      },
    ];
  };
  const frame = (caption: string, cells: readonly (Swimmer | undefined)[]): Frame => ({
    caption,
    sprites: cells.flatMap(spriteOf),
  });

  const numbers = input.trim().split(/\s+/).map(Number);
  const start = Array.from({ length: numbers.length / 2 }, (_, cell) => ({
    fish: numbers[2 * cell],
    direction: numbers[2 * cell + 1],
  }));
  const meals = [numbers[0], ...names];
  const first = frame("Start", start);
  const rounds = states.flatMap((sea, step) => [
    frame(`The shark eats ${meals[step]}`, cellsOf(sea, "fed")),
    frame("The fish move", cellsOf(sea)),
  ]);
  return { size: Math.sqrt(start.length), frames: [first, ...rounds] };
}
