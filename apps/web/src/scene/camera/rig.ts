import type { Frame, Point, SnakeFrame } from "@zmeika/client";
import type { Field } from "@zmeika/rules";
import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import { WINDOW } from "../sight/window.ts";
import type { View } from "../stage.ts";
import { fitCamera, freeSpan, type Viewport } from "./camera-fit.ts";

/** In pixels: with cells smaller than this the camera follows, and shows them about this large. */
const SMALLEST_CELL = 12;
const FOLLOWED_CELL = 36;
const FEWEST_CELLS = 15;
/** A rival must be this much longer to take a spectator's camera, or a close race would throw it about. */
const CLEAR_LEAD = 2;
const EASING = 6;
const NO_FIELD: Field = { width: 0, height: 0 };

/** Fits the whole field if it can or an overview is wanted, and otherwise glides after one snake. */
export class Rig {
  readonly camera = new PerspectiveCamera();
  readonly #home = new Vector3();
  #field = NO_FIELD;
  /** The part of the field that is in sight at once. */
  #shown = this.#field;
  #middle: Point | null = null;
  #target: Point | null = null;
  #subject: Pick<SnakeFrame, "seat" | "own"> | undefined;
  #lastMs = 0;

  get following(): boolean {
    return this.#shown !== this.#field;
  }

  get fitsWindow(): boolean {
    return this.#shown === WINDOW;
  }

  fits({ width, height }: Field): boolean {
    return width === this.#field.width && height === this.#field.height;
  }

  fit(field: Field, view: View, viewport: Viewport, overview = false): void {
    if (overview || !this.fits(field)) this.#middle = this.#target = null;
    this.#field = this.#shown = field;
    if (fitCamera(this.camera, field, view, viewport) < SMALLEST_CELL && !overview) {
      const { width, height, insets } = viewport;
      const cellsIn = (pixels: number, most: number): number =>
        Math.min(most, Math.max(FEWEST_CELLS, pixels / FOLLOWED_CELL - 2));
      this.#shown = {
        width: cellsIn(freeSpan(width, insets.left, insets.right).size, field.width),
        height: cellsIn(freeSpan(height, insets.top, insets.bottom).size, field.height),
      };
      fitCamera(this.camera, this.#shown, view, viewport);
    }
    this.#home.copy(this.camera.position);
  }

  /** Shows all of the player's window, wherever that is. */
  fitWindow(view: View, viewport: Viewport): void {
    this.#field = NO_FIELD;
    this.#shown = WINDOW;
    fitCamera(this.camera, WINDOW, view, viewport);
    this.#home.copy(this.camera.position);
  }

  follow(frame: Frame, nowMs: number, still: boolean): void {
    const elapsed = Math.max(0, nowMs - this.#lastMs) / 1000;
    this.#lastMs = nowMs;
    // No easing: a camera that lagged would lose the leading edge of the window.
    if (frame.sight) this.#centreOn(frame.sight.eye);
    if (frame.sight || !this.following) return;
    const [field, shown] = [this.#field, this.#shown];
    this.#target = this.#choose(frame)?.path[0] ?? this.#target;
    const target = this.#target ?? { x: field.width / 2, y: field.height / 2 };
    const glide = (from: number | undefined, to: number, span: number, side: number): number => {
      const goal = MathUtils.clamp(to, (span - 1) / 2, side - (span + 1) / 2);
      // With reduced motion, a cut takes the place of a sweep across the field.
      const cut = from === undefined || (still && Math.abs(goal - from) > span / 3);
      return cut ? goal : MathUtils.damp(from, goal, EASING, elapsed);
    };
    const x = glide(this.#middle?.x, target.x, shown.width, field.width);
    const y = glide(this.#middle?.y, target.y, shown.height, field.height);
    this.#middle = { x, y };
    this.#centreOn(this.#middle);
  }

  #centreOn({ x, y }: Point): void {
    const [home, shown] = [this.#home, this.#shown];
    this.camera.position.set(home.x + x - (shown.width - 1) / 2, home.y, home.z + y - (shown.height - 1) / 2);
    this.camera.updateMatrixWorld();
  }

  #choose({ snakes }: Frame): SnakeFrame | undefined {
    const current = snakes.find(({ seat }) => seat === this.#subject?.seat);
    const own = snakes.find((snake) => snake.own);
    // While the player's snake is off the board, the camera waits where it crashed.
    if (!own && !current && this.#subject?.own) return undefined;
    const lengthOf = (snake: SnakeFrame): number => snake.path.length + (snake === current ? CLEAR_LEAD : 0);
    const chosen = own ?? snakes.toSorted((a, b) => lengthOf(b) - lengthOf(a))[0];
    this.#subject = chosen;
    return chosen;
  }
}
