import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { isMapId, type MapText, type PostedMap, Refusal } from "@zmeika/protocol";
import {
  type GameMap,
  MapError,
  parseMap,
  problemText,
  rangeObstacle,
  shippedMaps,
  type SettingsOffer,
} from "@zmeika/rules";
import { LRUCache } from "lru-cache";
import { ProcessCall } from "../cluster/process-call.ts";
import type { ServerConfig } from "../config.ts";
import { MEGABYTE, type Limits } from "../operations/limits.ts";
import { databaseAway, type Store } from "../store/store.ts";
import { bytesOf, type Upload } from "./map-queries.ts";

const MOST_MEGABYTES_HELD = 20;
/** For another process to answer. */
const ASKING_MS = 250;
const SHOWN_WITHOUT_DATABASE = 25;

interface Parts {
  readonly store: Store;
  readonly limits: Limits;
  readonly offer: SettingsOffer;
}

/** The maps that a server offers by name, and those that have been posted to it. */
export class MapLibrary {
  /** The shipped ones and the operator's. */
  readonly offered: readonly GameMap[];
  readonly takesUploads: boolean;
  readonly #parts: Parts;
  /** For where the database is absent or away. The text of one that has been removed is empty. */
  readonly #held: LRUCache<string, MapText>;
  readonly #hold = new ProcessCall("hold-map", (map: MapText) => {
    if (this.#held.peek(map.id)?.text !== "") this.#held.set(map.id, map);
  });
  /** By a process that started after it was posted. */
  readonly #want = new ProcessCall<string>("want-map", async (id: string) => {
    const map = this.#held.get(id);
    if (map) await this.#hold.tellAll(map);
  });

  constructor({ maps = [], mapUploads = true }: ServerConfig, parts: Parts) {
    this.offered = [...new Map([...shippedMaps(), ...maps].map((map) => [map.name, map])).values()];
    this.takesUploads = mapUploads;
    this.#parts = parts;
    const maxSize = Math.min(parts.limits.maxMapMegabytes, MOST_MEGABYTES_HELD) * MEGABYTE;
    this.#held = new LRUCache({ maxSize, sizeCalculation: bytesOf });
  }

  /** Call it once matchmaking is up. */
  async listen(): Promise<void> {
    await Promise.all([this.#hold.listen(), this.#want.listen()]);
  }

  /** By name or id; null if there is none. It rejects with a `Refusal`. */
  async find(name: string): Promise<GameMap | null> {
    const offered = this.offered.find((map) => map.name === name);
    if (offered) return offered;
    const text = this.takesUploads && isMapId(name) ? await this.#textOf(name) : null;
    return text ? parseMap(text, name).map : null;
  }

  /** As `find`, for a game, which the operator's ranges bind. */
  async forGame(name: string): Promise<GameMap> {
    const map = await this.find(name);
    if (!map && isMapId(name))
      throw new Refusal("invalid", "This server does not have that map, or no longer.");
    if (!map)
      throw new Refusal("invalid", `map must be one of ${this.offered.map((each) => each.name).join(", ")}`);
    const obstacle = this.offered.includes(map) ? null : rangeObstacle(map, this.#parts.offer);
    if (obstacle) throw new Refusal("invalid", `That map cannot be played here: ${problemText(obstacle)}.`);
    return map;
  }

  /** Rejects with a `Refusal` or a `MapError`. */
  async post(map: GameMap, owner: Pick<Upload, "keyId" | "name">): Promise<PostedMap> {
    const { store, limits, offer } = this.#parts;
    const obstacle = rangeObstacle(map, offer);
    if (obstacle) throw new MapError(map.name, null, [obstacle]);
    const posted = { id: createHash("sha256").update(map.text).digest("hex").slice(0, 24), text: map.text };
    const outcome = await store
      .run("saveMap", { ...posted, ...owner }, limits.maxMapMegabytes * MEGABYTE, Date.now())
      .catch(() => null);
    if (outcome === "removed" || this.#held.peek(posted.id)?.text === "")
      throw new Refusal("forbidden", "The operator has removed this map.");
    if (outcome === "full")
      throw new Refusal("limit", `This server keeps at most ${limits.maxMapMegabytes} MB of maps.`);
    await this.#hold.tellAll(posted);
    return { id: posted.id, lasting: outcome !== null, listed: outcome === "listed" };
  }

  async remove(id: string): Promise<void> {
    const { store } = this.#parts;
    if (store.exists) await store.run("removeMap", id, Date.now());
    await this.#hold.tellAll({ id, text: "" });
  }

  /** Those that were last posted or played. */
  latest(): Promise<MapText[]> {
    const held = (): MapText[] =>
      [...this.#held.values()].filter(({ text }) => text !== "").slice(0, SHOWN_WITHOUT_DATABASE);
    return this.#parts.store.run("latestMaps").catch(held);
  }

  async #textOf(id: string): Promise<string | null> {
    const { store } = this.#parts;
    const stored = await store.run("mapText", id, Date.now()).catch(() => undefined);
    if (typeof stored === "string") return stored;
    if (!this.#held.has(id)) await Promise.all([this.#want.tellAll(id), sleep(ASKING_MS)]);
    const held = this.#held.get(id)?.text ?? null;
    if (held === null && stored === undefined && store.exists) throw databaseAway();
    return held;
  }
}
