import { type Client, Room } from "@colyseus/core";
import type { SettingsOffer } from "@zmeika/rules";
import { GameList } from "./cluster/game-list.ts";
import { closeOnFault, guardMessages } from "./workarounds/contain-faults.ts";
import { patchByHand } from "./workarounds/patch-by-hand.ts";

/**
 * The live list of games, and what the operator offers for a new one. It sends the messages of Colyseus's own
 * lobby, which would pass on every change at once, throw on a client's filter and keep a dead process's games.
 */
export class LobbyRoom extends Room {
  #offer!: SettingsOffer;
  readonly #games = new GameList((roomId, entry) => {
    if (entry) this.broadcast("+", [roomId, entry]);
    else this.broadcast("-", roomId);
  });

  override async onCreate({ offer }: { offer: SettingsOffer }): Promise<void> {
    this.#offer = offer;
    patchByHand(this);
    guardMessages(this);
    // A stock client expects the list in answer. Its filter is ignored.
    this.onMessage("filter", (client: Client) => client.send("rooms", this.#games.entries));
    await this.#games.open();
  }

  override onJoin(client: Client): void {
    client.send("offer", this.#offer);
    client.send("rooms", this.#games.entries);
  }

  override onDispose(): void {
    this.#games.close();
  }

  override onUncaughtException(error: Error): void {
    closeOnFault(this, error);
  }
}
