import type { Texture } from "three";
import { GARDEN } from "../../ui/palette.ts";
import { noise, paintTexture, pick, rgb, styleOf } from "../paint.ts";

const PIXELS = 512;
const BLADES = 3600;

/** Painted blades, so that the lawn is lush even where few real ones stand. */
export function lawnTexture(): Texture {
  return paintTexture(PIXELS, PIXELS, (pen) => {
    pen.fillStyle = GARDEN.lawn;
    pen.fillRect(0, 0, PIXELS, PIXELS);
    // A blade over an edge comes back in at the other.
    const copies = (at: number): number[] =>
      at < 32 ? [at, at + PIXELS] : at > PIXELS - 32 ? [at, at - PIXELS] : [at];
    for (let blade = 0; blade < BLADES; blade++) {
      const colour = rgb(pick(GARDEN.grass, noise(blade, 1))).multiplyScalar(0.55 + (0.45 * blade) / BLADES);
      const [lean, length] = [16 * (noise(blade, 2) - 0.5), 12 + 14 * noise(blade, 3)];
      pen.fillStyle = styleOf(colour);
      pen.beginPath();
      for (const x of copies(PIXELS * noise(blade, 4))) {
        for (const y of copies(PIXELS * noise(blade, 5))) {
          pen.moveTo(x - 3, y);
          pen.quadraticCurveTo(x - 2, y - length / 2, x + lean, y - length);
          pen.quadraticCurveTo(x + 3, y - length / 2, x + 3, y);
        }
      }
      pen.fill();
    }
  });
}
