import type { Texture } from "three";
import { SIGNS } from "../../ui/signs.ts";
import { disc, paintTexture, type Pen } from "../paint.ts";

const PIXELS = 128;
export const COLUMNS = 7;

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

/** Draws a shape with a dark edge, so that it is visible on any floor. */
function edged(pen: Pen, outline: string, style = SOLID): void {
  pen.lineJoin = "round";
  pen.lineWidth = 0.2;
  pen.strokeStyle = EDGE;
  pen.stroke(new Path2D(outline));
  fill(pen, outline, style);
}

const SOLID = "#ffff00";
const EDGE = "#10ff00";
const SQUARE = "M-1 -1H1V1H-1Z";

/**
 * Each shape is drawn from -1 to 1. The red channel says how much of the sprite's colour shows, green says how much
 * the sprite covers the background, and blue adds white. Lights, shadows and solid shapes can therefore share one
 * draw call.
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
    fade(pen, "255 110 0", (radius) => (radius > 0.91 ? 0 : radius > 0.84 ? 1 : 0.35 * radius ** 5));
    fill(pen, SQUARE);
  },
  star(pen) {
    fill(pen, "M0 -1Q.08 -.08 1 0Q.08 .08 0 1Q-.08 .08 -1 0Q-.08 -.08 0 -1", "#ff9028");
  },
  arrow(pen) {
    edged(pen, "M-.7 -.85H-.05L.8 0L-.05 .85H-.7L.1 0Z", "#ffff50");
  },
  link(pen) {
    fill(pen, "M-.625 -.27H.625A.27 .27 0 0 1 .625 .27H-.625A.27 .27 0 0 1 -.625 -.27", SOLID);
  },
  linkEdge(pen) {
    fill(pen, "M-.625 -.37H.625A.37 .37 0 0 1 .625 .37H-.625A.37 .37 0 0 1 -.625 -.37", EDGE);
  },
  bead(pen) {
    edged(pen, "M-.6 0A.6 .6 0 1 0 .6 0A.6 .6 0 1 0 -.6 0");
  },
  pointer(pen) {
    edged(pen, "M-.6 -.8L.85 0L-.6 .8Z");
  },
  cross(pen) {
    edged(
      pen,
      "M0 -.3L.55 -.85L.85 -.55L.3 0L.85 .55L.55 .85L0 .3L-.55 .85L-.85 .55L-.3 0L-.85 -.55L-.55 -.85Z",
    );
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
  hoop(pen) {
    const hoop = new Path2D("M-.86 0A.86 .86 0 1 0 .86 0A.86 .86 0 1 0 -.86 0");
    for (const [width, style] of [
      [0.19, "#00d000"],
      [0.09, SOLID],
    ] as const) {
      pen.lineWidth = width;
      pen.strokeStyle = style;
      pen.stroke(hoop);
    }
  },
  dot(pen) {
    fade(pen, "255 255 0", (radius) => Math.min(1, 2.5 * (1 - radius)));
    fill(pen, SQUARE);
  },
  petal(pen) {
    fill(pen, "M-.9 0C-.4 -.9 .9 -.7 .6 0C.9 .7 -.4 .9 -.9 0", SOLID);
  },
  flame(pen) {
    fill(pen, "M0 -1C.3 -.4 .8 0 .6 .55C.4 1.1 -.4 1.1 -.6 .55C-.8 0 -.1 -.3 0 -1", "#ff9000");
    fill(pen, "M0 -.2C.2 .1 .4 .3 .3 .6C.2 .9 -.2 .9 -.3 .6C-.4 .3 -.1 .1 0 -.2", "#ff9050");
  },
  coin(pen) {
    for (const [radius, style] of [
      [0.95, "#70ff00"],
      [0.8, "#ffff20"],
      [0.58, "#d0ff00"],
    ] as const) {
      pen.fillStyle = style;
      disc(pen, 0, 0, radius);
    }
    fill(pen, "M0 -.45L.3 0L0 .45L-.3 0Z", "#ffff90");
  },
  crown(pen) {
    edged(pen, "M-.7 .6L-.88 -.45L-.4 -.05L0 -.7L.4 -.05L.88 -.45L.7 .6Z", "#ffff18");
  },
  tag(pen) {
    pen.fillStyle = SOLID;
    disc(pen, 0, 0, 1);
    pen.fillStyle = "#14ff08";
    disc(pen, 0, 0, 0.82);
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

function paintDigit(pen: Pen, digit: string): void {
  // Browsers draw a font of one or two pixels badly, even when it is scaled up. So a large font is scaled down.
  pen.scale(0.01, 0.01);
  Object.assign(pen, {
    font: "900 215px Nunito, sans-serif",
    textAlign: "center",
    lineJoin: "round",
    lineWidth: 34,
  });
  Object.assign(pen, { strokeStyle: EDGE, fillStyle: SOLID });
  pen.strokeText(digit, 0, 76);
  pen.fillText(digit, 0, 76);
}

export type Shape = keyof typeof PAINTERS | `digit ${string}` | `sign ${number}`;

/** The shapes are in the order of the atlas, row by row from the top left. */
const SHAPES: readonly (readonly [string, (pen: Pen) => void])[] = [
  ...Object.entries(PAINTERS),
  ...Array.from("0123456789-", (digit) => [`digit ${digit}`, (pen: Pen) => paintDigit(pen, digit)] as const),
  ...SIGNS.map(({ outline }, sign) => [`sign ${sign}`, (pen: Pen) => edged(pen, outline)] as const),
];
const SLOTS = new Map(SHAPES.map(([shape], slot) => [shape, slot]));

export function digitsOf(whole: number): Shape[] {
  return Array.from(String(whole), (digit): Shape => `digit ${digit}`);
}

export function slotOf(shape: Shape): number {
  return SLOTS.get(shape) ?? 0;
}

export function atlasTexture(): Texture {
  return paintTexture(COLUMNS * PIXELS, COLUMNS * PIXELS, (pen) => {
    pen.fillRect(0, 0, COLUMNS * PIXELS, COLUMNS * PIXELS);
    SHAPES.forEach(([, paint], slot) => {
      // The margin keeps neighbouring shapes apart in the smaller mipmaps.
      const reach = 0.44 * PIXELS;
      const x = (slot % COLUMNS) + 0.5;
      const y = Math.floor(slot / COLUMNS) + 0.5;
      pen.setTransform(reach, 0, 0, reach, x * PIXELS, y * PIXELS);
      paint(pen);
    });
  });
}
