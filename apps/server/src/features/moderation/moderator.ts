import { matchMaker } from "@colyseus/core";
import { type ActRequest, MOST_SHOWN, type OnlinePlayer, type Overview } from "@zmeika/protocol";
import { Mutex } from "async-mutex";
import { ProcessCall } from "../../platform/cluster/process-call.ts";
import { Repeater } from "../../platform/operations/repeat.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Queries } from "../../platform/store/store.ts";
import type * as queries from "./queries.ts";

/** The sanctions are read this often, because a process misses changes while Redis or the database is away. */
const REFRESH_MS = 5000;

type Parts = Pick<
  Platform,
  "store" | "cluster" | "sanctions" | "rooms" | "identities" | "nameFilter" | "operatorSearch" | "log"
>;
type Online = Pick<Overview, "online" | "onlineCount">;

/** Carries out the operator's acts in all processes. */
export class Moderator {
  readonly #parts: Parts;
  readonly #db: Queries<typeof queries>;
  /** Without this lock, an earlier answer could overwrite a later one. */
  readonly #refreshing = new Mutex();
  readonly #polling = new Repeater(() => this.#refresh(), REFRESH_MS);
  /** Tells a process that the sanctions have changed. */
  readonly #changed = new ProcessCall<null>("sanctions", () => this.#refresh());
  readonly #kick = new ProcessCall("kick", (target: string) => {
    for (const { room, visitor } of this.#parts.rooms.visitors)
      if (target === visitor.player.id || target === visitor.address) room.sendOff(visitor.id);
  });
  readonly #online = new ProcessCall("online", (search: string) => this.#onlineHere(search));

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#db = parts.store.queries();
    // A sanction on an account applies to the account's present key.
    parts.identities.keysChanged.add(() => this.#refresh());
  }

  /** Call this when matchmaking has started, and before anybody can join. */
  async start(): Promise<void> {
    await Promise.all([
      this.#changed.listen(),
      this.#kick.listen(),
      this.#online.listen(),
      this.#polling.start(),
    ]);
  }

  stop(): void {
    void this.#polling.stop();
  }

  /** Rejects with a `Refusal`. Only a kick works without the database. */
  async act(request: ActRequest): Promise<void> {
    const { identities, nameFilter, log } = this.#parts;
    const { kind, player, minutes } = request;
    const newName = kind === "rename" ? nameFilter.claimable(request.newName) : "";
    const adding = this.#db.addAct({ ...request, newName }, Date.now());
    if (kind === "kick")
      await Promise.allSettled([this.#kick.tellAll(player ?? request.address ?? ""), adding]);
    else await adding.then(() => this.#changed.tellAll(null));
    if (kind === "rename") await identities.renamed.tellAll({ player: player ?? "", name: newName });
    log.info({ kind, player, minutes }, "The operator acted");
  }

  async lift(id: string): Promise<void> {
    await this.#db.liftAct(id, Date.now());
    await this.#changed.tellAll(null);
  }

  /** Collects the data for the operator's page. A process or a database that does not answer is left out. */
  async overview(search: string): Promise<Overview> {
    const { store, cluster, operatorSearch } = this.#parts;
    const [lists, found, ...answers] = await Promise.all([
      this.#db.moderationLists(search, Date.now()).catch(() => null),
      operatorSearch.collect(search),
      ...[...new Set([matchMaker.processId, ...cluster.processes])].map((id) =>
        this.#online.ask(id, search).catch(() => null),
      ),
    ]);
    return {
      online: answers.flatMap((answer) => answer?.online ?? []).slice(0, MOST_SHOWN),
      onlineCount: answers.reduce((sum, answer) => sum + (answer?.onlineCount ?? 0), 0),
      ...(lists ?? { reports: [], acts: [], found: [] }),
      maps: [],
      tournaments: [],
      ...found,
      database: lists ? "ready" : store.exists ? "away" : "none",
    };
  }

  #onlineHere(search: string): Online {
    const all = this.#parts.rooms.visitors.map(
      ({ room, visitor: { player, shownAs, address } }): OnlinePlayer => ({
        player: player.id,
        name: shownAs.name,
        address,
        claimed: player.account !== undefined,
        bot: player.kind === "bot",
        room: room.roomId,
        mode: room.roomName,
      }),
    );
    const found = all.filter(({ name, address, room }) =>
      [name, address, room].some((text) => text.toLowerCase().includes(search.toLowerCase())),
    );
    return { online: found.slice(0, MOST_SHOWN), onlineCount: found.length };
  }

  async #refresh(): Promise<void> {
    const { store, sanctions, rooms } = this.#parts;
    if (!store.exists) return;
    await this.#refreshing.runExclusive(async () => {
      const inForce = await this.#db.sanctionsAt(Date.now()).catch(() => null);
      if (inForce) sanctions.replace(inForce);
      if (!inForce?.some(({ kind }) => kind === "ban")) return;
      for (const { room, visitor } of rooms.visitors) {
        const ban = sanctions.banOf(visitor.player.id, visitor.address);
        if (ban) room.sendOff(visitor.id, ban);
      }
    });
  }
}
