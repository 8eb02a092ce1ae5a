import { setImmediate } from "node:timers/promises";
import { type Client, getMessageBytes, matchMaker, Protocol } from "@colyseus/core";
import { LOBBY_ROOM, type LobbyNotices } from "@zmeika/protocol";
import { forManySockets } from "../../platform/net/sending.ts";
import type { FeatureParts, Platform } from "../../platform/platform.ts";
import { BaseRoom, withParts } from "../../platform/rooms/base-room.ts";
import type { RoomType } from "../../platform/rooms/matchmaking.ts";
import { GameList, type ListChange } from "./game-list.ts";

/** More changes than this go out as one fresh list. */
const MOST_MESSAGES = 16;
/** Hundreds of writes in one go would hold up every tick that falls due meanwhile. */
const VISITORS_AT_ONCE = 16;

type Parts = Pick<Platform, "config" | "maps" | "botPool">;

export function create(platform: Platform): FeatureParts {
  const lobby: RoomType = {
    room: withParts(LobbyRoom, platform),
    isPerProcess: true,
    enter: () => matchMaker.joinOrCreate(LOBBY_ROOM),
  };
  return { rooms: { [LOBBY_ROOM]: lobby } };
}

/**
 * The live list of games, and what the operator offers for a new one. It sends the messages of Colyseus's own
 * lobby, which would pass on every change at once, throw on a client's filter and keep a dead process's games.
 */
class LobbyRoom extends BaseRoom {
  readonly #parts: Parts;
  readonly #games = new GameList((changes) => this.#tell(changes));

  constructor(parts: Parts) {
    super();
    this.#parts = parts;
  }

  protected async open(): Promise<void> {
    // A stock client expects the list in answer. Its filter is ignored, so the same long answer is given once.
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
