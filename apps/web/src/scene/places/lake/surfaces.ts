import { MathUtils } from "three";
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
import type { Painting, Sheen, Surface, Track, Walls } from "../nature.ts";

const SKY_CELLS = 34;
/** Each curtain of the aurora has a lower edge, an amount of waving, a colour at that edge and a colour above it. */
const CURTAINS = [
  [0.3, 0.1, rgb("#38ff70"), rgb("#2888e0")],
  [0.82, 0.07, rgb("#40f8a0"), rgb("#d048ff")],
] as const;

function paintAurora(pen: Pen): Steps {
  const glow = rgb("#000");
  return fillByPixel(pen, SKY_CELLS, 256, (u, v, colour) => {
    colour.setScalar(0);
    for (const [hem, waving, low, high] of CURTAINS) {
      const above =
        (2 + hem + waving * Math.sin(2 * Math.PI * (u + hem)) + 0.1 * valueNoise(u, hem, 5) + v) % 1;
      const rays = 0.4 + 0.45 * valueNoise(u, hem, 70) + 0.3 * valueNoise(u, hem, 17);
      const strength =
        MathUtils.smoothstep(above, 0, 0.025) * Math.exp((-4.6 * above) / rays ** 2) * (0.5 + 0.9 * rays);
      colour.add(
        glow.lerpColors(low, high, MathUtils.smoothstep(above, 0.03, 0.24)).multiplyScalar(strength),
      );
    }
    return colour;
  });
}

function aurora(gleam: number): Sheen {
  return {
    cells: SKY_CELLS,
    pixels: 256,
    paint: paintAurora,
    drift: [0.35, 0.08],
    warp: 0.03,
    gleam,
    dim: 0,
  };
}

/** Paints dark ice with cracks and bubbles at several depths. */
function* ice(pen: Pen, cells: number): Steps {
  const deep = rgb("#0c1c3c");
  const shallow = rgb("#24507c");
  yield* fillByPixel(pen, cells, 128, (u, v, colour) =>
    colour.lerpColors(deep, shallow, fractalNoise(u, v, 3) ** 1.6),
  );
  pen.lineJoin = "round";
  yield* sprinkle(pen, cells, { count: 22, reach: 4.5 }, (x, y, random) => {
    const crack = new Path2D(`M${x} ${y}`);
    for (let bend = 1, heading = 7 * random(1); bend < 8; bend++) {
      heading += 1.1 * (random(bend + 10) - 0.5);
      crack.lineTo((x += 0.55 * Math.cos(heading)), (y += 0.55 * Math.sin(heading)));
    }
    // A crack goes down into the ice, so one of its sides is blurred.
    for (const [drop, width, style] of [
      [0.09, 0.2, "#60a8f00e"],
      [0.04, 0.08, "#80c8ff14"],
      [0, 0.016, "#d0f0ff58"],
    ] as const) {
      pen.save();
      pen.translate(0, drop);
      pen.lineWidth = width;
      pen.strokeStyle = style;
      pen.stroke(crack);
      pen.restore();
    }
  });
  yield* sprinkle(pen, cells, { count: 44, reach: 0.6 }, (x, y, random) => {
    for (let bubble = 0; bubble < 5; bubble++) {
      pen.fillStyle = `rgb(190 230 255 / ${0.05 + 0.025 * bubble})`;
      disc(pen, x + 0.3 * random(bubble), y - 0.07 * bubble, 0.012 + 0.06 * random(bubble + 9) ** 2);
    }
  });
}

export const RINK: Surface = {
  cells: 12,
  pixels: 1152,
  sheen: aurora(0.2),
  *paint(pen) {
    yield* ice(pen, 12);
    yield* chequer(pen, 12, "#90c8ff0d");
    yield* eachCell(pen, 12, () => {
      pen.strokeStyle = "#b0e0ff16";
      pen.lineWidth = 0.025;
      pen.strokeRect(0, 0, 1, 1);
    });
  },
};

export const OPEN_ICE: Surface = { cells: 12, pixels: 640, sheen: aurora(0.7), paint: (pen) => ice(pen, 12) };

export const SNOWFLAKE: Painting = {
  cells: 2,
  pixels: 768,
  *paint(pen) {
    const frost = "#d0f0ff30";
    circle(pen, 0.97, 0.012, frost);
    circle(pen, 0.93, 0.005, frost);
    pen.lineCap = "round";
    paintRotated(pen, 6, () => {
      const twigs = [
        [0.34, 0.2],
        [0.52, 0.17],
        [0.68, 0.1],
      ].map(([at = 0, long = 0]) => `M${at + 0.6 * long} ${-long}L${at} 0l${0.6 * long} ${long}`);
      pen.lineWidth = 0.022;
      pen.stroke(new Path2D(`M.1 .173L.2 0H.85${twigs.join("")}`));
    });
    yield;
  },
};

function* snow(pen: Pen, cells: number, dark: string, light: string): Steps {
  const from = rgb(dark);
  const to = rgb(light);
  yield* fillByPixel(pen, cells, 192, (u, v, colour) =>
    colour.lerpColors(
      from,
      to,
      0.55 + 5 * (fractalNoise(u, v, 5) - fractalNoise(u + 0.012, v + 0.012, 5)) + 0.25 * valueNoise(u, v, 3),
    ),
  );
  yield* sprinkle(pen, cells, { count: 500, reach: 0 }, (x, y, random) => {
    pen.fillStyle = `rgb(255 255 255 / ${0.15 + 0.6 * random(1) ** 3})`;
    disc(pen, x, y, 0.014);
  });
}

export const SNOW: Surface = {
  cells: 9,
  pixels: 512,
  sheen: aurora(0.24),
  paint: (pen) => snow(pen, 9, "#c4d4f0", "#f0f8ff"),
};

/** The snow is dark blue, so that the snakes are the lightest things on it. */
export const SNOWFIELD: Surface = {
  cells: 8,
  pixels: 768,
  sheen: aurora(0.22),
  *paint(pen) {
    yield* snow(pen, 8, "#3c4c70", "#68789c");
    yield* chequer(pen, 8, "#ffffff08");
  },
};

/** The blocks are greyish violet, because no snake has that colour. */
export const ICE_BLOCKS: Walls = {
  cells: 3,
  pixels: 384,
  roughness: 0.35,
  sprigs: 0,
  sheen: aurora(0.2),
  *paint(pen) {
    pen.fillStyle = "#a8acd0";
    pen.fillRect(0, 0, 3, 3);
    yield* eachCell(pen, 3, (_x, _y, random) => {
      const depth = pen.createLinearGradient(0, 0, 1, 1);
      depth.addColorStop(0, "#8c8cb8");
      depth.addColorStop(1, styleOf(rgb(pick(["#605c98", "#68649c"], random(1)))));
      pen.fillStyle = depth;
      pen.beginPath();
      pen.roundRect(0.035, 0.035, 0.93, 0.93, 0.1);
      pen.fill();
      pen.fillStyle = "#ffffff50";
      oval(pen, 0.3 + 0.2 * random(2), 0.4, 0.24, 0.025, -0.8);
      oval(pen, 0.5 + 0.2 * random(2), 0.5, 0.13, 0.015, -0.8);
      pen.fillStyle = "#c4c8e0";
      for (let drift = 0; drift < 5 && random(3) < 0.5; drift++)
        disc(
          pen,
          0.3 + 0.4 * random(drift + 10),
          0.4 + 0.3 * random(drift + 20),
          0.07 + 0.1 * random(drift + 30),
        );
    });
  },
};

/** A snake's scales leave white scratches on the ice. */
export const FROST: Track = {
  cells: 2,
  pixels: 128,
  width: 0.9,
  seconds: 5,
  spray: { shape: "dot", size: 0.14, speed: 3, lift: 2.2, gravity: 6, life: 0.8 },
  sprayColour: "#e8f8ff",
  *paint(pen) {
    furrows(pen, 2, [
      [0.5, 0.62, "#b8e0ff12"],
      [0.22, 0.05, "#e0f4ff58"],
      [0.78, 0.05, "#e0f4ff58"],
      [0.42, 0.02, "#e0f4ff38"],
      [0.6, 0.02, "#e0f4ff30"],
    ]);
    pen.fillStyle = "#f0faff50";
    yield* sprinkle(pen, 2, { count: 30, reach: 0.05 }, (x, y) =>
      oval(pen, x, 0.15 + 0.85 * y, 0.014, 0.03, 0),
    );
  },
};
