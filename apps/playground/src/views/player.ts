import { byId } from "../dom.ts";
import type { Frame, Scene } from "../scenes/scene.ts";
import { BoardView } from "./board.ts";

const FRAME_MS = 700;

/** Plays a scene, by its buttons, its slider or the arrow keys. */
export class Player {
  private readonly board = new BoardView(byId("board"));
  private readonly slider = byId<HTMLInputElement>("slider");
  private readonly button = byId<HTMLButtonElement>("play");
  private frames: readonly Frame[] = [];
  private timer: number | undefined = undefined;

  constructor() {
    this.button.addEventListener("click", () => (this.timer === undefined ? this.play() : this.pause()));
    this.slider.addEventListener("input", () => this.step(0));
    byId("back").addEventListener("click", () => this.step(-1));
    byId("forward").addEventListener("click", () => this.step(1));
    document.addEventListener("keydown", ({ key, target }) => {
      const isTyping = (target as Element).closest("input, textarea, select, [role=tab], #editor");
      if (!isTyping && !byId("plan").hidden && /^Arrow(?:Left|Right)$/.test(key))
        this.step(key === "ArrowLeft" ? -1 : 1);
    });
  }

  open(scene: Scene): void {
    this.pause();
    this.frames = scene.frames;
    this.board.open(scene);
    this.slider.max = String(Math.max(0, scene.frames.length - 1));
    for (const id of ["back", "play", "forward", "slider"])
      byId<HTMLButtonElement>(id).disabled = scene.frames.length < 2;
    this.show(0);
  }

  play(): void {
    const last = this.frames.length - 1;
    if (last < 1) return;
    if (this.slider.valueAsNumber === last) this.show(0);
    this.button.textContent = "Pause";
    this.timer = setInterval(() => {
      this.show(this.slider.valueAsNumber + 1);
      if (this.slider.valueAsNumber === last) this.pause();
    }, FRAME_MS);
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.button.textContent = "Play";
  }

  private step(by: number): void {
    this.pause();
    this.show(this.slider.valueAsNumber + by);
  }

  private show(index: number): void {
    this.slider.valueAsNumber = index;
    const { caption = "", sprites = [], text = "" } = this.frames[this.slider.valueAsNumber] ?? {};
    this.slider.setAttribute("aria-valuetext", caption);
    this.board.draw(sprites);
    byId("caption").textContent = caption;
    byId("text").textContent = text;
  }
}
