import { disc, type Pen, pick } from "../../paint.ts";
import type { Steps } from "../../slices.ts";
import {
  blades,
  chequer,
  circle,
  clouds,
  eachCell,
  furrows,
  oval,
  paintRotated,
  sprinkle,
  turf,
} from "../../terrain/brushes.ts";
import type { Painting, Surface, Track, Walls } from "../nature.ts";

const CLOUDS = clouds(0.4);
/** The lawn is dark, so that even the green snake is much lighter. */
export const LAWN = ["#2a5e2c", "#24562e", "#32642a"] as const;

function daisies(pen: Pen, cells: number, count: number, size: number, alpha: number): Steps {
  return sprinkle(pen, cells, { count, reach: 3 * size }, (x, y, random) => {
    pen.globalAlpha = alpha;
    pen.fillStyle = pick(["#fff", "#fff", "#ffe060", "#ffc8e0"], random(1));
    for (let petal = 0; petal < 5; petal++)
      disc(pen, x + size * Math.cos(petal * 1.257), y + size * Math.sin(petal * 1.257), 0.7 * size);
    pen.fillStyle = "#f0b020";
    disc(pen, x, y, 0.6 * size);
  });
}

export const MOWN_LAWN: Surface = {
  cells: 10,
  pixels: 1024,
  sheen: CLOUDS,
  *paint(pen) {
    yield* turf(pen, 10, "#1e4c26", "#285826");
    yield* blades(pen, 10, LAWN, 0.16, 8000);
    // The lawn is mown in both directions, in stripes one cell wide.
    yield* eachCell(pen, 10, (x, y) => {
      pen.fillStyle = ["#00180c28", "#0000", "#a8e06012"][(x % 2) + (y % 2)] ?? "";
      pen.fillRect(0, 0, 1, 1);
    });
    yield* daisies(pen, 10, 26, 0.026, 0.5);
  },
};

export const MOWN_RINGS: Painting = {
  cells: 2,
  pixels: 512,
  *paint(pen) {
    const chalk = "#f0ffe02c";
    for (const radius of [0.95, 0.16]) circle(pen, radius, 0.022, chalk);
    circle(pen, 0.86, 0.09, "#c0f08014");
    paintRotated(pen, 5, () => {
      const petal = new Path2D("M.16 0C.4 -.42 .84 -.3 .7 0C.84 .3 .4 .42 .16 0");
      pen.fillStyle = "#c0f08014";
      pen.strokeStyle = chalk;
      pen.lineWidth = 0.016;
      pen.fill(petal);
      pen.stroke(petal);
    });
    yield;
  },
};

export const PASTURE: Surface = {
  cells: 8,
  pixels: 896,
  sheen: CLOUDS,
  *paint(pen) {
    yield* turf(pen, 8, "#1e4c2a", "#36662a");
    yield* blades(pen, 8, ["#32682e", "#286034", "#427430"], 0.2, 4600);
    yield* chequer(pen, 8, "#c0f0800c");
    yield* daisies(pen, 8, 20, 0.024, 0.7);
  },
};

export const MEADOW: Surface = {
  cells: 9,
  pixels: 640,
  sheen: CLOUDS,
  *paint(pen) {
    yield* turf(pen, 9, "#58a440", "#80c048");
    yield* blades(pen, 9, ["#7cc44c", "#68b850", "#9cd458"], 0.28, 3000);
    yield* daisies(pen, 9, 60, 0.04, 1);
  },
};

export const EARTH: Surface = {
  cells: 4,
  pixels: 384,
  sheen: CLOUDS,
  *paint(pen) {
    yield* turf(pen, 4, "#54402c", "#705638");
    yield* sprinkle(pen, 4, { count: 150, reach: 0.12 }, (x, y, random) => {
      const size = 0.02 + 0.07 * random(1) ** 3;
      pen.fillStyle = "#30201460";
      oval(pen, x, y + 0.4 * size, 1.3 * size, size, 0);
      pen.fillStyle = pick(["#806848", "#8c7c64", "#6c583c"], random(2));
      oval(pen, x, y, 1.3 * size, size, random(3));
    });
  },
};

/** Each wall cell is a bale of hay with two strings. */
export const HAY: Walls = {
  cells: 2,
  pixels: 384,
  roughness: 0.7,
  sprigs: 9,
  sheen: CLOUDS,
  *paint(pen) {
    pen.fillStyle = "#a88c48";
    pen.fillRect(0, 0, 2, 2);
    yield* sprinkle(pen, 2, { count: 1300, reach: 0.2 }, (x, y, random) => {
      pen.fillStyle = pick(["#d0b468", "#c0a454", "#94783c", "#e0c880"], random(1));
      oval(pen, x, y, 0.15, 0.009, 0.5 * (random(2) - 0.5));
    });
    yield* eachCell(pen, 2, () => {
      pen.fillStyle = "#70482890";
      for (const x of [0.28, 0.69]) pen.fillRect(x, 0, 0.03, 1);
      pen.strokeStyle = "#40280c50";
      pen.lineWidth = 0.07;
      pen.strokeRect(0, 0, 1, 1);
    });
  },
};

/** Flattened grass looks paler. */
export const BENT_GRASS: Track = {
  cells: 2,
  pixels: 128,
  width: 0.95,
  seconds: 4,
  spray: { shape: "petal", size: 0.2, speed: 2.5, lift: 2.6, gravity: 8, life: 0.7 },
  sprayColour: "#a8e070",
  *paint(pen) {
    furrows(pen, 2, [
      [0.5, 0.78, "#08240c38"],
      [0.5, 0.56, "#68a04440"],
    ]);
    pen.fillStyle = "#a0d06840";
    yield* sprinkle(pen, 2, { count: 50, reach: 0.3 }, (x, y) =>
      oval(pen, x, 0.45 + 0.55 * y, 0.17, 0.025, 0.7 * (y - 1)),
    );
  },
};
