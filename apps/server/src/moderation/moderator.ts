import { matchMaker } from "@colyseus/core";
import {
  type ActRequest,
  type MapText,
  MOST_SHOWN,
  type OnlinePlayer,
  type Overview,
  type RoomListing,
} from "@zmeika/protocol";
import { Mutex } from "async-mutex";
import type { Logger } from "pino";
import { ProcessCall } from "../cluster/process-call.ts";
import type { MapLibrary } from "../maps/map-library.ts";
import type { Identities } from "../players/identities.ts";
import { nameTaken, type NameFilter } from "../players/name-filter.ts";
import { closeRooms } from "../rooms/find-room.ts";
import type { RoomRegistry } from "../rooms/room-registry.ts";
import type { Store } from "../store/store.ts";
import type { Sanctions } from "./sanctions.ts";

/** For a process that missed the news, while Redis or the database was away. */
const REFRESH_MS = 5000;

interface Parts {
  readonly store: Store;
  readonly sanctions: Sanctions;
  readonly rooms: RoomRegistry;
  readonly identities: Identities;
  readonly nameFilter: NameFilter;
  readonly maps: MapLibrary;
  readonly log: Logger;
}
type Online = Pick<Overview, "online" | "onlineCount">;

/** Carries the operator's acts out, in all processes. */
export class Moderator {
  readonly #parts: Parts;
  /** Or an earlier answer could overwrite a later one. */
  readonly #refreshing = new Mutex();
  #timer: NodeJS.Timeout | undefined;
  /** The sanctions, or the keys that they fall on, have changed. */
  readonly changed = new ProcessCall<null>("sanctions", () => this.#refresh());
  readonly #kick = new ProcessCall("kick", (target: string) => {
    for (const { room, visitor } of this.#parts.rooms.visitors)
      if (target === visitor.player.id || target === visitor.address) room.sendOff(visitor.id);
  });
  readonly #online = new ProcessCall("online", (search: string) => this.#onlineHere(search));

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Call it once matchmaking is up, and before anybody can join. */
  async start(): Promise<void> {
    await Promise.all([this.changed.listen(), this.#kick.listen(), this.#online.listen(), this.#refresh()]);
    this.#timer = setInterval(() => this.#refreshing.isLocked() || void this.#refresh(), REFRESH_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  /** Rejects with a `Refusal`. A kick alone needs no database. */
  async act(request: ActRequest): Promise<void> {
    const { store, identities, nameFilter, log } = this.#parts;
    const { kind, player, minutes } = request;
    const newName = kind === "rename" ? nameFilter.claimable(request.newName) : "";
    const adding = store.run("addAct", { ...request, newName }, Date.now());
    if (kind === "kick")
      await Promise.allSettled([this.#kick.tellAll(player ?? request.address ?? ""), adding]);
    else if (await adding) await this.changed.tellAll(null);
    else throw nameTaken();
    if (kind === "rename") await identities.renamed.tellAll({ player: player ?? "", name: newName });
    log.info({ kind, player, minutes }, "The operator acted");
  }

  async lift(id: string): Promise<void> {
    await this.#parts.store.run("liftAct", id, Date.now());
    await this.changed.tellAll(null);
  }

  /** Games that are on it end. */
  async removeMap(id: string): Promise<void> {
    await this.#parts.maps.remove(id);
    const onIt = (await matchMaker.query()).filter(
      ({ metadata }) => (metadata as RoomListing | undefined)?.map === id,
    );
    await closeRooms(onIt.map(({ roomId }) => roomId));
    this.#parts.log.info({ map: id }, "The operator removed a map");
  }

  /** Whatever can be had: a process or a database that does not answer is left out. */
  async overview(search: string): Promise<Overview> {
    const { store } = this.#parts;
    const rooms = await Promise.resolve(matchMaker.query()).catch(() => []);
    const processes = new Set([matchMaker.processId, ...rooms.map(({ processId }) => processId)]);
    const [lists, ...answers] = await Promise.all([
      store.run("moderationLists", search, Date.now()).catch(() => null),
      ...[...processes].map((id) => this.#online.ask(id, search).catch(() => null)),
    ]);
    return {
      online: answers.flatMap((answer) => answer?.online ?? []).slice(0, MOST_SHOWN),
      onlineCount: answers.reduce((sum, answer) => sum + (answer?.onlineCount ?? 0), 0),
      ...(lists ?? { reports: [], acts: [], found: [] }),
      maps: await this.#mapsFor(search),
      tournaments: lists ? await store.run("tournamentsLike", search).catch(() => []) : [],
      database: lists ? "ready" : store.exists ? "away" : "none",
    };
  }

  async #mapsFor(search: string): Promise<MapText[]> {
    const { maps } = this.#parts;
    const [id] = /\b[\da-f]{24}\b/.exec(search) ?? [];
    if (id === undefined) return search === "" ? maps.latest() : [];
    const map = await maps.find(id).catch(() => null);
    return map ? [{ id, text: map.text }] : [];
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
      const inForce = await store.run("sanctionsAt", Date.now()).catch(() => null);
      if (inForce) sanctions.replace(inForce);
      if (!inForce?.some(({ kind }) => kind === "ban")) return;
      for (const { room, visitor } of rooms.visitors) {
        const ban = sanctions.banOf(visitor.player.id, visitor.address);
        if (ban) room.sendOff(visitor.id, ban);
      }
    });
  }
}
