import { signal } from "@preact/signals";
import { type Cell, centreOf, sameCell } from "@zmeika/rules";
import type { Draft } from "./draft.ts";
import { type Brush, cellsOf, painted, type Shape } from "./drawing.ts";

/** The pencil holds the chosen tools and the stroke in progress, for the mouse, a finger and the keys. */
export class Pencil {
  readonly brush = signal<Brush>("wall");
  /** The hand draws nothing, so that a finger can scroll. */
  readonly shape = signal<Shape | "hand">("pen");
  readonly #at = signal<Cell | null>(null);
  readonly #draft: Draft;
  #stroke: { readonly from: Cell; readonly brush: Brush; readonly shape: Shape } | null = null;

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  /** Returns the cell under the pencil. */
  get cell(): Cell {
    return this.#inside(this.#at.value ?? centreOf(this.#draft.drawing));
  }

  get isDown(): boolean {
    return this.#stroke !== null;
  }

  press(brush = this.brush.value): void {
    const shape = this.shape.value;
    if (shape === "hand") return;
    this.#stroke = { from: this.cell, brush, shape };
    this.#sketch(this.cell);
  }

  moveTo(cell: Cell): void {
    const before = this.cell;
    if (sameCell(before, this.#inside(cell))) return;
    this.#at.value = this.#inside(cell);
    this.#sketch(before);
  }

  lift(): void {
    if (this.#stroke) this.#draft.commit(this.#draft.shown.value);
    this.#stroke = null;
  }

  cancel(): void {
    this.#stroke = null;
    this.#draft.sketch(null);
  }

  #sketch(before: Cell): void {
    if (!this.#stroke) return;
    const { from, brush, shape } = this.#stroke;
    // The spawn only moves with the pen, and must leave no trail of floor.
    const [ground, start] =
      shape === "pen" && brush !== "spawn" ? [this.#draft.shown.value, before] : [this.#draft.drawing, from];
    this.#draft.sketch(painted(ground, cellsOf(shape, start, this.cell), brush, this.#draft.mirror));
  }

  #inside({ x, y }: Cell): Cell {
    const { width, height } = this.#draft.drawing;
    return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
  }
}
