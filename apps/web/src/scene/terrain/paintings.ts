import { LinearMipmapNearestFilter, type Texture } from "three";
import { newPen, textureOf } from "../paint.ts";
import type { Painting } from "../places/nature.ts";
import { Resources } from "../resources.ts";
import type { SceneContext } from "../scene-context.ts";
import type { Steps } from "../slices.ts";

/**
 * Holds the textures of one place. They are kept when the field changes, so that the editor does not repaint them
 * for each size.
 */
export class Paintings {
  readonly #resources = new Resources();
  readonly #context: SceneContext;
  readonly #painted = new Map<Painting["paint"], Texture>();

  constructor(context: SceneContext) {
    this.#context = context;
  }

  *textureFor({ cells, pixels, paint }: Painting): Steps<Texture> {
    const known = this.#painted.get(paint);
    if (known) return known;
    const { detail, renderer, uploads } = this.#context;
    const side = detail.richSurfaces ? pixels : Math.min(pixels, Math.max(256, 0.625 * pixels));
    const pen = newPen(side, side);
    pen.scale(side / cells, side / cells);
    for (const step of paint(pen)) {
      // A canvas delays its strokes until it is read. Without this read, it would draw them all in one long task.
      pen.getImageData(0, 0, 1, 1);
      yield step;
    }
    const texture = this.#resources.keep(textureOf(pen));
    texture.anisotropy = detail.anisotropy;
    if (!detail.richSurfaces) texture.minFilter = LinearMipmapNearestFilter;
    this.#painted.set(paint, texture);
    yield;
    yield* uploads.roomFor(4 * side * side);
    renderer.initTexture(texture);
    yield;
    return texture;
  }

  dispose(): void {
    this.#resources.dispose();
  }
}
