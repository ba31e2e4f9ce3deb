import { byId, formatCount, html } from "../dom.ts";
import type { Frame, Scene } from "../scenes/scene.ts";
import { BoardView } from "./board.ts";
import { drawPicture } from "./picture.ts";

// A long plan plays faster, so that it takes about `PLAN_MS`.
const SLOWEST_FRAME_MS = 700;
const FASTEST_FRAME_MS = 70;
const PLAN_MS = 20_000;
const GLIDE_MS = 300;

/** Plays a scene, by its buttons, its slider or the arrow keys. */
export class Player {
  private readonly board = new BoardView(byId("board"));
  private readonly slider = byId<HTMLInputElement>("slider");
  private readonly button = byId<HTMLButtonElement>("play");
  private frames: readonly Frame[] = [];
  private timer: number | undefined = undefined;

  constructor() {
    this.button.addEventListener("click", () => (this.timer === undefined ? this.play() : this.pause()));
    this.slider.addEventListener("input", () => this.step(0, 0));
    byId("back").addEventListener("click", () => this.step(-1));
    byId("forward").addEventListener("click", () => this.step(1));
    document.addEventListener("keydown", ({ key, target }) => {
      const isTyping = (target as Element).closest("input, textarea, select, [role=tab], #editor");
      if (!isTyping && byId("plan").offsetParent && /^Arrow(?:Left|Right)$/.test(key))
        this.step(key === "ArrowLeft" ? -1 : 1);
    });
  }

  open(scene: Scene): void {
    this.pause();
    this.frames = scene.frames;
    this.board.open(scene);
    drawPicture(byId("goal"), scene.goal);
    byId("moves").replaceChildren(...(scene.moves ?? []).map((move) => html("li", {}, move)));
    byId("moves").hidden = !scene.moves?.length;
    byId("plan-note").textContent =
      scene.cutAfter === undefined ? "" : `Only the first ${formatCount(scene.cutAfter)} moves are shown.`;
    this.slider.max = String(Math.max(0, scene.frames.length - 1));
    for (const id of ["back", "play", "forward", "slider"])
      byId<HTMLButtonElement>(id).disabled = scene.frames.length < 2;
    this.show(0);
  }

  play(): void {
    const last = this.frames.length - 1;
    if (last < 1) return;
    if (this.slider.valueAsNumber === last) this.show(0);
    const frameMs = Math.max(FASTEST_FRAME_MS, Math.min(SLOWEST_FRAME_MS, PLAN_MS / last));
    this.glideFor(Math.min(GLIDE_MS, frameMs));
    this.button.textContent = "Pause";
    // A screen reader could not keep up.
    byId("caption").ariaLive = "off";
    this.timer = setInterval(() => {
      this.show(this.slider.valueAsNumber + 1);
      if (this.slider.valueAsNumber === last) this.pause();
    }, frameMs);
  }

  pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.button.textContent = "Play";
    byId("caption").ariaLive = "polite";
  }

  private glideFor(ms: number): void {
    byId("plan").style.setProperty("--glide", `${ms}ms`);
  }

  private step(by: number, glideMs = GLIDE_MS): void {
    this.pause();
    this.glideFor(glideMs);
    this.show(this.slider.valueAsNumber + by);
  }

  private show(index: number): void {
    this.slider.valueAsNumber = index;
    const { caption = "", sprites = [], picture } = this.frames[this.slider.valueAsNumber] ?? {};
    this.slider.setAttribute("aria-valuetext", caption);
    this.board.draw(sprites);
    byId("caption").textContent = caption;
    drawPicture(byId("text"), picture);
  }
}
