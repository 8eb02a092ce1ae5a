import { type Cell, type GameMap, isInside, isSolid } from "@zmeika/rules";
import { BufferGeometry, Float32BufferAttribute, type Texture, Vector3 } from "three";
import { GARDEN } from "../../ui/palette.ts";
import type { Light } from "../garden/light.ts";
import { disc, noise, paintTexture, rgb, styleOf } from "../paint.ts";

const HEIGHT = 0.38;
/** Lines across a cell. The far side slopes as the line of sight does, so that it hides no floor. */
const ACROSS = [-0.5, -0.34, 0, 0.34, 0.5];
const DOWN = [-0.5, -0.17, 0.08, 0.36, 0.5];
const TEXTURE_CELLS = 3;
/** On all the hedges of a map together. */
const MOST_SPRIGS = 12_000;
const UP = new Vector3(0, 1, 0);

export function isWall(map: GameMap, cell: Cell): boolean {
  return isInside(map, cell) && isSolid({ settings: map, map }, cell);
}

/** A point of a hedge's surface. Neighbours agree on the points that they share, and so grow together. */
function surfaceAt(map: GameMap, { x, y }: Cell, across: number, down: number): Vector3 {
  const [toX, toY] = [Math.trunc(2 * across), Math.trunc(2 * down)];
  const [beside, beyond] = [isWall(map, { x: x + toX, y }), isWall(map, { x, y: y + toY })];
  const inner = beside && beyond && isWall(map, { x: x + toX, y: y + toY });
  const rounding = beside || beyond ? 1 : 0.86;
  const height = inner ? HEIGHT * (0.88 + 0.12 * noise(x + across, y + down)) : 0;
  return new Vector3(x + across * rounding, height, y + down * rounding);
}

/** The walls of a map that a part of it `holds`, as one clipped hedge, with up to `sprigs` loose leaves on each cell. */
export function hedgeGeometry(
  map: GameMap,
  light: Pick<Light, "on">,
  sprigs: number,
  holds: (cell: Cell) => boolean = () => true,
): BufferGeometry {
  const [positions, colours, uvs, indices]: [number[], number[], number[], number[]] = [[], [], [], []];
  const middle = new Vector3((map.width - 1) / 2, 0, (map.height - 1) / 2);
  const add = (at: Vector3, brightness: number, unrolled = 0): number => {
    const { r, g, b } = light.on(at.clone().sub(middle), UP).addScalar(0.22).multiplyScalar(brightness);
    colours.push(r, g, b);
    uvs.push(at.x / TEXTURE_CELLS, (at.z + unrolled) / TEXTURE_CELLS);
    return positions.push(at.x, at.y, at.z) / 3 - 1;
  };
  const sprigsEach = Math.min(sprigs, Math.floor(MOST_SPRIGS / map.walls.length));

  for (const cell of map.walls.filter(holds)) {
    DOWN.forEach((down, row) => {
      ACROSS.forEach((across, column) => {
        const at = surfaceAt(map, cell, across, down);
        // Dark at the foot, where the texture is also let out so that leaves do not stretch down the sides.
        const near =
          at.y > 0 ? add(at, row === 3 ? 1.05 : 1.22) : add(at, row === 0 ? 0.45 : 0.08, 0.5 * down);
        const far = near - ACROSS.length;
        if (row > 0 && column > 0) indices.push(far - 1, near - 1, far, far, near - 1, near);
      });
    });
    for (let sprig = 0; sprig < sprigsEach; sprig++) {
      const chance = (salt: number): number => noise(cell.x + 0.37 * sprig, cell.y + 0.11 * salt);
      const root = new Vector3(cell.x + 0.7 * (chance(1) - 0.5), HEIGHT, cell.y - 0.02 + 0.34 * chance(2));
      const corner = (turn: number, reach: number, rise: number): Vector3 =>
        new Vector3(reach, rise, 0).applyAxisAngle(UP, 7 * chance(3) + turn).add(root);
      indices.push(
        add(corner(0, 0.15, 0.05), 1.75),
        add(corner(2.1, 0.08, 0), 1.05),
        add(corner(4.2, 0.08, 0), 1.25),
      );
    }
  }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("color", new Float32BufferAttribute(colours, 3))
    .setAttribute("uv", new Float32BufferAttribute(uvs, 2));
}

/** Layers of small leaves, paler towards the top, and a few blossoms. */
export function hedgeTexture(): Texture {
  const [size, leaves, blossoms] = [384, 1100, 12];
  return paintTexture(size, size, (pen) => {
    pen.fillStyle = styleOf(rgb(GARDEN.hedge).multiplyScalar(0.58));
    pen.fillRect(0, 0, size, size);
    for (let leaf = 0; leaf < leaves; leaf++) {
      const colour = rgb(GARDEN.hedge).lerp(rgb(GARDEN.grass[2]), 0.7 * noise(leaf, 4) ** 2);
      pen.fillStyle = styleOf(colour.multiplyScalar(0.62 + (0.3 * leaf) / leaves));
      // Drawn again a whole texture away, so that it repeats without a seam.
      for (const x of [0, size]) {
        for (const y of [0, size]) {
          const place = (salt: number): number => size * noise(leaf, salt) + 14;
          pen.beginPath();
          pen.ellipse(place(1) - x, place(2) - y, 13, 6.5, 7 * noise(leaf, 3), 0, 2 * Math.PI);
          pen.fill();
        }
      }
    }
    for (let blossom = 0; blossom < blossoms; blossom++) {
      const [x, y] = [10 + (size - 20) * noise(blossom, 5), 10 + (size - 20) * noise(blossom, 6)];
      pen.fillStyle = blossom % 3 ? GARDEN.petals[0] : GARDEN.petals[1];
      for (let petal = 0; petal < 5; petal++)
        disc(pen, x + 4.5 * Math.cos(petal * 1.257), y + 4.5 * Math.sin(petal * 1.257), 3);
    }
  });
}
