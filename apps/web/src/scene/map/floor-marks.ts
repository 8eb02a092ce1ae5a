import { type Cell, type GameMap, indexOf, isInside, STEP } from "@zmeika/rules";
import { BufferGeometry, type Color, Float32BufferAttribute, ShaderMaterial } from "three";
import { INK } from "../effects/colours.ts";
import { isWall } from "./walls.ts";

const LIFT = 0.012;
const SIDES = [STEP.down, STEP.right, STEP.up, STEP.left];

export function marksMaterial(): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: `
      attribute vec4 paint;
      varying vec4 vPaint;
      void main() {
        vPaint = paint;
        gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
      }`,
    fragmentShader: `
      varying vec4 vPaint;
      void main() { gl_FragColor = vPaint; }`,
    transparent: true,
    depthWrite: false,
  });
}

/** Builds translucent marks on the floor: the walls' shadows, and a border around each safe area. */
export function floorMarksGeometry(
  map: GameMap,
  holds: (cell: Cell) => boolean,
  safeColour: Color,
): BufferGeometry {
  const positions: number[] = [];
  const colours: number[] = [];
  /**
   * Adds a band along one side of a cell. Each edge of the band is a distance from the cell's middle and an
   * opacity.
   */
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
    band(cell, { x: 0, y: 1 }, safeColour, [-0.5, 0.26], [0.5, 0.26]);
    for (const side of SIDES) {
      if (isInside(map, next(cell, side)) && safeIndices.has(indexOf(map, next(cell, side)))) continue;
      band(cell, side, safeColour, [0.1, 0], [0.44, 0.4]);
      band(cell, side, safeColour, [0.44, 0.95], [0.5, 0.95]);
    }
  }
  for (const cell of map.walls.filter(holds)) {
    for (const side of SIDES) {
      // The shadow on the near side is longer, which makes a low wall look taller.
      if (!isWall(map, next(cell, side))) band(cell, side, INK, [0.4, 0.7], [side.y > 0 ? 0.9 : 0.68, 0]);
    }
  }
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("paint", new Float32BufferAttribute(colours, 4));
}
