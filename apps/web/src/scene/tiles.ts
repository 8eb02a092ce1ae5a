import type { Field } from "@zmeika/rules";
import { Color, Mesh, MeshBasicMaterial, MeshLambertMaterial, PlaneGeometry } from "three";
import { GARDEN } from "../palette.ts";
import type { Detail } from "./detail.ts";
import { noise, paintTexture, type Pen } from "./paint.ts";
import type { Resources } from "./resources.ts";

/** Tiles along one side of the texture. It is even, so that the chequer carries on across repeats. */
const PATCH = 12;
/** What the moon and the sky add up to on level ground. */
const MOONLIT = new Color(0.8, 0.89, 1.15);

/** Drawn in cells, with the bevel lit from the top left as the moon would. */
function paintTile(pen: Pen, x: number, y: number): void {
  const colour = new Color((x + y) % 2 ? GARDEN.darkTile : GARDEN.lightTile);
  colour.offsetHSL((noise(x, y) - 0.5) * 0.025, 0, 0).multiplyScalar(0.92 + 0.16 * noise(y + 40, x));
  const layer = (brightness: number, inset: number, size: number): void => {
    pen.fillStyle = colour.clone().multiplyScalar(brightness).getStyle();
    pen.beginPath();
    pen.roundRect(x + inset, y + inset, size, size, 0.08);
    pen.fill();
  };
  layer(0.6, 0.02, 0.96);
  layer(1.45, 0.02, 0.93);
  layer(1, 0.05, 0.9);

  for (let fleck = 0; fleck < 36; fleck++) {
    const seed = (y * PATCH + x) * 36 + fleck;
    const radius = fleck < 6 ? 0.1 + 0.12 * noise(seed, 1) : 0.008 + 0.012 * noise(seed, 1);
    const place = (salt: number): number => 0.06 + radius + (0.88 - 2 * radius) * noise(seed, salt);
    pen.globalAlpha = fleck < 6 ? 0.014 : 0.07;
    pen.fillStyle = fleck % 2 ? "#cfe" : "#000";
    pen.beginPath();
    pen.arc(x + place(2), y + place(3), radius, 0, 2 * Math.PI);
    pen.fill();
  }
  pen.globalAlpha = 1;
}

/** The floor is one textured quad: it costs the same at any size, and its grid does not shimmer when small. */
export function createTiles({ width, height }: Field, detail: Detail, resources: Resources): Mesh {
  const pixels = detail.richSurfaces ? 1024 : 512;
  const map = paintTexture(pixels, pixels, (pen) => {
    pen.scale(pixels / PATCH, pixels / PATCH);
    pen.fillStyle = GARDEN.grout;
    pen.fillRect(0, 0, PATCH, PATCH);
    for (let y = 0; y < PATCH; y++) for (let x = 0; x < PATCH; x++) paintTile(pen, x, y);
  });
  map.repeat.set(width / PATCH, height / PATCH);
  map.anisotropy = detail.anisotropy;
  resources.keep(map);
  // The floor is most of the picture, and lighting each of its pixels is slow in software.
  const material = detail.richSurfaces
    ? new MeshLambertMaterial({ map })
    : new MeshBasicMaterial({ map, color: MOONLIT });
  const tiles = new Mesh(
    resources.keep(new PlaneGeometry(width, height).rotateX(-Math.PI / 2)),
    resources.keep(material),
  );
  tiles.receiveShadow = true;
  return tiles;
}
