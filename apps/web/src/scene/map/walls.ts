import { type Cell, type GameMap, isInside, isSolid } from "@zmeika/rules";
import { type BufferGeometry, Vector3 } from "three";
import { noise } from "../paint.ts";
import type { Walls } from "../places/nature.ts";
import type { Steps } from "../slices.ts";
import { type Light, UP } from "../terrain/light.ts";
import { Vertices } from "../terrain/vertices.ts";

export const WALL_HEIGHT = 0.38;
/** These are the grid lines of a wall cell. The far side slopes like the line of sight, so that it hides no floor. */
const ACROSS = [-0.5, -0.38, 0, 0.38, 0.5];
const DOWN = [-0.5, -0.17, 0.08, 0.4, 0.5];
/** All the walls of a map together have at most this many sprigs. */
const MOST_SPRIGS = 12_000;

export function isWall(map: GameMap, cell: Cell): boolean {
  return isInside(map, cell) && isSolid({ settings: map, map }, cell);
}

/** Returns a point on a wall's surface. Neighbouring cells compute the same shared points, so their walls join. */
function surfaceAt(map: GameMap, { x, y }: Cell, across: number, down: number, roughness: number): Vector3 {
  const toX = Math.trunc(2 * across);
  const toY = Math.trunc(2 * down);
  const beside = isWall(map, { x: x + toX, y });
  const beyond = isWall(map, { x, y: y + toY });
  const inner = beside && beyond && isWall(map, { x: x + toX, y: y + toY });
  const rounding = beside || beyond ? 1 : 1 - 0.14 * roughness;
  const height = inner ? WALL_HEIGHT * (1 - 0.12 * roughness * noise(x + across, y + down)) : 0;
  return new Vector3(x + across * rounding, height, y + down * rounding);
}

/** Builds the given wall cells as one geometry, with its origin in the middle of the floor. */
export function* wallGeometry(
  map: GameMap,
  walls: readonly Cell[],
  light: Pick<Light, "on">,
  { cells, roughness, sprigs }: Pick<Walls, "cells" | "roughness" | "sprigs">,
): Steps<BufferGeometry> {
  const vertices = new Vertices();
  const middle = new Vector3((map.width - 1) / 2, 0, (map.height - 1) / 2);
  const add = (at: Vector3, brightness: number, unrolled = 0): number => {
    vertices.map((at.x + 0.5) / cells, -(at.z + 0.5 + unrolled) / cells);
    return vertices.add(at.sub(middle), light.on(at, UP).multiplyScalar(brightness));
  };
  const sprigsEach = Math.min(sprigs, Math.floor(MOST_SPRIGS / map.walls.length));

  for (const cell of walls) {
    DOWN.forEach((down, row) => {
      ACROSS.forEach((across, column) => {
        const at = surfaceAt(map, cell, across, down, roughness);
        // The foot of a wall is dark. The texture is shifted there, so that it does not stretch down the sides.
        const near =
          at.y > 0
            ? add(at, row === 3 ? 0.92 : 1.05)
            : add(at, row === 0 ? 0.62 : 0.25, row === 4 ? 0.25 : 0);
        const far = near - ACROSS.length;
        if (row > 0 && column > 0) vertices.join(far - 1, near - 1, far, far, near - 1, near);
      });
    });
    for (let sprig = 0; sprig < sprigsEach; sprig++) {
      const chance = (salt: number): number => noise(cell.x + 0.37 * sprig, cell.y + 0.11 * salt);
      const root = new Vector3(
        cell.x + 0.7 * (chance(1) - 0.5),
        WALL_HEIGHT,
        cell.y - 0.02 + 0.34 * chance(2),
      );
      const corner = (turn: number, reach: number, rise: number): Vector3 =>
        new Vector3(reach, rise, 0).applyAxisAngle(UP, 7 * chance(3) + turn).add(root);
      vertices.join(
        add(corner(0, 0.15, 0.05), 1.45),
        add(corner(2.1, 0.08, 0), 0.92),
        add(corner(4.2, 0.08, 0), 1.08),
      );
    }
    yield;
  }
  return vertices.geometry();
}
