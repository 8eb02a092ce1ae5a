import type { Pattern } from "@zmeika/client";
import type { Color, Texture } from "three";
import { seatColour } from "../../ui/palette.ts";
import { MARKS } from "../../ui/patterns.ts";
import type { Detail } from "../detail.ts";
import { paintTexture, type Pen, rgb } from "../paint.ts";
import { Resources } from "../resources.ts";

/**
 * A skin is a square texture. Its x runs towards the tail, and its y runs from the belly over the back to the
 * belly.
 */
const SIZE = 256;
/** The body repeats its skin after this many cells. */
export const SKIN_CELLS = 2;
const SCALE = 16;

export function shadesOf(seat: number): { base: Color; dark: Color; pale: Color } {
  // The colour is slightly more vivid than on the scoreboard, because shading dulls it.
  const base = rgb(seatColour(seat)).offsetHSL(0, 0.06, 0);
  base.multiplyScalar(0.93 / Math.max(base.r, base.g, base.b));
  return {
    base,
    dark: base.clone().multiply(base).lerp(rgb("#0c0634"), 0.56),
    pale: base.clone().lerp(rgb("#fff6dc"), 0.75),
  };
}

function paintMarks(pen: Pen, pattern: Pattern): void {
  pen.fillRect(0, 0, SIZE, SIZE);
  pen.fillStyle = "#f00";
  pen.fill(new Path2D(MARKS[pattern].dark));
  pen.fillStyle = "#0f0";
  pen.fill(new Path2D(MARKS[pattern].pale));

  // Darker sides help to tell apart two parts of a body that lie next to each other.
  const shade = pen.createLinearGradient(0, 0, 0, SIZE);
  for (const [at, colour] of [
    [0.08, "#004"],
    [0.32, "#000"],
  ] as const) {
    shade.addColorStop(at, colour);
    shade.addColorStop(1 - at, colour);
  }
  pen.globalCompositeOperation = "lighter";
  pen.fillStyle = shade;
  pen.fillRect(0, 0, SIZE, SIZE);
}

/** Paints overlapping scales, with the free edge of each scale towards the tail. */
function paintRelief(pen: Pen): void {
  pen.fillStyle = "#444";
  pen.fillRect(0, 0, SIZE, SIZE);
  for (let column = SIZE / SCALE + 1; column >= -1; column--) {
    const x = column * SCALE;
    const slope = pen.createLinearGradient(x, 0, x + SCALE, 0);
    slope.addColorStop(0, "#444");
    slope.addColorStop(1, "#fff");
    pen.fillStyle = slope;
    pen.beginPath();
    for (let row = -1; row <= SIZE / SCALE; row++)
      pen.ellipse(x, (row + (column & 1) / 2) * SCALE, SCALE * 1.1, SCALE / 2, 0, -Math.PI / 2, Math.PI / 2);
    pen.fill();
  }
}

/** Holds the textures that all snakes share. The shader adds each seat's colours. */
export class Skins {
  /** This texture holds the height of the scales. */
  readonly relief: Texture;
  readonly #resources = new Resources();
  readonly #detail: Detail;
  readonly #marks = new Map<Pattern, Texture>();

  constructor(detail: Detail) {
    this.#detail = detail;
    this.relief = this.#paint(paintRelief);
  }

  marksOf(pattern: Pattern): Texture {
    const marks = this.#marks.get(pattern) ?? this.#paint((pen) => paintMarks(pen, pattern));
    this.#marks.set(pattern, marks);
    return marks;
  }

  dispose(): void {
    this.#resources.dispose();
  }

  #paint(paint: (pen: Pen) => void): Texture {
    const { richSurfaces, anisotropy } = this.#detail;
    const scale = richSurfaces ? 1.5 : 1;
    const texture = paintTexture(scale * SIZE, scale * SIZE, (pen) => {
      pen.scale(scale, scale);
      paint(pen);
    });
    return Object.assign(this.#resources.keep(texture), { anisotropy });
  }
}
