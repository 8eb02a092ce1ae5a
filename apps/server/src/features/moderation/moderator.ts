import { matchMaker } from "@colyseus/core";
import {
  type ActReply,
  type ActRequest,
  MOST_SHOWN,
  newKey,
  type OnlinePlayer,
  type Overview,
} from "@zmeika/protocol";
import { Mutex } from "async-mutex";
import { ProcessCall } from "../../platform/cluster/process-call.ts";
import { Repeater } from "../../platform/operations/repeat.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Queries } from "../../platform/store/store.ts";
import { sealKey } from "../accounts/sealed-key.ts";
import type * as queries from "./queries.ts";
import { searchFor } from "./search.ts";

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
  async act(request: ActRequest): Promise<ActReply> {
    const { kind, player, minutes } = request;
    const reply = await (kind === "kick" ? this.#kickOut(request) : this.#store(request));
    this.#parts.log.info({ kind, player, minutes }, "The operator acted");
    return reply;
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
      classes: [],
      ...found,
      database: lists ? "ready" : store.exists ? "away" : "none",
    };
  }

  async #kickOut(request: ActRequest): Promise<ActReply> {
    const adding = this.#db.addAct({ ...request, newName: "" }, Date.now());
    await Promise.allSettled([this.#kick.tellAll(request.player ?? request.address ?? ""), adding]);
    return {};
  }

  async #store(request: ActRequest): Promise<ActReply> {
    const { identities, nameFilter } = this.#parts;
    const wanted = request.kind === "rename" ? nameFilter.claimable(request.newName) : "";
    // The name moves to a new key, because somebody else may have the present one.
    const recovery = request.kind === "giveBack" ? await sealKey(newKey()) : undefined;
    const { player, newName } = await this.#db.addAct(
      { ...request, newName: wanted },
      Date.now(),
      recovery?.sealedKey,
    );
    await this.#changed.tellAll(null);
    if (recovery) await identities.retired.tellAll({ players: [player], cause: "replaced" });
    if (newName) await identities.renamed.tellAll({ player, name: newName, isByOperator: true });
    return { ...(recovery && { code: recovery.code }), ...(newName && { newName }) };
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
    const fits = searchFor(search);
    const found = all.filter(({ name, address, room }) => fits(name, address, room));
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
