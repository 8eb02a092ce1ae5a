import type { Frame } from "@zmeika/client";
import { type Field, type GameMap, indexOf, isInside } from "@zmeika/rules";
import { type BufferGeometry, type Camera, Group, type Material, Mesh, Vector3 } from "three";
import { SIGNS } from "../../ui/signs.ts";
import { WHITE } from "../effects/colours.ts";
import { waymarksOf } from "../landmarks.ts";
import { Landscape } from "../map/landscape.ts";
import { WALL_HEIGHT } from "../map/walls.ts";
import { rgb } from "../paint.ts";
import type { Surface } from "../places/nature.ts";
import type { Place } from "../places/place.ts";
import { Resources } from "../resources.ts";
import type { Moment, SceneContext } from "../scene-context.ts";
import type { Steps } from "../slices.ts";
import { Air } from "./air.ts";
import { bakeProps } from "./batch.ts";
import { creatureGeometry, creatureMaterial } from "./creatures.ts";
import { GroundBuilder } from "./ground.ts";
import { Light } from "./light.ts";
import { groundMaterial, propMaterial } from "./materials.ts";
import { moteGeometry, moteMaterial } from "./motes.ts";
import type { Paintings } from "./paintings.ts";
import { emblemGeometry, type Inlay, roadGeometry } from "./roads.ts";
import { Scenery, type Wilds } from "./scenery.ts";
import { ShadowMap } from "./shadows.ts";
import { Tracks } from "./tracks.ts";

const REVEAL_MS = 350;
const LANDMARK_INLAY = 5;
const FAR_AWAY = { x: -1000, y: -1000 };

/** A site is the field and map for which a terrain is built. */
export interface Site {
  readonly field: Field;
  readonly map: GameMap | null;
  /** This is true in a world, where sight is limited and the ground has roads and landmarks. */
  readonly isWild: boolean;
}

/** A terrain is one place built around one field. It draws everything except the snakes, the hunters and the apple. */
export class Terrain {
  readonly object = new Group();
  readonly place: Place;
  readonly site: Site;
  /** The vertices in this group are measured from the middle of the floor. */
  readonly #centred = new Group();
  readonly #resources = new Resources();
  readonly #air = new Air();
  readonly #context: SceneContext;
  readonly #paintings: Paintings;
  #landscape: Landscape | undefined;
  #tracks: Tracks | undefined;
  #shownMs: number | undefined;

  constructor(context: SceneContext, place: Place, paintings: Paintings, site: Site) {
    this.#context = context;
    this.#paintings = paintings;
    this.place = place;
    this.site = site;
    this.#air.setPlace(place, site.field);
    this.#centred.position.copy(this.#air.middle.value);
    this.object.add(this.#centred);
  }

  /** The terrain may be drawn once these steps have finished. */
  *build(): Steps {
    const { place, site } = this;
    const context = this.#context;
    const air = this.#air;
    const resources = this.#resources;
    const scenery = new Scenery(
      place,
      site.field,
      context.detail,
      site.isWild && site.map ? wildsOf(site.map) : null,
    );
    yield* place.furnish(scenery);
    if (scenery.wilds) {
      this.#raiseMonuments(scenery, scenery.wilds.map);
      yield* place.decorateWorld(scenery);
    }
    const light = new Light(place.sun, scenery.lamps);
    yield* this.#layGround(scenery, light);

    const shadows = resources.keep(new ShadowMap(context, air));
    const propsMaterial = resources.keep(propMaterial(air, context.detail));
    yield* bakeProps(scenery.props, site, light, (geometry) => {
      // A zone is long and narrow, so its bounding sphere would always be in sight. It is culled by its box
      // instead.
      const bounds = geometry.boundingBox?.clone().translate(air.middle.value).expandByScalar(0.5);
      this.#add(geometry, propsMaterial).intersectsFrustum = (frustum) =>
        !bounds || frustum.intersectsBox(bounds);
      return shadows.cast(geometry);
    });
    this.#add(
      yield* creatureGeometry(scenery.creatures, new Light(place.sun, [])),
      creatureMaterial(air),
    ).frustumCulled = false;
    this.#add(yield* moteGeometry(scenery.motes), moteMaterial(air, context.sprites), 0).frustumCulled =
      false;

    const landscape = new Landscape(context, site.field, light, place, yield* this.#materialFor(place.walls));
    this.#landscape = resources.keep(landscape);
    yield* landscape.catchUp(site.map);
    this.#tracks = resources.keep(
      new Tracks(context, place.track, yield* this.#paintings.textureFor(place.track)),
    );
    this.object.add(landscape.object, this.#tracks.object);
  }

  draw(frame: Frame, camera: Camera, moment: Moment): void {
    const air = this.#air;
    const { nowMs, seconds, still } = moment;
    const { lastSeconds, snakes } = frame;
    this.#shownMs ??= nowMs;
    air.reveal.value = still ? 1 : Math.min(1, 0.3 + (nowMs - this.#shownMs) / REVEAL_MS);
    air.leanFrom(camera);
    air.seconds.value = seconds;
    air.moving.value = Number(!still);
    // The screen's edges pulse on each of the last seconds, more strongly towards the end.
    air.alarm.value =
      lastSeconds === null
        ? 0
        : (0.6 - 0.03 * lastSeconds) * (still ? 0.6 : 0.45 + 0.55 * (lastSeconds % 1) ** 2);
    air.treads.value.forEach((tread, index) => {
      const { x, y } = snakes[index >> 1]?.path.at(index % 2 ? -1 : 0) ?? FAR_AWAY;
      tread.set(x - air.middle.value.x, y - air.middle.value.z);
    });
    this.#landscape?.draw(frame.map, moment);
    this.#tracks?.draw(frame, moment);
  }

  dispose(): void {
    this.object.removeFromParent();
    this.#resources.dispose();
  }

  #raiseMonuments(scenery: Scenery, map: GameMap): void {
    for (const { sign, cell, isOnWall } of waymarksOf(map).landmarks) {
      const { colour } = SIGNS[sign] ?? SIGNS[0];
      const at = new Vector3(cell.x, WALL_HEIGHT, cell.y).sub(this.#air.middle.value);
      scenery.claim(at, 1);
      if (isOnWall) scenery.put(this.place.monument(colour), { at, glow: 0.4 });
      const { r, g, b } = rgb(colour).multiplyScalar(this.place.isPale ? 0.15 : 0.9);
      scenery.lamps.push({ at: at.clone().setY(1.5), reach: 6, colour: [r, g, b] });
    }
  }

  /** The ground is drawn after the props, so that the depth test skips the pixels that they cover. */
  *#layGround({ wilds, isRich }: Scenery, light: Light): Steps {
    const { place } = this;
    const { field } = this.site;
    const girth = field.width + field.height;
    const ground = new GroundBuilder(
      place,
      field,
      light,
      isRich ? Math.max(0.5, girth / 220) : Math.max(1.1, girth / 36),
    );
    const floor = wilds ? place.wilds : place.floor;
    this.#add(yield* ground.floor(floor.cells), yield* this.#materialFor(floor), 1);
    this.#add(yield* ground.land(), yield* this.#materialFor(place.land), 2);
    if (place.water) this.#add(yield* ground.water(place.water), yield* this.#materialFor(place.water), 3);
    if (wilds) {
      const roads = yield* roadGeometry(wilds, place.road.cells, ground.floorLightAt);
      this.#add(roads, yield* this.#materialFor(place.road, true), -5);
    }
    const middle = { x: (field.width - 1) / 2, y: (field.height - 1) / 2 };
    const inlays: Inlay[] = wilds
      ? waymarksOf(wilds.map).landmarks.map(({ cell, sign }) => ({
          cell,
          side: LANDMARK_INLAY,
          tint: rgb(SIGNS[sign]?.colour ?? "").multiplyScalar(1.25),
        }))
      : [{ cell: middle, side: Math.min(13, 0.45 * Math.min(field.width, field.height)), tint: WHITE }];
    const emblem = { ...place.emblem, ...(floor.sheen && { sheen: floor.sheen }) };
    this.#add(
      yield* emblemGeometry(field, inlays, ground.floorLightAt),
      yield* this.#materialFor(emblem, true),
      -4,
    );
  }

  *#materialFor(surface: Surface, blended = false): Steps<Material> {
    const map = yield* this.#paintings.textureFor(surface);
    const sheen = surface.sheen ? yield* this.#paintings.textureFor(surface.sheen) : null;
    return this.#resources.keep(
      groundMaterial(this.#air, this.#context.detail, surface, { map, sheen }, blended),
    );
  }

  #add(geometry: BufferGeometry, material: Material, renderOrder = 0): Mesh {
    const mesh = new Mesh(this.#resources.keep(geometry), this.#resources.keep(material));
    this.#centred.add(Object.assign(mesh, { renderOrder, matrixAutoUpdate: false }));
    return mesh;
  }
}

function wildsOf(map: GameMap): Wilds {
  const { roads } = waymarksOf(map);
  return { map, isRoad: (x, y) => isInside(map, { x, y }) && roads.has(indexOf(map, { x, y })) };
}
