import type { GameMap } from "@zmeika/rules";
import { Group, Mesh, MeshBasicMaterial } from "three";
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

/** What a map adds to the garden: hedges, safe areas and the spawn. */
export class Landscape {
  readonly object = new Group();
  readonly #resources = new Resources();
  readonly #shapes = new Resources();
  readonly #context: SceneContext;
  readonly #hedges: Mesh;
  readonly #marks: Mesh;
  /** The text of the map that is built. A map may arrive again as another object. */
  #text: string | null = null;

  constructor(context: SceneContext) {
    const resources = this.#resources;
    const map = resources.keep(hedgeTexture());
    map.anisotropy = context.detail.anisotropy;
    const paint = new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false });
    this.#context = context;
    this.#hedges = new Mesh(undefined, resources.keep(bakedMaterial({ map })));
    this.#marks = new Mesh(undefined, resources.keep(paint));
    this.#marks.renderOrder = -2;
    this.object.add(this.#hedges, this.#marks);
  }

  draw(map: GameMap | null, light: Light, { seconds }: Moment): void {
    this.object.visible = map !== null;
    if (!map) return;
    const { sprites, detail } = this.#context;
    if (map.text !== this.#text) {
      this.#text = map.text;
      this.#shapes.dispose();
      const sprigs = detail.richSurfaces ? SPRIGS * detail.abundance : 0;
      this.#hedges.geometry = this.#shapes.keep(hedgeGeometry(map, light, sprigs));
      this.#marks.geometry = this.#shapes.keep(floorMarksGeometry(map));
    }
    if (!map.spawn) return;
    sprites.lay("ring", map.spawn.x, map.spawn.y, 1.2, SANCTUARY, 0.9);
    for (const turn of [0, Math.PI / 4])
      sprites.lay("star", map.spawn.x, map.spawn.y, turn ? 0.7 : 1, SANCTUARY, 0.7, turn + 0.3 * seconds);
  }

  dispose(): void {
    this.#shapes.dispose();
    this.#resources.dispose();
  }
}
