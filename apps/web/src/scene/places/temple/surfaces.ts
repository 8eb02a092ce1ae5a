import { disc, type Pen, pick, rgb, styleOf } from "../../paint.ts";
import type { Steps } from "../../slices.ts";
import {
  valueNoise,
  chequer,
  circle,
  eachCell,
  furrows,
  fractalNoise,
  oval,
  paintRotated,
  sprinkle,
  fillByPixel,
} from "../../terrain/brushes.ts";
import type { Painting, Surface, Track, Walls } from "../nature.ts";

export const TURQUOISE = "#28b0a8";
const GLYPHS = [
  "M.25 .5Q.5 .25 .75 .5Q.5 .7 .25 .5M.5 .42V.56",
  "M.25 .42l.1 -.08l.1 .08l.1 -.08l.1 .08l.1 -.08M.25 .62l.1 -.08l.1 .08l.1 -.08l.1 .08l.1 -.08",
  "M.3 .7Q.7 .72 .5 .52T.62 .3l.1 .04",
  "M.5 .48V.76M.34 .52H.66M.5 .48C.25 .2 .75 .2 .5 .48",
] as const;

/** Paints sand with `ripples` ridges made by the wind. */
function* sand(pen: Pen, cells: number, dark: string, light: string, ripples: number, depth: number): Steps {
  const from = rgb(dark);
  const to = rgb(light);
  yield* fillByPixel(pen, cells, 320, (u, v, colour) => {
    const wave =
      2 *
      Math.PI *
      (ripples * (v + Math.round(0.4 * ripples) * (u / ripples)) +
        2.2 * valueNoise(u, v, 4) +
        0.5 * valueNoise(u, v, 11));
    const ridge = Math.sin(wave + 0.7 * Math.sin(wave)) * (0.3 + valueNoise(v, u, 3));
    return colour.lerpColors(from, to, 0.3 + 0.5 * valueNoise(u, v, 5) + depth * ridge);
  });
  yield* sprinkle(pen, cells, { count: 1500, reach: 0 }, (x, y, random) => {
    pen.fillStyle = random(1) < 0.5 ? "#fff4" : "#80502024";
    pen.fillRect(x, y, 0.022, 0.022);
  });
}

function carve(pen: Pen, glyph: string, dark: string, light: string): void {
  const outline = new Path2D(glyph);
  pen.lineCap = pen.lineJoin = "round";
  pen.lineWidth = 0.04;
  for (const style of [light, dark]) {
    pen.strokeStyle = style;
    pen.stroke(outline);
    pen.translate(-0.012, -0.018);
  }
}

/** The court has flagstones that are partly covered by sand. */
export const SANDED_COURT: Surface = {
  cells: 12,
  pixels: 1152,
  *paint(pen) {
    yield* sand(pen, 12, "#f6deb2", "#fff6dc", 26, 0.26);
    yield* chequer(pen, 12, "#c0804414");
    yield* eachCell(pen, 12, (x, y, random) => {
      const bare = Math.min(1, Math.max(0.16, 3 * fractalNoise((x + 0.5) / 12, (y + 0.5) / 12, 3) - 1.1));
      pen.globalAlpha = bare;
      pen.fillStyle = `${pick(["#f6dcb8", "#fcecd0", "#f4e0c4"], random(1))}b0`;
      pen.strokeStyle = "#a8703c70";
      pen.lineWidth = 0.03;
      pen.beginPath();
      pen.roundRect(0.02, 0.02, 0.96, 0.96, 0.08);
      pen.fill();
      pen.stroke();
      if (random(2) < 0.3 && bare > 0.4) carve(pen, pick(GLYPHS, random(3)), "#b0784450", "#fff6");
    });
  },
};

export const SUN_DISC: Painting = {
  cells: 2,
  pixels: 768,
  *paint(pen) {
    const line = "#a8643050";
    for (const radius of [0.97, 0.83, 0.3]) circle(pen, radius, 0.012, line);
    paintRotated(pen, 40, (index) => {
      pen.fillStyle = index % 2 ? "#28b0a848" : "#e0903840";
      pen.fillRect(0.855, -0.055, 0.09, 0.11);
    });
    paintRotated(pen, 16, (index) => {
      const ray = new Path2D(`M.33 -.06L${index % 2 ? 0.62 : 0.8} 0L.33 .06Z`);
      pen.fillStyle = index % 2 ? "#28b0a838" : "#e8982840";
      pen.lineWidth = 0.007;
      pen.fill(ray);
      pen.stroke(ray);
    });
    pen.fillStyle = "#f0a83038";
    disc(pen, 1, 1, 0.26);
    yield;
  },
};

export const DUNE_SAND: Surface = {
  cells: 9,
  pixels: 512,
  paint: (pen) => sand(pen, 9, "#d8985a", "#f4c07c", 15, 0.36),
};

export const OPEN_SAND: Surface = {
  cells: 8,
  pixels: 768,
  *paint(pen) {
    yield* sand(pen, 8, "#e4bc84", "#fce4b4", 20, 0.34);
    yield* chequer(pen, 8, "#c0804410");
  },
};

function blocks(pen: Pen, cells: number, joint: string, face: string, carved: number, inlay: string): Steps {
  pen.fillStyle = joint;
  pen.fillRect(0, 0, cells, cells);
  return eachCell(pen, cells, (_x, _y, random) => {
    const colour = rgb(face).multiplyScalar(0.92 + 0.12 * random(1));
    for (const [brightness, edge] of [
      [1.1, 0.02],
      [1, 0.06],
    ] as const) {
      pen.fillStyle = styleOf(colour.clone().multiplyScalar(brightness));
      pen.beginPath();
      pen.roundRect(edge, edge, 0.98 - edge, 0.98 - edge, 0.07);
      pen.fill();
    }
    pen.fillStyle = "#40180814";
    for (let pit = 0; pit < 14; pit++)
      oval(
        pen,
        0.1 + 0.8 * random(10 + pit),
        0.1 + 0.8 * random(30 + pit),
        0.05 * random(50 + pit),
        0.012,
        0,
      );
    if (random(2) < carved) carve(pen, pick(GLYPHS, random(3)), inlay, "#fff3");
  });
}

export const PAVING: Surface = {
  cells: 4,
  pixels: 448,
  paint: (pen) => blocks(pen, 4, "#c89c68", "#e4cca8", 0.25, "#b0784470"),
};

export const CARVED_BLOCKS: Walls = {
  cells: 4,
  pixels: 512,
  roughness: 0,
  sprigs: 0,
  paint: (pen) => blocks(pen, 4, "#70381c", "#b8683c", 0.6, "#58d0c0c0"),
};

/** A snake leaves a groove with a ridge on each side. */
export const GROOVE: Track = {
  cells: 2,
  pixels: 128,
  width: 1,
  seconds: 6,
  spray: { shape: "shadow", size: 0.55, speed: 1.6, lift: 0.7, gravity: 1.5, life: 0.7 },
  sprayColour: "#f4dcb0",
  *paint(pen) {
    furrows(pen, 2, [
      [0.5, 0.74, "#fff8e070"],
      [0.5, 0.52, "#c08c5058"],
      [0.31, 0.1, "#98603040"],
      [0.5, 0.2, "#b07c4420"],
    ]);
    yield;
  },
};
