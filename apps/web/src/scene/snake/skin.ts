import type { Color, Texture } from "three";
import { seatColour } from "../../ui/palette.ts";
import { paintTexture, type Pen, rgb, styleOf } from "../paint.ts";

/** A skin is square: x runs towards the tail, y from the belly over the back to the belly. */
const SIZE = 256;
/** The body repeats its skin after this many cells. */
export const SKIN_CELLS = 2;
const BACK = SIZE / 2;
const SCALE = 16;

export function shadesOf(seat: number): { base: Color; dark: Color; pale: Color } {
  // A little more vivid than on the scoreboard, because the night dulls it.
  const base = rgb(seatColour(seat)).offsetHSL(0, 0.06, 0);
  base.multiplyScalar(0.93 / Math.max(base.r, base.g, base.b));
  return {
    base,
    dark: base.clone().multiply(base).lerp(rgb("#0c0634"), 0.62),
    pale: base.clone().lerp(rgb("#fff6dc"), 0.75),
  };
}

type Pattern = (pen: Pen, dark: string, pale: string) => void;

const diamonds: Pattern = (pen, dark, pale) => {
  for (const x of [64, 192]) {
    for (const [reach, colour] of [
      [56, dark],
      [24, pale],
    ] as const) {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.moveTo(x - reach, BACK);
      pen.lineTo(x, BACK - reach * 0.65);
      pen.lineTo(x + reach, BACK);
      pen.lineTo(x, BACK + reach * 0.65);
      pen.fill();
    }
  }
};

const bands: Pattern = (pen, dark, pale) => {
  for (const x of [96, 224]) {
    pen.fillStyle = pale;
    pen.fillRect(x - 24, 0, 48, SIZE);
    pen.fillStyle = dark;
    pen.fillRect(x - 16, 0, 32, SIZE);
  }
};

const stripe: Pattern = (pen, dark, pale) => {
  pen.fillStyle = dark;
  pen.fillRect(0, BACK - 13, SIZE, 26);
  pen.fillStyle = pale;
  // Dashes, because an unbroken pale line is the mark of the player's own snake.
  for (let x = 0; x < SIZE; x += 64) pen.fillRect(x, BACK - 5, 24, 10);
};

const spots: Pattern = (pen, dark, pale) => {
  for (let spot = 0; spot < 4; spot++) {
    for (const [radius, colour] of [
      [23, dark],
      [10, pale],
    ] as const) {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.arc(32 + spot * 64, BACK + (spot % 2 ? 20 : -20), radius, 0, 2 * Math.PI);
      pen.fill();
    }
  }
};

/** By seat, so that snakes differ without their colours too. */
const PATTERNS = [diamonds, bands, stripe, spots];

/** Overlapping scales, each one's free edge towards the tail. */
function eachScale(pen: Pen, finish: (x: number) => void): void {
  for (let column = SIZE / SCALE + 1; column >= -1; column--) {
    for (let row = -1; row <= SIZE / SCALE; row++) {
      const x = column * SCALE;
      pen.beginPath();
      pen.ellipse(x, (row + (column & 1) / 2) * SCALE, SCALE * 1.1, SCALE / 2, 0, -Math.PI / 2, Math.PI / 2);
      finish(x);
    }
  }
}

function paintColours(pen: Pen, seat: number): void {
  const { base, dark, pale } = shadesOf(seat);
  pen.fillStyle = styleOf(base);
  pen.fillRect(0, 0, SIZE, SIZE);
  (PATTERNS[seat % PATTERNS.length] ?? diamonds)(pen, styleOf(dark), styleOf(pale));
  pen.strokeStyle = "#00002218";
  eachScale(pen, () => pen.stroke());

  // Darker flanks part two coils that lie side by side.
  const shade = pen.createLinearGradient(0, 0, 0, SIZE);
  for (const [at, colour] of [
    [0.1, "#0015"],
    [0.38, "#0010"],
  ] as const) {
    shade.addColorStop(at, colour);
    shade.addColorStop(1 - at, colour);
  }
  pen.fillStyle = shade;
  pen.fillRect(0, 0, SIZE, SIZE);
}

function paintRelief(pen: Pen): void {
  pen.fillStyle = "#444";
  pen.fillRect(0, 0, SIZE, SIZE);
  eachScale(pen, (x) => {
    const slope = pen.createLinearGradient(x, 0, x + SCALE, 0);
    slope.addColorStop(0, "#444");
    slope.addColorStop(1, "#fff");
    pen.fillStyle = slope;
    pen.fill();
  });
}

/** Painted at twice its size in pattern units, to stay sharp on a tiny field. */
function paintLarge(paint: (pen: Pen) => void): Texture {
  return paintTexture(2 * SIZE, 2 * SIZE, (pen) => {
    pen.scale(2, 2);
    paint(pen);
  });
}

export const skinTexture = (seat: number): Texture => paintLarge((pen) => paintColours(pen, seat));

/** The height of the scales, which is the same for every snake. */
export const reliefTexture = (): Texture => paintLarge(paintRelief);
