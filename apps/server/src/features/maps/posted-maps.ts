import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { type MapText, type PostedMap, refusalFor } from "@zmeika/protocol";
import { type GameMap, MapError, rangeObstacle } from "@zmeika/rules";
import { LRUCache } from "lru-cache";
import { ProcessCall } from "../../platform/cluster/process-call.ts";
import { MEGABYTE } from "../../platform/operations/limits.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Queries } from "../../platform/store/store.ts";
import type * as queries from "./queries.ts";
import { bytesOf, type Upload } from "./queries.ts";

const MOST_MEGABYTES_HELD = 20;
/** For another process to answer. */
const ASKING_MS = 250;
const SHOWN_WITHOUT_DATABASE = 25;

type Parts = Pick<Platform, "store" | "limits" | "config">;

/** The maps that players have posted to this server. */
export class PostedMaps {
  readonly #parts: Parts;
  readonly #db: Queries<typeof queries>;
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

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#db = parts.store.queries();
    const maxSize = Math.min(parts.limits.maxMapMegabytes, MOST_MEGABYTES_HELD) * MEGABYTE;
    this.#held = new LRUCache({ maxSize, sizeCalculation: bytesOf });
  }

  /** Call it once matchmaking is up. */
  async listen(): Promise<void> {
    await Promise.all([this.#hold.listen(), this.#want.listen()]);
  }

  /** Rejects with a `Refusal` or a `MapError`. */
  async post(map: GameMap, owner: Pick<Upload, "keyId" | "name">): Promise<PostedMap> {
    const { limits, config } = this.#parts;
    const obstacle = rangeObstacle(map, config.offer);
    if (obstacle) throw new MapError(map.name, null, [obstacle]);
    const posted = { id: createHash("sha256").update(map.text).digest("hex").slice(0, 24), text: map.text };
    const outcome = await this.#db
      .saveMap({ ...posted, ...owner }, limits.maxMapMegabytes * MEGABYTE, Date.now())
      .catch(() => null);
    if (outcome === "removed" || this.#held.peek(posted.id)?.text === "") throw refusalFor("mapRemoved");
    if (outcome === "full") throw refusalFor("mapStorageFull", { megabytes: limits.maxMapMegabytes });
    await this.#hold.tellAll(posted);
    return { id: posted.id, lasting: outcome !== null, listed: outcome === "listed" };
  }

  async remove(id: string): Promise<void> {
    const { store } = this.#parts;
    if (store.exists) await this.#db.removeMap(id, Date.now());
    await this.#hold.tellAll({ id, text: "" });
  }

  /** Those that were last posted or played. */
  latest(): Promise<MapText[]> {
    const held = (): MapText[] =>
      [...this.#held.values()].filter(({ text }) => text !== "").slice(0, SHOWN_WITHOUT_DATABASE);
    return this.#db.latestMaps().catch(held);
  }

  async textOf(id: string): Promise<string | null> {
    const { store } = this.#parts;
    const stored = await this.#db.mapText(id, Date.now()).catch(() => undefined);
    if (typeof stored === "string") return stored;
    if (!this.#held.has(id)) await Promise.all([this.#want.tellAll(id), sleep(ASKING_MS)]);
    const held = this.#held.get(id)?.text ?? null;
    if (held === null && stored === undefined && store.exists) throw refusalFor("databaseAway");
    return held;
  }
}
