import { setImmediate } from "node:timers/promises";
import { type Client, getMessageBytes, Protocol } from "@colyseus/core";
import { LOBBY_ROOM, type LobbyNotices } from "@zmeika/protocol";
import { forManySockets } from "../../platform/net/sending.ts";
import type { FeatureParts, Platform } from "../../platform/platform.ts";
import { BaseRoom, withParts } from "../../platform/rooms/base-room.ts";
import type { RoomType } from "../../platform/rooms/matchmaking.ts";
import { GameList, type ListChange } from "./game-list.ts";

/** If a batch has more changes than this, the whole list is sent instead. */
const MOST_MESSAGES = 16;
/** Hundreds of writes in one go would hold up every tick that falls due meanwhile. */
const VISITORS_AT_ONCE = 16;

type Parts = Pick<Platform, "config" | "maps" | "botPool" | "listings">;

export function create(platform: Platform): FeatureParts {
  const lobby: RoomType = {
    room: withParts(LobbyRoom, platform),
    enter: () => platform.finder.local(LOBBY_ROOM, {}),
  };
  return { rooms: { [LOBBY_ROOM]: lobby } };
}

/**
 * Sends the live list of games, and the operator's offer for a new game. The messages are those of Colyseus's own
 * lobby. That lobby is not used, because it sends every change at once, can throw on a client's filter, and keeps
 * the games of a dead process.
 */
class LobbyRoom extends BaseRoom {
  readonly #parts: Parts;
  readonly #games: GameList;

  constructor(parts: Parts) {
    super();
    this.#parts = parts;
    this.#games = new GameList(parts.listings, (changes) => this.#tell(changes));
  }

  protected async open(): Promise<void> {
    // Colyseus's client expects the list as the answer to a filter. Filters are ignored, so each client is answered
    // once.
    const answered = new WeakSet<Client>();
    this.onMessage("filter", (client: Client) => {
      if (!answered.has(client)) client.send("rooms", this.#games.shown);
      answered.add(client);
    });
    await this.#games.open();
  }

  override onJoin(client: Client): void {
    const { config, maps, botPool } = this.#parts;
    client.send("offer", { ...config.offer, mostBots: botPool.mostInOneGame });
    client.send(
      "maps",
      maps.offered.map(({ name, text }) => ({ name, text })),
    );
    client.send("rooms", this.#games.shown);
  }

  override onDispose(): void {
    this.#games.close();
  }

  async #tell(changes: readonly ListChange[]): Promise<void> {
    const encode = <Type extends keyof LobbyNotices>(type: Type, notice: LobbyNotices[Type]): Uint8Array =>
      forManySockets(getMessageBytes.raw(Protocol.ROOM_DATA, type, notice));
    const messages =
      changes.length > MOST_MESSAGES
        ? [encode("rooms", this.#games.shown)]
        : changes.map(({ roomId, entry }) => (entry ? encode("+", [roomId, entry]) : encode("-", roomId)));
    for (const [index, visitor] of [...this.clients].entries()) {
      if (index > 0 && index % VISITORS_AT_ONCE === 0) await setImmediate();
      for (const message of messages) visitor.enqueueRaw(message);
    }
  }
}
