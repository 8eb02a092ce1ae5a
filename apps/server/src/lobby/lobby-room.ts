import { setImmediate } from "node:timers/promises";
import { type Client, getMessageBytes, Protocol, Room } from "@colyseus/core";
import type { LobbyNotices } from "@zmeika/protocol";
import { closeOnFault } from "../colyseus/contain-faults.ts";
import { patchByHand } from "../colyseus/patch-by-hand.ts";
import { disconnectPromptly } from "../colyseus/prompt-disconnect.ts";
import type { Context } from "../context.ts";
import { guardMessages } from "../net/receiving.ts";
import { forManySockets } from "../net/sending.ts";
import type { Creation } from "../rooms/game-room.ts";
import { GameList, type ListChange } from "./game-list.ts";

/** More changes than this go out as one fresh list. */
const MOST_MESSAGES = 16;
/** Hundreds of writes in one go would hold up every tick that falls due meanwhile. */
const VISITORS_AT_ONCE = 16;

/**
 * The live list of games, and what the operator offers for a new one. It sends the messages of Colyseus's own
 * lobby, which would pass on every change at once, throw on a client's filter and keep a dead process's games.
 */
export class LobbyRoom extends Room {
  #context!: Context;
  readonly #games = new GameList((changes) => this.#tell(changes));

  override async onCreate({ context }: Pick<Creation, "context">): Promise<void> {
    this.#context = context();
    patchByHand(this);
    disconnectPromptly(this);
    guardMessages(this);
    // A stock client expects the list in answer. Its filter is ignored, so the same long answer is given once.
    const answered = new WeakSet<Client>();
    this.onMessage("filter", (client: Client) => {
      if (!answered.has(client)) client.send("rooms", this.#games.shown);
      answered.add(client);
    });
    await this.#games.open();
  }

  override onJoin(client: Client): void {
    const { offer, maps, botPool } = this.#context;
    client.send("offer", { ...offer, mostBots: botPool.mostInOneGame });
    client.send(
      "maps",
      maps.offered.map(({ name, text }) => ({ name, text })),
    );
    client.send("rooms", this.#games.shown);
  }

  override onDispose(): void {
    this.#games.close();
  }

  override onUncaughtException(error: Error): void {
    closeOnFault(this, error);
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
