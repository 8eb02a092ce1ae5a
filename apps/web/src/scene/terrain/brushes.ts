import { Color, MathUtils } from "three";
import { newPen, noise, type Pen, pick, rgb, styleOf } from "../paint.ts";
import type { Sheen } from "../places/nature.ts";
import type { Steps } from "../slices.ts";

/** Painting yields after this many strokes. */
const BATCH = 120;

function hash(x: number, y: number): number {
  const mixed = Math.imul(x, 374761393) + Math.imul(y, 668265263);
  const stirred = Math.imul(mixed ^ (mixed >>> 13), 1274126177);
  return ((stirred ^ (stirred >>> 16)) >>> 0) / 2 ** 32;
}

/**
 * Returns smooth value noise from 0 to 1. The noise has `period` cells as `u` or `v` goes from 0 to 1, and then
 * repeats.
 */
export function valueNoise(u: number, v: number, period: number): number {
  const x = (u + 1) * period;
  const y = (v + 1) * period;
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = MathUtils.smoothstep(x - left, 0, 1);
  const down = MathUtils.smoothstep(y - top, 0, 1);
  const at = (dx: number, dy: number): number =>
    hash(((left + dx) % period) + 31 * period, (top + dy) % period);
  return MathUtils.lerp(
    MathUtils.lerp(at(0, 0), at(1, 0), across),
    MathUtils.lerp(at(0, 1), at(1, 1), across),
    down,
  );
}

/** Works like `valueNoise`, with two finer layers of noise added. */
export function fractalNoise(u: number, v: number, period: number): number {
  return (
    0.57 * valueNoise(u, v, period) +
    0.29 * valueNoise(u, v, 2 * period) +
    0.14 * valueNoise(u, v, 5 * period)
  );
}

/** Fills a painting with colours that `shade` computes on a grid of `pixels` by `pixels` points. */
export function* fillByPixel(
  pen: Pen,
  cells: number,
  pixels: number,
  shade: (u: number, v: number, colour: Color) => Color,
): Steps {
  const small = newPen(pixels, pixels);
  const colour = new Color();
  const image = small.createImageData(pixels, pixels);
  for (let y = 0, at = 0; y < pixels; y++) {
    for (let x = 0; x < pixels; x++) {
      const { r, g, b } = shade((x + 0.5) / pixels, (y + 0.5) / pixels, colour);
      image.data[at++] = 255 * r;
      image.data[at++] = 255 * g;
      image.data[at++] = 255 * b;
      image.data[at++] = 255;
    }
    if (y % 8 === 7) yield;
  }
  small.putImageData(image, 0, 0);
  pen.drawImage(small.canvas, 0, 0, cells, cells);
  yield;
}

/** Fills a painting with irregular patches between two colours. */
export function turf(pen: Pen, cells: number, dark: string, light: string): Steps {
  const from = rgb(dark);
  const to = rgb(light);
  return fillByPixel(pen, cells, 96, (u, v, colour) => colour.lerpColors(from, to, fractalNoise(u, v, 4)));
}

export type RandomSource = (salt: number) => number;

/** Calls `dab` at `count` random points. A dab that crosses an edge is repeated at the opposite edge. */
export function* sprinkle(
  pen: Pen,
  cells: number,
  { count, reach }: { readonly count: number; readonly reach: number },
  dab: (x: number, y: number, random: RandomSource) => void,
): Steps {
  const copies = (at: number): number[] =>
    at < reach ? [at, at + cells] : at > cells - reach ? [at, at - cells] : [at];
  for (let index = 0; index < count; index++) {
    const random: RandomSource = (salt) => noise(index + count, salt);
    for (const x of copies(cells * random(-1))) for (const y of copies(cells * random(-2))) dab(x, y, random);
    if (index % BATCH === BATCH - 1) yield;
  }
  pen.globalAlpha = 1;
  yield;
}

/** Calls `paint` for each cell, with the pen moved so that the cell runs from 0 to 1. */
export function* eachCell(
  pen: Pen,
  cells: number,
  paint: (x: number, y: number, random: RandomSource) => void,
): Steps {
  for (let y = 0; y < cells; y++) {
    for (let x = 0; x < cells; x++) {
      pen.save();
      pen.translate(x, y);
      paint(x, y, (salt) => noise(y * cells + x, salt));
      pen.restore();
      if (x % 4 === 3) yield;
    }
  }
}

export function oval(pen: Pen, x: number, y: number, long: number, short: number, turn: number): void {
  pen.beginPath();
  pen.ellipse(x, y, long, short, turn, 0, 2 * Math.PI);
  pen.fill();
}

/** Paints `count` rotated copies around the middle of a painting that is two cells wide. */
export function paintRotated(pen: Pen, count: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    pen.save();
    pen.translate(1, 1);
    pen.rotate((2 * Math.PI * index) / count);
    paint(index);
    pen.restore();
  }
}

/** Paints a ring around the middle of a painting that is two cells wide. */
export function circle(pen: Pen, radius: number, width: number, style: string): void {
  pen.lineWidth = width;
  pen.strokeStyle = style;
  pen.beginPath();
  pen.arc(1, 1, radius, 0, 2 * Math.PI);
  pen.stroke();
}

/** Tints every second cell, so that players can judge distances on ground that has no tiles. */
export function chequer(pen: Pen, cells: number, style: string): Steps {
  return eachCell(pen, cells, (x, y) => {
    pen.fillStyle = style;
    if ((x + y) % 2) pen.fillRect(0, 0, 1, 1);
  });
}

/** Paints blades of grass, so that a lawn looks thick even where it has few 3D blades. */
export function blades(
  pen: Pen,
  cells: number,
  colours: readonly [string, ...string[]],
  length: number,
  count: number,
): Steps {
  const styles = colours.flatMap((colour) =>
    [0.8, 0.9, 1].map((share) => styleOf(rgb(colour).multiplyScalar(share))),
  );
  return sprinkle(pen, cells, { count, reach: 1.4 * length }, (x, y, random) => {
    const lean = 0.9 * length * (random(2) - 0.5);
    const rise = length * (0.7 + 0.7 * random(3));
    const half = 0.14 * length;
    pen.fillStyle = pick([colours[0], ...styles], random(1));
    pen.beginPath();
    pen.moveTo(x - half, y);
    pen.quadraticCurveTo(x - half, y - rise / 2, x + lean, y - rise);
    pen.quadraticCurveTo(x + half, y - rise / 2, x + half, y);
    pen.fill();
  });
}

/** Paints wavy lines along a track. Each line's position and width are shares of the track's width. */
export function furrows(
  pen: Pen,
  cells: number,
  strokes: readonly (readonly [across: number, width: number, style: string])[],
): void {
  for (const [across, width, style] of strokes) {
    pen.lineWidth = width * cells;
    pen.strokeStyle = style;
    pen.beginPath();
    for (let step = -2; step <= 34; step++)
      pen.lineTo((cells * step) / 32, cells * (across + 0.06 * Math.sin((step * Math.PI) / 16)));
    pen.stroke();
  }
}

const CLOUD_CELLS = 46;

function paintClouds(pen: Pen): Steps {
  return fillByPixel(pen, CLOUD_CELLS, 128, (u, v, colour) =>
    colour.setScalar(MathUtils.smoothstep(fractalNoise(u, v, 3), 0.5, 0.72)),
  );
}

/** Returns a sheen that shows the shadows of clouds. */
export function clouds(dim: number): Sheen {
  return {
    cells: CLOUD_CELLS,
    pixels: 128,
    paint: paintClouds,
    drift: [-0.5, 0.18],
    warp: 0.01,
    gleam: 0,
    dim,
  };
}
