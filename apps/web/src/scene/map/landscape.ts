import type { Cell, GameMap } from "@zmeika/rules";
import { Group, type Material, Mesh, MeshBasicMaterial } from "three";
import { GARDEN } from "../../ui/palette.ts";
import { bakedMaterial } from "../garden/baked.ts";
import type { Light } from "../garden/light.ts";
import { rgb } from "../paint.ts";
import { Resources } from "../resources.ts";
import type { Moment, SceneContext } from "../scene-context.ts";
import { floorMarksGeometry } from "./floor-marks.ts";
import { hedgeGeometry, hedgeTexture } from "./hedges.ts";

const SANCTUARY = rgb(GARDEN.sanctuary);
const SPRIGS = 22;
/** In cells. A match's usual field is one patch, and so two draw calls. */
const PATCH_SIDE = 25;
/** For the patches of a map that is being drawn. At least one is built in each frame. */
const BUILDING_MS = 4;

interface Patch {
  readonly corner: Cell;
  readonly hedges: Mesh;
  readonly marks: Mesh;
  /** The cells that it was built from, with those round it. */
  built: string;
}

/** What a map adds to the garden: hedges, safe areas and the spawn. A change rebuilds only the patches that it touches. */
export class Landscape {
  readonly object = new Group();
  readonly #resources = new Resources();
  readonly #context: SceneContext;
  readonly #leaves: Material;
  readonly #paint: Material;
  /** Those that were built longest ago come first. */
  #patches: Patch[] = [];
  /** It is new with each size of field. */
  #light: Light | null = null;
  /** The text of the map that is built in full. A map may arrive again as another object. */
  #text: string | null = null;

  constructor(context: SceneContext) {
    const resources = this.#resources;
    const map = resources.keep(hedgeTexture());
    map.anisotropy = context.detail.anisotropy;
    this.#context = context;
    this.#leaves = resources.keep(bakedMaterial({ map }));
    this.#paint = resources.keep(
      new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }),
    );
  }

  draw(map: GameMap | null, light: Light, { seconds }: Moment): void {
    this.object.visible = map !== null;
    if (!map) return;
    const isNewField = light !== this.#light;
    if (isNewField) this.#layOut(map, light);
    if (map.text !== this.#text) this.#catchUp(map, light, isNewField ? Infinity : BUILDING_MS);
    if (!map.spawn) return;
    const { sprites } = this.#context;
    sprites.lay("ring", map.spawn.x, map.spawn.y, 1.2, SANCTUARY, 0.9);
    for (const turn of [0, Math.PI / 4])
      sprites.lay("star", map.spawn.x, map.spawn.y, turn ? 0.7 : 1, SANCTUARY, 0.7, turn + 0.3 * seconds);
  }

  dispose(): void {
    this.#patches.forEach(release);
    this.#resources.dispose();
  }

  #layOut({ width, height }: GameMap, light: Light): void {
    const starts = (side: number): number[] =>
      Array.from({ length: Math.ceil(side / PATCH_SIDE) }, (_, index) => index * PATCH_SIDE);
    this.#patches.forEach(release);
    this.#patches = starts(height).flatMap((y) =>
      starts(width).map((x) => {
        const marks = Object.assign(new Mesh(undefined, this.#paint), { renderOrder: -2 });
        return { corner: { x, y }, hedges: new Mesh(undefined, this.#leaves), marks, built: "" };
      }),
    );
    this.object.clear().add(...this.#patches.flatMap(({ hedges, marks }) => [hedges, marks]));
    [this.#light, this.#text] = [light, null];
  }

  #catchUp(map: GameMap, light: Light, withinMs: number): void {
    const { richSurfaces, abundance } = this.#context.detail;
    const [rows, deadline] = [map.text.split("\n"), performance.now() + withinMs];
    this.#text = null;
    for (const patch of this.#patches) {
      const { x: left, y: top } = patch.corner;
      const cells = rows
        .slice(Math.max(0, top - 1), top + PATCH_SIDE + 1)
        .map((row) => row.slice(Math.max(0, left - 1), left + PATCH_SIDE + 1))
        .join("");
      if (cells === patch.built) continue;
      const holds = ({ x, y }: Cell): boolean =>
        x >= left && y >= top && x < left + PATCH_SIDE && y < top + PATCH_SIDE;
      release(patch);
      patch.hedges.geometry = hedgeGeometry(map, light, richSurfaces ? SPRIGS * abundance : 0, holds);
      patch.marks.geometry = floorMarksGeometry(map, holds);
      patch.built = cells;
      this.#patches = [...this.#patches.filter((other) => other !== patch), patch];
      if (performance.now() > deadline) return;
    }
    this.#text = map.text;
  }
}

function release({ hedges, marks }: Patch): void {
  hedges.geometry.dispose();
  marks.geometry.dispose();
}
