import type { Frame } from "@zmeika/client";
import { isSolid } from "@zmeika/rules";
import { DataTexture, Mesh, MeshBasicMaterial, PlaneGeometry } from "three";

const WALL = [104, 118, 146, 255];
const LIGHT_CELL = [30, 42, 68, 255];
const DARK_CELL = [24, 35, 58, 255];

/** Draws plain cells and walls. A sketch is ready at once, so a game can be played while its place is loading. */
export class Sketch {
  readonly object = new Mesh(
    new PlaneGeometry().rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ map: new DataTexture() }),
  );
  #drawn = "";

  draw({ field, map }: Frame): void {
    const key = `${field.width} ${field.height} ${map?.text ?? ""}`;
    if (key === this.#drawn) return;
    this.#drawn = key;
    const width = field.width + 2;
    const height = field.height + 2;
    const bytes = new Uint8Array(4 * width * height);
    for (let index = 0; index < width * height; index++) {
      const cell = { x: (index % width) - 1, y: field.height - Math.floor(index / width) };
      bytes.set(
        isSolid({ settings: field, map }, cell) ? WALL : (cell.x + cell.y) % 2 ? DARK_CELL : LIGHT_CELL,
        4 * index,
      );
    }
    const { material, scale, position } = this.object;
    material.map?.dispose();
    material.map = Object.assign(new DataTexture(bytes, width, height), { needsUpdate: true });
    scale.set(width, 1, height);
    position.set((field.width - 1) / 2, 0, (field.height - 1) / 2);
  }

  dispose(): void {
    const { geometry, material } = this.object;
    for (const resource of [geometry, material.map, material]) resource?.dispose();
  }
}
