import type { Cell, Field, GameMap } from "@zmeika/rules";
import { type Color, Group, type Material, Mesh } from "three";
import { rgb } from "../paint.ts";
import type { Nature, Walls } from "../places/nature.ts";
import type { Moment, SceneContext } from "../scene-context.ts";
import { inSlices, type Steps } from "../slices.ts";
import type { Light } from "../terrain/light.ts";
import { floorMarksGeometry, marksMaterial } from "./floor-marks.ts";
import { wallGeometry } from "./walls.ts";

/**
 * A patch is this many cells wide. The default field is one patch with two draw calls, and the largest has nine
 * patches.
 */
const PATCH_SIDE = 34;

interface Patch {
  readonly corner: Cell;
  readonly walls: Mesh;
  readonly marks: Mesh;
  /** The map's characters for this patch and the cells around it, as they were when the patch was built. */
  built: string;
}

/** Draws a map's walls, safe areas and spawn. When the map changes, only the affected patches are rebuilt. */
export class Landscape {
  readonly object = new Group();
  readonly #context: SceneContext;
  readonly #light: Light;
  readonly #style: Walls;
  readonly #safeColour: Color;
  readonly #paint = marksMaterial();
  /** The patch that was built longest ago comes first. */
  #patches: Patch[];
  #map: GameMap | null = null;
  /** The text of the last fully built map. Texts are compared, because the same map may arrive as a new object. */
  #text: string | null = null;
  #stopBuilding: (() => void) | null = null;

  constructor(
    context: SceneContext,
    { width, height }: Field,
    light: Light,
    { walls: style, isPale }: Nature,
    material: Material,
  ) {
    const starts = (side: number): number[] =>
      Array.from({ length: Math.ceil(side / PATCH_SIDE) }, (_, index) => index * PATCH_SIDE);
    this.#context = context;
    this.#light = light;
    this.#safeColour = rgb(isPale ? "#089c98" : "#ffe08a");
    this.#style = context.detail.richSurfaces ? style : { ...style, sprigs: 0 };
    this.#patches = starts(height).flatMap((y) =>
      starts(width).map((x) => {
        const walls = new Mesh(undefined, material);
        const marks = new Mesh(undefined, this.#paint);
        walls.position.set((width - 1) / 2, 0, (height - 1) / 2);
        walls.visible = marks.visible = false;
        marks.renderOrder = -2;
        this.object.add(walls, marks);
        return { corner: { x, y }, walls, marks, built: "" };
      }),
    );
  }

  draw(map: GameMap | null, { seconds }: Moment): void {
    this.object.visible = map !== null;
    this.#map = map;
    if (map && map.text !== this.#text) this.#stopBuilding ??= inSlices(this.catchUp(map));
    if (!map?.spawn) return;
    const { sprites } = this.#context;
    sprites.lay("ring", map.spawn.x, map.spawn.y, 1.2, this.#safeColour, 0.9);
    for (const turn of [0, Math.PI / 4])
      sprites.lay(
        "star",
        map.spawn.x,
        map.spawn.y,
        turn ? 0.7 : 1,
        this.#safeColour,
        0.7,
        turn + 0.3 * seconds,
      );
  }

  /** Builds patches until all of them match the latest map, which may change in the meantime. */
  *catchUp(first: GameMap | null): Steps {
    this.#map ??= first;
    this.#text = null;
    for (let map = this.#map; map; map = this.#map) {
      const rows = map.text.split("\n");
      const stale = this.#patches.find((patch) => cellsOf(patch, rows) !== patch.built);
      if (!stale) {
        this.#text = map.text;
        break;
      }
      yield* this.#build(stale, map);
      stale.built = cellsOf(stale, rows);
      this.#patches = [...this.#patches.filter((other) => other !== stale), stale];
    }
    this.#stopBuilding = null;
  }

  dispose(): void {
    this.#stopBuilding?.();
    this.#patches.forEach(release);
    this.#paint.dispose();
  }

  *#build(patch: Patch, map: GameMap): Steps {
    const { x: left, y: top } = patch.corner;
    const holds = ({ x, y }: Cell): boolean =>
      x >= left && y >= top && x < left + PATCH_SIDE && y < top + PATCH_SIDE;
    const cells = map.walls.filter(holds);
    const walls = yield* wallGeometry(map, cells, this.#light, this.#style);
    yield;
    const marks = floorMarksGeometry(map, holds, this.#safeColour);
    release(patch);
    Object.assign(patch.walls, { geometry: walls, visible: cells.length > 0 });
    Object.assign(patch.marks, { geometry: marks, visible: marks.getAttribute("position").count > 0 });
  }
}

function cellsOf({ corner: { x, y } }: Patch, rows: readonly string[]): string {
  return rows
    .slice(Math.max(0, y - 1), y + PATCH_SIDE + 1)
    .map((row) => row.slice(Math.max(0, x - 1), x + PATCH_SIDE + 1))
    .join("");
}

function release({ walls, marks }: Patch): void {
  walls.geometry.dispose();
  marks.geometry.dispose();
}
