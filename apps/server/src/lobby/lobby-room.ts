import { type Client, Room } from "@colyseus/core";
import { closeOnFault } from "../colyseus/contain-faults.ts";
import { patchByHand } from "../colyseus/patch-by-hand.ts";
import { disconnectPromptly } from "../colyseus/prompt-disconnect.ts";
import type { Context } from "../context.ts";
import { guardMessages } from "../net/receiving.ts";
import type { Creation } from "../rooms/game-room.ts";
import { GameList } from "./game-list.ts";

/**
 * The live list of games, and what the operator offers for a new one. It sends the messages of Colyseus's own
 * lobby, which would pass on every change at once, throw on a client's filter and keep a dead process's games.
 */
export class LobbyRoom extends Room {
  #context!: Context;
  readonly #games = new GameList((roomId, entry) => {
    if (entry) this.broadcast("+", [roomId, entry]);
    else this.broadcast("-", roomId);
  });

  override async onCreate({ context }: Pick<Creation, "context">): Promise<void> {
    this.#context = context();
    patchByHand(this);
    disconnectPromptly(this);
    guardMessages(this);
    // A stock client expects the list in answer. Its filter is ignored, so the same long answer is given once.
    const answered = new WeakSet<Client>();
    this.onMessage("filter", (client: Client) => {
      if (!answered.has(client)) client.send("rooms", this.#games.entries);
      answered.add(client);
    });
    await this.#games.open();
  }

  override onJoin(client: Client): void {
    const { offer, maps, botPool } = this.#context;
    client.send("offer", { ...offer, mostBots: botPool.mostInOneGame });
    client.send(
      "maps",
      maps.map(({ name, text }) => ({ name, text })),
    );
    client.send("rooms", this.#games.entries);
  }

  override onDispose(): void {
    this.#games.close();
  }

  override onUncaughtException(error: Error): void {
    closeOnFault(this, error);
  }
}
