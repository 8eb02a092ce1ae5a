import type { Frame } from "@zmeika/client";
import type { Field } from "@zmeika/rules";
import {
  type BufferGeometry,
  Color,
  Group,
  LinearMipmapNearestFilter,
  Mesh,
  type Texture,
  Vector3,
} from "three";
import { GARDEN } from "../../ui/palette.ts";
import { rgb } from "../paint.ts";
import { Resources } from "../resources.ts";
import type { Moment, SceneContext } from "../scene-context.ts";
import { bakedMaterial } from "./baked.ts";
import { Batch } from "./batch.ts";
import { floorGeometry, lawnGeometry } from "./ground.ts";
import { lawnTexture } from "./lawn.ts";
import { floorLampPlaces, lanternPlaces } from "./layout.ts";
import { Light, warmLamp } from "./light.ts";
import { masonryGeometry } from "./masonry.ts";
import { glowingSpots, plant, scatter, type Spot } from "./planting.ts";
import { lantern, lanternGlass } from "./props.ts";
import { tileTexture } from "./tiles.ts";

const FLAME = rgb(GARDEN.flame);
const FIREFLY = rgb(GARDEN.firefly);
const FOXFIRE = new Color(0.05, 0.45, 1);
const MOST_FIREFLIES = 110;

/** Everything that stands still. Its materials outlive a change of field, so that none is compiled twice. */
export class Garden {
  readonly object = new Group();
  readonly #resources = new Resources();
  readonly #shapes = new Resources();
  readonly #seconds = { value: 0 };
  readonly #context: SceneContext;
  readonly #floor: Mesh;
  readonly #lawn: Mesh;
  readonly #props: Mesh;
  #field: Field | null = null;
  #light = new Light({ width: 0, height: 0 }, []);
  #lanterns: readonly Vector3[] = [];
  #floorLamps: readonly Vector3[] = [];
  #fireflies: readonly Spot[] = [];

  constructor(context: SceneContext) {
    const { anisotropy, richSurfaces } = context.detail;
    const ground = (map: Texture): Mesh => {
      map.anisotropy = anisotropy;
      if (!richSurfaces) map.minFilter = LinearMipmapNearestFilter;
      return new Mesh(undefined, this.#resources.keep(bakedMaterial({ map: this.#resources.keep(map) })));
    };
    this.#context = context;
    this.#floor = ground(tileTexture(richSurfaces ? 1536 : 768));
    this.#lawn = ground(lawnTexture());
    this.#props = new Mesh(undefined, this.#resources.keep(bakedMaterial({ seconds: this.#seconds })));
    // The ground goes last, when the depth test can spare whatever is covered.
    this.#floor.renderOrder = this.#lawn.renderOrder = 1;
    this.object.add(this.#floor, this.#lawn, this.#props);
  }

  /** Of the field that was last drawn. */
  get light(): Light {
    return this.#light;
  }

  draw({ field, map }: Frame, { seconds }: Moment): void {
    if (field.width !== this.#field?.width || field.height !== this.#field.height) this.#build(field);
    this.#seconds.value = seconds;
    const { sprites, detail } = this.#context;
    const { x, z } = this.object.position;
    for (const at of this.#lanterns) {
      const flicker = 0.05 * Math.sin(seconds * 7 + at.x + at.z) + 0.03 * Math.sin(seconds * 12.3 + at.z);
      sprites.glow(x + at.x, at.y + 0.1, z + at.z, detail.bloom ? 4 : 3, FLAME, 0.6 + flicker);
    }
    // On a map they would be taken for its marks.
    for (const at of map ? [] : this.#floorLamps) {
      // Flat and thin along the joints, so as not to look like something to collect.
      sprites.lay("star", x + at.x, z + at.z, 2.2, FLAME, 0.4);
    }
    for (const { at, chance } of this.#fireflies) {
      const phase = seconds * (0.35 + 0.3 * chance) + 90 * chance;
      const [flyX, flyZ] = [x + at.x + 0.7 * Math.sin(phase), z + at.z + 0.7 * Math.cos(phase * 1.3)];
      const y = 0.3 + 0.4 * Math.sin(phase * 1.7);
      const blink = 0.55 + 0.45 * Math.sin(phase * 4);
      sprites.glow(flyX, y, flyZ, 1.2, FIREFLY, 0.5 * blink);
      sprites.glow(flyX, y, flyZ, 0.3, FIREFLY, 4 * blink);
    }
  }

  dispose(): void {
    this.#shapes.dispose();
    this.#resources.dispose();
  }

  #build(field: Field): void {
    const { detail } = this.#context;
    this.#field = field;
    this.#lanterns = lanternPlaces(field);
    this.#floorLamps = floorLampPlaces(field);
    const fireflies = scatter(field, detail.richSurfaces ? 3.7 : 5.5, 1, 11);
    const stride = Math.ceil(fireflies.length / MOST_FIREFLIES);
    this.#fireflies = fireflies.filter((_, index) => index % stride === 0);

    const foxfire = glowingSpots(field).map(({ at }) => ({
      at: at.clone().setY(-0.4),
      reach: 3.4,
      colour: FOXFIRE,
    }));
    const light = new Light(field, [
      ...this.#lanterns.map((at) => warmLamp(at, 8.5)),
      ...this.#floorLamps.map((at) => warmLamp(at, 6.5)),
      ...foxfire,
    ]);
    this.#light = light;
    const batch = new Batch(light);
    const [post, glass] = [lantern(), lanternGlass()];
    batch.add(masonryGeometry(field), { at: new Vector3() });
    for (const at of this.#lanterns) {
      batch.add(post, { at });
      batch.add(glass, { at, glow: 1 });
    }
    plant(batch, field, detail);

    this.#shapes.dispose();
    const keep = (shape: BufferGeometry): BufferGeometry => this.#shapes.keep(shape);
    const step = detail.richSurfaces ? 0.8 : Math.max(1.4, (field.width + field.height) / 70);
    this.#floor.geometry = keep(floorGeometry(field, light, step));
    this.#lawn.geometry = keep(lawnGeometry(field, light, step));
    this.#props.geometry = keep(batch.geometry());
    this.object.position.set((field.width - 1) / 2, 0, (field.height - 1) / 2);
  }
}
