import { setTimeout as sleep } from "node:timers/promises";
import { type MapText, type PostedMap, refusalFor } from "@zmeika/protocol";
import { type GameMap, MapError, rangeObstacle } from "@zmeika/rules";
import { LRUCache } from "lru-cache";
import { ProcessCall } from "../../platform/cluster/process-call.ts";
import { MEGABYTE } from "../../platform/operations/limits.ts";
import type { Platform } from "../../platform/platform.ts";
import { mapIdOf } from "../../platform/rooms/map-id.ts";
import type { Queries } from "../../platform/store/store.ts";
import type * as queries from "./queries.ts";
import { bytesOf, type Upload } from "./queries.ts";

const MOST_MEGABYTES_CACHED = 20;
/** This is how long another process has to send a map that was asked for. */
const ASKING_MS = 250;
const SHOWN_WITHOUT_DATABASE = 25;

type Parts = Pick<Platform, "store" | "limits" | "config">;

/** Stores and finds the maps that players have posted to this server. */
export class PostedMaps {
  readonly #parts: Parts;
  readonly #db: Queries<typeof queries>;
  /** This cache is used when the database is absent or away. A removed map stays in it with an empty text. */
  readonly #cached: LRUCache<string, MapText>;
  readonly #share = new ProcessCall("hold-map", (map: MapText) => {
    if (this.#cached.peek(map.id)?.text !== "") this.#cached.set(map.id, map);
  });
  /** A process that started after a map was posted asks the others for that map. */
  readonly #request = new ProcessCall<string>("want-map", async (id: string) => {
    const map = this.#cached.get(id);
    if (map) await this.#share.tellAll(map);
  });

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#db = parts.store.queries();
    const maxSize = Math.min(parts.limits.maxMapMegabytes, MOST_MEGABYTES_CACHED) * MEGABYTE;
    this.#cached = new LRUCache({ maxSize, sizeCalculation: bytesOf });
  }

  /** Call this when matchmaking has started. */
  async listen(): Promise<void> {
    await Promise.all([this.#share.listen(), this.#request.listen()]);
  }

  /** Rejects with a `Refusal` or a `MapError`. */
  async post(map: GameMap, owner: Pick<Upload, "keyId" | "name">): Promise<PostedMap> {
    const { limits, config } = this.#parts;
    const obstacle = rangeObstacle(map, config.offer);
    if (obstacle) throw new MapError(map.name, null, [obstacle]);
    const posted = { id: mapIdOf(map), text: map.text };
    const outcome = await this.#db
      .saveMap({ ...posted, ...owner }, limits.maxMapMegabytes * MEGABYTE, Date.now())
      .catch(() => null);
    if (outcome === "removed" || this.#cached.peek(posted.id)?.text === "") throw refusalFor("mapRemoved");
    if (outcome === "full") throw refusalFor("mapStorageFull", { megabytes: limits.maxMapMegabytes });
    await this.#share.tellAll(posted);
    return { id: posted.id, lasting: outcome !== null, listed: outcome === "listed" };
  }

  async remove(id: string): Promise<void> {
    const { store } = this.#parts;
    if (store.exists) await this.#db.removeMap(id, Date.now());
    await this.#share.tellAll({ id, text: "" });
  }

  /** Returns the maps that were posted or played most recently. */
  latest(): Promise<MapText[]> {
    const cached = (): MapText[] =>
      [...this.#cached.values()].filter(({ text }) => text !== "").slice(0, SHOWN_WITHOUT_DATABASE);
    return this.#db.latestMaps().catch(cached);
  }

  async textOf(id: string): Promise<string | null> {
    const { store } = this.#parts;
    const stored = await this.#db.mapText(id, Date.now()).catch(() => undefined);
    if (typeof stored === "string") return stored;
    if (!this.#cached.has(id)) await Promise.all([this.#request.tellAll(id), sleep(ASKING_MS)]);
    const cached = this.#cached.get(id)?.text ?? null;
    if (cached === null && stored === undefined && store.exists) throw refusalFor("databaseAway");
    return cached;
  }
}
