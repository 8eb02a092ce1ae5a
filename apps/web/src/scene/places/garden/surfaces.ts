import { disc, type Pen, pick, rgb, styleOf } from "../../paint.ts";
import type { Steps } from "../../slices.ts";
import {
  blades,
  chequer,
  circle,
  clouds,
  eachCell,
  furrows,
  type RandomSource,
  oval,
  paintRotated,
  sprinkle,
  turf,
} from "../../terrain/brushes.ts";
import type { Painting, Surface, Track, Walls } from "../nature.ts";

export const GRASS = ["#5fc050", "#3fae62", "#8acb4c"] as const;
export const PETALS = ["#fff4e0", "#ff8fc0", "#ffd84a", "#a99bff"] as const;
export const MOSS_GREEN = "#5f9a4c";
const MOONLIGHT = clouds(0.55);
/** The texture has this many tiles on each side. The number is even, so that the chequer pattern repeats correctly. */
const TILES = 12;

/** Paints an eight-sided stone in the square from 0 to 1. */
function paintStone(pen: Pen, isDark: boolean, random: RandomSource): void {
  const colour = rgb(isDark ? "#474d68" : "#525c72")
    .lerp(rgb(pick(["#3f7470", "#66528c", "#4a5c98"], random(1))), 0.5 * random(2))
    .multiplyScalar(0.94 + 0.1 * random(3));
  const layer = (brightness: number, edge: number, top: number, bottom: number): void => {
    const cut = 0.15;
    const right = 1 - edge;
    pen.fillStyle = styleOf(colour.clone().multiplyScalar(brightness));
    pen.fill(
      new Path2D(
        `M${edge + cut} ${top}H${right - cut}l${cut} ${cut}V${bottom - cut}l-${cut} ${cut}H${edge + cut}l-${cut} -${cut}V${top + cut}Z`,
      ),
    );
  };
  layer(0.68, 0.015, 0.015, 0.99);
  layer(1.24, 0.02, 0.015, 0.93);
  layer(1, 0.04, 0.05, 0.93);
  for (let fleck = 0; fleck < 24; fleck++) {
    const radius = fleck < 8 ? 0.08 + 0.16 * random(fleck + 10) : 0.006 + 0.012 * random(fleck + 10);
    const offset = (salt: number): number => 0.1 + radius + (0.78 - 2 * radius) * random(fleck + salt);
    pen.globalAlpha = fleck < 8 ? 0.02 : 0.1;
    pen.fillStyle = fleck % 2 ? "#dff" : "#002";
    disc(pen, offset(50), offset(90), radius);
  }
  pen.globalAlpha = 1;
  if (random(8) > 0.1) return;
  pen.strokeStyle = "#0a142460";
  pen.lineWidth = 0.016;
  pen.beginPath();
  for (let bend = 0; bend < 5; bend++)
    pen.lineTo(0.2 + 0.4 * random(9) + 0.2 * random(bend + 130), 0.05 + 0.11 * bend);
  pen.stroke();
}

/** Moss spreads along the joints from a tile's corner, and leaves the middle of every cell clean. */
function paintMoss(pen: Pen, random: RandomSource): void {
  for (let speck = 0; speck < 46; speck++) {
    const along = (random(speck + 200) - 0.5) * 1.5 * random(speck + 250);
    const aside = (random(speck + 300) - 0.5) * (0.26 - 0.3 * Math.abs(along));
    pen.fillStyle = styleOf(rgb(MOSS_GREEN).multiplyScalar(0.5 + 0.4 * random(speck + 350)));
    disc(pen, speck % 2 ? along : aside, speck % 2 ? aside : along, 0.022 + 0.03 * random(speck + 400));
  }
}

function* paintFlagstones(pen: Pen): Steps {
  pen.fillStyle = "#182428";
  pen.fillRect(0, 0, TILES, TILES);
  yield* eachCell(pen, TILES, (x, y, random) => {
    paintStone(pen, (x + y) % 2 === 1, random);
    // A glazed diamond lies where four stones meet.
    for (const [dx, dy] of [
      [0, 0],
      [1, 0],
      [0, 1],
      [1, 1],
    ] as const) {
      pen.fillStyle = (x + dx) % 3 === 0 && (y + dy) % 3 === 0 ? "#a8854c" : "#2c7478";
      pen.fill(new Path2D(`M${dx} ${dy - 0.125}l.125 .125l-.125 .125l-.125 -.125Z`));
    }
  });
  yield* eachCell(pen, TILES, (x, y, random) => {
    if (x > 0 && y > 0 && random(0) < 0.17) paintMoss(pen, random);
  });
  yield* sprinkle(pen, TILES, { count: 36, reach: 0.1 }, (x, y, random) => {
    pen.fillStyle = `${pick(["#d890b0", "#78a050", "#c0a060"], random(1))}80`;
    oval(pen, x, y, 0.07, 0.032, 6 * random(2));
  });
}

export const FLAGSTONES: Surface = { cells: TILES, pixels: 1152, paint: paintFlagstones, sheen: MOONLIGHT };

/** The emblem has only thin brass lines, so that nobody mistakes it for food or an obstacle. */
export const ROSE_WINDOW: Painting = {
  cells: 2,
  pixels: 768,
  *paint(pen) {
    const brass = "#e8c07858";
    pen.fillStyle = "#1c2c6040";
    disc(pen, 1, 1, 0.96);
    for (const radius of [0.96, 0.88, 0.2]) circle(pen, radius, 0.012, brass);
    for (const [count, reach, style] of [
      [12, 0.86, "#38a0b028"],
      [6, 0.56, "#a878e030"],
    ] as const)
      paintRotated(pen, count, () => {
        const petal = new Path2D(
          `M.2 0Q${0.62 * reach} ${-0.36 * reach} ${reach} 0Q${0.62 * reach} ${0.36 * reach} .2 0`,
        );
        pen.fillStyle = style;
        pen.fill(petal);
        pen.lineWidth = 0.009;
        pen.stroke(petal);
      });
    pen.fillStyle = brass;
    paintRotated(pen, 36, () => disc(pen, 0.92, 0, 0.013));
    yield;
  },
};

export const LAWN: Surface = {
  cells: 9,
  pixels: 512,
  sheen: MOONLIGHT,
  *paint(pen) {
    pen.fillStyle = "#2f7a48";
    pen.fillRect(0, 0, 9, 9);
    yield* blades(pen, 9, ["#48983c", "#348c50", "#68a040"], 0.33, 3200);
  },
};

export const MOSS: Surface = {
  cells: 8,
  pixels: 896,
  sheen: MOONLIGHT,
  *paint(pen) {
    yield* turf(pen, 8, "#24543c", "#447444");
    yield* blades(pen, 8, ["#488450", "#387454", "#5c9048"], 0.17, 5200);
    yield* chequer(pen, 8, "#b8e8ff0c");
  },
};

/** The hedge has layers of small leaves, which are paler towards the top, and a few blossoms. */
export const HEDGE: Walls = {
  cells: 3,
  pixels: 384,
  roughness: 1,
  sprigs: 22,
  *paint(pen) {
    pen.fillStyle = "#3c8030";
    pen.fillRect(0, 0, 3, 3);
    yield* sprinkle(pen, 3, { count: 1100, reach: 0.11 }, (x, y, random) => {
      pen.fillStyle = styleOf(
        rgb("#68c044")
          .lerp(rgb("#b0e050"), 0.7 * random(4) ** 2)
          .multiplyScalar(0.72 + 0.35 * random(5)),
      );
      oval(pen, x, y, 0.1, 0.05, 7 * random(3));
    });
    yield* sprinkle(pen, 3, { count: 12, reach: 0.07 }, (x, y, random) => {
      pen.fillStyle = random(1) < 0.66 ? PETALS[0] : PETALS[1];
      for (let petal = 0; petal < 5; petal++)
        disc(pen, x + 0.035 * Math.cos(petal * 1.257), y + 0.035 * Math.sin(petal * 1.257), 0.024);
    });
  },
};

/** A snake leaves a trail of dew that shines in the moonlight. */
export const DEW: Track = {
  cells: 2,
  pixels: 128,
  width: 0.9,
  seconds: 2.6,
  spray: { shape: "star", size: 0.34, speed: 1.5, lift: 0.8, gravity: 1, life: 0.9 },
  sprayColour: "#a8f0ff",
  *paint(pen) {
    furrows(pen, 2, [
      [0.5, 0.6, "#58c8f010"],
      [0.5, 0.4, "#58c8f014"],
      [0.5, 0.16, "#90e8ff18"],
    ]);
    pen.fillStyle = "#c8f8ff78";
    yield* sprinkle(pen, 2, { count: 16, reach: 0.1 }, (x, y, random) =>
      oval(pen, x, 0.4 + 0.6 * y, 0.012 + 0.02 * random(1), 0.027 + 0.045 * random(1), 0),
    );
  },
};
