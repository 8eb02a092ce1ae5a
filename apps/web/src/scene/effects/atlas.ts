import type { Texture } from "three";
import { disc, paintTexture, type Pen } from "../paint.ts";

const PIXELS = 128;
export const COLUMNS = 5;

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
  slash(pen) {
    for (const aside of [-0.36, 0, 0.36]) {
      const claw = (belly: number): string =>
        `M${aside - 0.55} .8Q${aside - belly} ${-belly} ${aside + 0.55} -.8Q${aside + 0.05} .05 ${aside - 0.55} .8`;
      fill(pen, claw(0.34), "#ffff20");
      fill(pen, claw(0.14), "#ffffff");
    }
  },
  spook(pen) {
    fill(pen, "M-.7 -.2A.7 .7 0 0 1 .7 -.2L.8 .9L.42 .66L.22 .95L0 .68L-.22 .95L-.42 .66L-.8 .9Z", "#c0e070");
    fill(pen, "M-.52 -.46L-.1 -.22Q-.45 0 -.52 -.46M.52 -.46L.1 -.22Q.45 0 .52 -.46", "#18ff00");
    fill(pen, "M-.45 .05L-.28 .1L-.2 .26L-.1 .13H.1L.2 .26L.28 .1L.45 .05C.35 .68 -.35 .68 -.45 .05");
  },
  snore(pen) {
    fill(pen, "M-.6 -.7H.6V-.4L-.15 .4H.6V.7H-.6V.4L.15 -.4H-.6Z", "#e0ff00");
  },
  bones(pen) {
    const ribs =
      "M.12 -.42Q.32 -.1 .1 .22M-.12 -.32Q.1 -.04 -.08 .3M-.34 -.15Q-.14 .06 -.28 .34M-.54 -.04Q-.4 .12 -.5 .3";
    const skeleton = new Path2D(`M.45 -.05Q.2 -.16 -.1 .02T-.62 .12T-.86 -.25${ribs}`);
    pen.lineCap = "round";
    for (const [width, style] of [
      [0.17, "#20c000"],
      [0.085, "#ffff00"],
    ] as const) {
      pen.lineWidth = width;
      pen.strokeStyle = pen.fillStyle = style;
      const skull = new Path2D("M.38 -.04C.36 -.45 .8 -.28 .9 -.04C.8 .2 .36 .37 .38 -.04");
      pen.stroke(skeleton);
      pen.stroke(skull);
      pen.fill(skull);
    }
    pen.fillStyle = "#18ff00";
    for (const y of [-0.16, 0.08]) disc(pen, 0.6, y, 0.085);
  },
} satisfies Record<string, (pen: Pen) => void>;

/** A player's number on a tag that points down at the head. */
function paintNumber(pen: Pen, number: number): void {
  pen.fillStyle = "#ffff10";
  disc(pen, 0, -0.14, 0.84);
  fill(pen, "M-.4 .55L0 1L.4 .55Z");
  pen.fillStyle = "#14ff08";
  disc(pen, 0, -0.14, 0.68);
  // Fonts of a pixel or two are not drawn faithfully, however they are scaled.
  pen.scale(0.01, 0.01);
  pen.fillStyle = "#00fff4";
  pen.font = "bold 118px sans-serif";
  pen.textAlign = "center";
  pen.fillText(String(number), 0, 28);
}

export type Shape = keyof typeof PAINTERS | `number ${number}`;

/** By seat. */
export const NUMBER_SHAPES = Array.from({ length: 9 }, (_, seat): Shape => `number ${seat + 1}`);

/** Each shape's place in the atlas, counted in rows from the top left. */
export const SLOTS = new Map(
  [...Object.keys(PAINTERS), ...NUMBER_SHAPES].map((shape, slot) => [shape, slot]),
);

export function atlasTexture(): Texture {
  return paintTexture(COLUMNS * PIXELS, COLUMNS * PIXELS, (pen) => {
    pen.fillRect(0, 0, COLUMNS * PIXELS, COLUMNS * PIXELS);
    const numbers = NUMBER_SHAPES.map((_, seat) => (tag: Pen) => paintNumber(tag, seat + 1));
    [...Object.values(PAINTERS), ...numbers].forEach((paint, slot) => {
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
