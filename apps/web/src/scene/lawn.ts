import type { Field } from "@zmeika/rules";
import { Color, MathUtils, Mesh, MeshBasicMaterial, RingGeometry } from "three";
import { GARDEN } from "../palette.ts";
import { SLAB_HEIGHT } from "./masonry.ts";
import { tint } from "./paint.ts";
import type { Resources } from "./resources.ts";

/** Moonlit ground that fades into the night. Its light is baked in, as it can fill half the window. */
export function createLawn({ width, height }: Field, resources: Resources): Mesh {
  const night = new Color(GARDEN.night);
  const geometry = tint(new RingGeometry(0.35, 1.3, 32, 8), (at) =>
    new Color(GARDEN.lawn).lerp(night, MathUtils.smoothstep(at.length(), 0.35, 1.3)),
  );
  geometry
    .scale(width, height, 1)
    .rotateX(-Math.PI / 2)
    .translate(0, -SLAB_HEIGHT, 0);
  return new Mesh(
    resources.keep(geometry),
    resources.keep(new MeshBasicMaterial({ vertexColors: true, dithering: true })),
  );
}
