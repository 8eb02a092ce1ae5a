import type { Cell, Field } from "@zmeika/rules";
import type { BufferGeometry, Color, Vector3 } from "three";
import { noise } from "../paint.ts";
import type { Steps } from "../slices.ts";
import { lines, spread } from "./ground.ts";
import type { Wilds } from "./scenery.ts";
import { Vertices } from "./vertices.ts";

type FloorLight = (at: Vector3) => Color;

/** Builds a world's roads, with ragged edges. */
export function* roadGeometry(wilds: Wilds, cells: number, colourAt: FloorLight): Steps<BufferGeometry> {
  const { width, height } = wilds.map;
  const vertices = new Vertices();
  const coverAt = ({ x, z }: Vector3): number => {
    let near = 0;
    for (const dx of [-0.3, 0.3])
      for (const dz of [-0.3, 0.3])
        near += Number(
          wilds.isRoad(Math.round(x + dx + (width - 1) / 2), Math.round(z + dz + (height - 1) / 2)),
        );
    return near && Math.min(1, 0.05 + 0.25 * near + 0.4 * noise(x, z));
  };
  const isNearRoad = (x: number, y: number): boolean =>
    [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => wilds.isRoad(x + dx, y + dy)));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!isNearRoad(x, y)) continue;
      const left = x - width / 2;
      const top = y - height / 2;
      const texture = { x: -width / 2, z: -height / 2, cells };
      const xs = lines(left, left + 1, 0.5);
      const zs = lines(top, top + 1, 0.5);
      yield* spread(vertices, { xs, zs, texture, heightAt: () => 0.004, colourAt, coverAt });
    }
  }
  return vertices.geometry();
}

export interface Inlay {
  /** The cell at the centre of the inlay. */
  readonly cell: Cell;
  readonly side: number;
  readonly tint: Color;
}

/** Builds one copy of the place's emblem for each inlay. */
export function* emblemGeometry(
  { width, height }: Field,
  inlays: readonly Inlay[],
  lightAt: FloorLight,
): Steps<BufferGeometry> {
  const vertices = new Vertices();
  for (const { cell, side, tint } of inlays) {
    const x = cell.x - (width - 1) / 2 - side / 2;
    const z = cell.y - (height - 1) / 2 - side / 2;
    yield* spread(vertices, {
      xs: lines(Math.max(x, -width / 2), Math.min(x + side, width / 2), 1),
      zs: lines(Math.max(z, -height / 2), Math.min(z + side, height / 2), 1),
      texture: { x, z, cells: side },
      heightAt: () => 0.008,
      colourAt: (at) => lightAt(at).multiply(tint),
    });
  }
  return vertices.geometry();
}
