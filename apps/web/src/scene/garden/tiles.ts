import type { Texture } from "three";
import { GARDEN } from "../../ui/palette.ts";
import { disc, noise, paintTexture, type Pen, pick, rgb, styleOf } from "../paint.ts";

/** Tiles along one side of the texture. It is even, so that the chequer carries on across repeats. */
export const PATCH = 12;

/** One cell's flagstone, from 0 to 1. */
function paintTile(pen: Pen, dark: boolean, chance: (salt: number) => number): void {
  const colour = rgb(dark ? GARDEN.darkTile : GARDEN.lightTile)
    .lerp(rgb(pick(["#6f9a84", "#8a80a0", "#9a9080"], chance(1))), 0.4 * chance(2))
    .multiplyScalar(0.96 + 0.08 * chance(3));
  const corners = [4, 5, 6, 7].map((salt) => 0.06 + 0.11 * chance(salt) ** 2);
  const layer = (brightness: number, x: number, y: number, width: number, height: number): void => {
    pen.fillStyle = styleOf(colour.clone().multiplyScalar(brightness));
    pen.beginPath();
    pen.roundRect(x, y, width, height, corners);
    pen.fill();
  };
  layer(0.66, 0.02, 0.02, 0.96, 0.965);
  layer(1.2, 0.025, 0.02, 0.95, 0.9);
  layer(1, 0.04, 0.055, 0.91, 0.87);

  for (let fleck = 0; fleck < 30; fleck++) {
    const radius = fleck < 10 ? 0.08 + 0.16 * chance(fleck + 10) : 0.006 + 0.012 * chance(fleck + 10);
    const place = (salt: number): number => 0.07 + radius + (0.84 - 2 * radius) * chance(fleck + salt);
    pen.globalAlpha = fleck < 10 ? 0.016 : 0.09;
    pen.fillStyle = fleck % 2 ? "#dff" : "#002";
    disc(pen, place(50), place(90), radius);
  }
  pen.globalAlpha = 1;
  if (chance(8) < 0.1) {
    pen.strokeStyle = "#0a142448";
    pen.lineWidth = 0.016;
    pen.beginPath();
    for (let bend = 0; bend < 5; bend++)
      pen.lineTo(0.2 + 0.4 * chance(9) + 0.2 * chance(bend + 130), 0.05 + 0.11 * bend);
    pen.stroke();
  }
}

/** It creeps along the joints from a tile's corner, and leaves the middle of every cell clean. */
function paintMoss(pen: Pen, chance: (salt: number) => number): void {
  for (let speck = 0; speck < 46; speck++) {
    const along = (chance(speck + 200) - 0.5) * 1.1 * chance(speck + 250);
    const aside = (chance(speck + 300) - 0.5) * (0.2 - 0.3 * Math.abs(along));
    pen.fillStyle = styleOf(rgb(GARDEN.moss).multiplyScalar(0.65 + 0.5 * chance(speck + 350)));
    disc(pen, speck % 2 ? along : aside, speck % 2 ? aside : along, 0.022 + 0.03 * chance(speck + 400));
  }
}

/** A worn carving. It is faint and colourless, so that nobody takes it for something to eat. */
function paintRosette(pen: Pen): void {
  pen.lineWidth = 0.024;
  for (const [drop, style] of [
    [0.02, "#dfffff1c"],
    [0, "#04101838"],
  ] as const) {
    pen.strokeStyle = style;
    for (let petal = 0; petal < 8; petal++) {
      const turn = (petal * Math.PI) / 4;
      pen.beginPath();
      pen.ellipse(
        0.5 + 0.19 * Math.cos(turn),
        0.49 + drop + 0.19 * Math.sin(turn),
        0.13,
        0.055,
        turn,
        0,
        2 * Math.PI,
      );
      pen.stroke();
    }
  }
}

function paintFallenPetals(pen: Pen, chance: (salt: number) => number): void {
  for (let petal = 0; petal < 3; petal++) {
    pen.fillStyle = `${pick(["#e8a0b8", "#88b050", "#d8b060"], chance(500))}a0`;
    pen.beginPath();
    pen.ellipse(
      0.15 + 0.7 * chance(510 + petal),
      0.15 + 0.7 * chance(520 + petal),
      0.07,
      0.032,
      6 * chance(530 + petal),
      0,
      2 * Math.PI,
    );
    pen.fill();
  }
}

/** A texture costs the same on any field, and its grid does not shimmer when small. */
export function tileTexture(pixels: number): Texture {
  return paintTexture(pixels, pixels, (pen) => {
    pen.fillStyle = GARDEN.grout;
    pen.fillRect(0, 0, pixels, pixels);
    const cell = pixels / PATCH;
    for (let y = 0; y < PATCH; y++) {
      for (let x = 0; x < PATCH; x++) {
        const chance = (salt: number): number => noise(y * PATCH + x, salt);
        pen.setTransform(cell, 0, 0, cell, x * cell, y * cell);
        paintTile(pen, (x + y) % 2 === 1, chance);
        if (x % 4 === 2 && y % 4 === 2) paintRosette(pen);
        else if (chance(0) > 0.93) paintFallenPetals(pen, chance);
        if (x > 0 && y > 0 && chance(0) < 0.2) paintMoss(pen, chance);
      }
    }
  });
}
