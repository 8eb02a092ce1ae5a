import type { Texture } from "three";
import { disc, paintTexture, type Pen } from "../paint.ts";

const PIXELS = 128;
export const COLUMNS = 4;

function fade(pen: Pen, channels: string, level: (radius: number) => number): void {
  const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
  for (let stop = 0; stop <= 40; stop++)
    gradient.addColorStop(stop / 40, `rgb(${channels} / ${level(stop / 40)})`);
  pen.fillStyle = gradient;
}

function fill(pen: Pen, outline: string, style?: string): void {
  if (style) pen.fillStyle = style;
  pen.fill(new Path2D(outline));
}

const SQUARE = "M-1 -1H1V1H-1Z";

/**
 * Each is drawn from -1 to 1. Red is how much of the sprite's colour shows, green how much it covers
 * what is behind, and blue adds white: so light, shadow and solid things share one draw call.
 */
const PAINTERS = {
  glow(pen) {
    fade(pen, "255 0 0", (radius) => (1 - radius) ** 2.2);
    fill(pen, SQUARE);
  },
  shadow(pen) {
    fade(pen, "255 255 0", (radius) => (1 - radius ** 2) ** 2);
    fill(pen, SQUARE);
  },
  ring(pen) {
    fade(pen, "255 60 0", (radius) => (radius > 0.91 ? 0 : radius > 0.84 ? 1 : 0.35 * radius ** 5));
    fill(pen, SQUARE);
  },
  star(pen) {
    fill(pen, "M0 -1Q.08 -.08 1 0Q.08 .08 0 1Q-.08 .08 -1 0Q-.08 -.08 0 -1", "#ff9028");
  },
  arrow(pen) {
    fill(pen, "M-.7 -.85H-.05L.8 0L-.05 .85H-.7L.1 0Z", "#ffff70");
  },
  rays(pen) {
    fade(pen, "255 0 0", (radius) => 1 - radius);
    for (let ray = 0; ray < 10; ray++) {
      fill(pen, "M0 0L1 -.16V.16Z");
      pen.rotate(Math.PI / 5);
    }
  },
  scale(pen) {
    fill(pen, "M-.95 0L-.2 -.7L.6 -.5L.95 .1L0 .7Z", "#b0ff00");
    fill(pen, "M-.95 0L-.2 -.7L.6 -.5L.1 .1Z", "#ffff18");
    fill(pen, "M-.2 -.7L.6 -.5L.1 .1Z", "#ffff70");
    fill(pen, "M.6 -.5L.95 .1L.1 .1Z", "#e8ff00");
  },
  confetti(pen) {
    fill(pen, "M-.9 -.3Q-.4 -.7 0 -.35T.9 -.4V.3Q.4 .7 0 .35T-.9 .4Z", "#ffff18");
  },
  badge(pen) {
    pen.fillStyle = "#00ffe0";
    disc(pen, 0, 0, 1);
    pen.fillStyle = "#10ff14";
    disc(pen, 0, 0, 0.88);
    fill(pen, "M0 -.3C.8 -.7 .75 .75 0 .6C-.75 .75 -.8 -.7 0 -.3", "#ffff10");
    fill(pen, "M0 -.36Q0 -.75 .4 -.7Q.35 -.4 0 -.36", "#00ffd0");
  },
} satisfies Record<string, (pen: Pen) => void>;

export type Shape = keyof typeof PAINTERS;

/** Each shape's place in the atlas, counted in rows from the top left. */
export const SLOTS = new Map(Object.keys(PAINTERS).map((shape, slot) => [shape, slot]));

export function atlasTexture(): Texture {
  return paintTexture(COLUMNS * PIXELS, COLUMNS * PIXELS, (pen) => {
    pen.fillRect(0, 0, COLUMNS * PIXELS, COLUMNS * PIXELS);
    Object.values(PAINTERS).forEach((paint, slot) => {
      // The margin keeps neighbours apart in the smaller mipmaps.
      const reach = 0.46 * PIXELS;
      pen.setTransform(
        reach,
        0,
        0,
        reach,
        ((slot % COLUMNS) + 0.5) * PIXELS,
        (Math.floor(slot / COLUMNS) + 0.5) * PIXELS,
      );
      paint(pen);
    });
  });
}
