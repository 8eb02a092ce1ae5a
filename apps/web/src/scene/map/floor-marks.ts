import { type Cell, type GameMap, indexOf, isInside } from "@zmeika/rules";
import { BufferGeometry, type Color, Float32BufferAttribute } from "three";
import { GARDEN } from "../../ui/palette.ts";
import { INK } from "../effects/colours.ts";
import { rgb } from "../paint.ts";
import { isWall } from "./hedges.ts";

const SANCTUARY = rgb(GARDEN.sanctuary);
const LIFT = 0.012;
const SIDES: readonly Cell[] = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
];

/** Translucent paint on the floor: the hedges' shadows, and a gilded border round each safe area. */
export function floorMarksGeometry(map: GameMap, holds: (cell: Cell) => boolean): BufferGeometry {
  const [positions, colours]: [number[], number[]] = [[], []];
  /** Along one `side` of a cell, between two distances from its middle, each with its opacity. */
  const band = (
    cell: Cell,
    side: Cell,
    colour: Color,
    ...[inner, outer]: [[number, number], [number, number]]
  ): void => {
    const corner = ([out, opacity]: [number, number], along: number): void => {
      positions.push(cell.x + side.x * out + side.y * along, LIFT, cell.y + side.y * out - side.x * along);
      colours.push(colour.r, colour.g, colour.b, opacity);
    };
    corner(inner, -0.5);
    corner(outer, -0.5);
    corner(inner, 0.5);
    corner(inner, 0.5);
    corner(outer, -0.5);
    corner(outer, 0.5);
  };
  const next = ({ x, y }: Cell, side: Cell): Cell => ({ x: x + side.x, y: y + side.y });

  const safe = map.spawn ? [...map.safe, map.spawn] : map.safe;
  const safeIndices = new Set(safe.map((cell) => indexOf(map, cell)));
  for (const cell of safe.filter(holds)) {
    band(cell, { x: 0, y: 1 }, SANCTUARY, [-0.5, 0.26], [0.5, 0.26]);
    for (const side of SIDES) {
      if (isInside(map, next(cell, side)) && safeIndices.has(indexOf(map, next(cell, side)))) continue;
      band(cell, side, SANCTUARY, [0.1, 0], [0.44, 0.4]);
      band(cell, side, SANCTUARY, [0.44, 0.95], [0.5, 0.95]);
    }
  }
  for (const cell of map.walls.filter(holds)) {
    for (const side of SIDES) {
      // The moon is behind, so the near shadow is the long one.
      if (!isWall(map, next(cell, side))) band(cell, side, INK, [0.4, 0.85], [side.y > 0 ? 0.95 : 0.68, 0]);
    }
  }
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("color", new Float32BufferAttribute(colours, 4));
}
