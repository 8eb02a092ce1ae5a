import type { Frame, PlaceName } from "@zmeika/client";
import { type Camera, Group } from "three";
import { loadPlace } from "../places/index.ts";
import type { Place } from "../places/place.ts";
import type { Moment, SceneContext } from "../scene-context.ts";
import { inSlices, type Steps } from "../slices.ts";
import { Paintings } from "./paintings.ts";
import { Sketch } from "./sketch.ts";
import { type Site, Terrain } from "./terrain.ts";

/** A place that failed to load is tried again after this long. */
const RETRY_MS = 5000;

function keyOf({ field, map, isWild }: Site): string {
  // Outside a world, a terrain follows changes of the map without being rebuilt.
  return `${field.width} ${field.height} ${isWild ? (map?.text ?? "") : ""}`;
}

/**
 * Keeps a terrain that matches the frames. While a new terrain is loaded and built, the old one stays if it fits
 * the field.
 */
export class Surroundings {
  readonly object = new Group();
  readonly #context: SceneContext;
  readonly #sketch = new Sketch();
  readonly #paintings = new Map<Place, Paintings>();
  #shown: Terrain | null = null;
  #wanted = "";
  #isSettled = false;
  #stopBuilding = (): void => undefined;

  constructor(context: SceneContext) {
    this.#context = context;
    this.object.add(this.#sketch.object);
  }

  /** The place that is shown. It is null while only the sketch is shown. */
  get place(): Place | null {
    return this.#shown?.place ?? null;
  }

  /** This is true when the terrain that the last frame asked for is shown. */
  get isSettled(): boolean {
    return this.#isSettled;
  }

  draw(frame: Frame, camera: Camera, moment: Moment): void {
    const site = { field: frame.field, map: frame.map, isWild: frame.sight !== null };
    const wanted = `${frame.appearance.place} ${keyOf(site)}`;
    if (wanted !== this.#wanted) {
      this.#stopBuilding();
      this.#wanted = wanted;
      this.#isSettled = false;
      if (this.#shown && keyOf(this.#shown.site) !== keyOf(site)) this.#show(null);
      this.#build(frame.appearance.place, site);
    }
    this.#sketch.object.visible = !this.#shown;
    if (this.#shown) this.#shown.draw(frame, camera, moment);
    else this.#sketch.draw(frame);
  }

  /** Frees the terrain. The next frame builds it again. */
  clear(): void {
    this.#stopBuilding();
    this.#show(null);
    this.#keepPaintingsOf(null);
    this.#wanted = "";
  }

  dispose(): void {
    this.clear();
    this.#sketch.dispose();
  }

  #build(name: PlaceName, site: Site): void {
    let isWanted = true;
    this.#stopBuilding = () => void (isWanted = false);
    loadPlace(name).then(
      (place) => {
        if (isWanted) this.#raise(place, site);
      },
      (error: unknown) => {
        // The game can still be played on the sketch.
        console.warn(error);
        if (!isWanted) return;
        const timer = setTimeout(() => (this.#wanted = ""), RETRY_MS);
        this.#stopBuilding = () => clearTimeout(timer);
      },
    );
  }

  #raise(place: Place, site: Site): void {
    const paintings = this.#paintings.get(place) ?? new Paintings(this.#context);
    this.#paintings.set(place, paintings);
    const terrain = new Terrain(this.#context, place, paintings, site);
    const finish = (): void => {
      this.#stopBuilding = () => undefined;
      this.#show(terrain);
      this.#keepPaintingsOf(place);
      this.#isSettled = true;
    };
    const stop = inSlices(
      (function* (): Steps {
        yield* terrain.build();
        finish();
      })(),
    );
    this.#stopBuilding = () => {
      stop();
      terrain.dispose();
    };
  }

  #show(terrain: Terrain | null): void {
    this.#shown?.dispose();
    this.#shown = terrain;
    if (terrain) this.object.add(terrain.object);
  }

  #keepPaintingsOf(kept: Place | null): void {
    for (const [place, paintings] of this.#paintings) {
      if (place === kept) continue;
      paintings.dispose();
      this.#paintings.delete(place);
    }
  }
}
