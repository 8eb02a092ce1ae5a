import { type Client, type IRoomCache, LobbyRoom as StockLobbyRoom } from "@colyseus/core";
import type { SettingsOffer } from "@zmeika/rules";
import { closeOnFault, guardMessages } from "./workarounds/contain-faults.ts";
import { patchByHand } from "./workarounds/patch-by-hand.ts";

type LobbyClient = Parameters<StockLobbyRoom["onJoin"]>[0];

/** The live list of games, and what the operator offers for a new one. */
export class LobbyRoom extends StockLobbyRoom<unknown> {
  #offer!: SettingsOffer;

  override async onCreate({ offer }: { offer: SettingsOffer }): Promise<void> {
    this.#offer = offer;
    patchByHand(this);
    guardMessages(this);
    await super.onCreate({});
  }

  override onJoin(client: LobbyClient): void {
    (client as Client).send("offer", this.#offer);
    super.onJoin(client, {});
  }

  override onUncaughtException(error: Error): void {
    closeOnFault(this, error);
  }

  // The stock lobby throws on a client's metadata filter, so filters are ignored.
  protected override filterItemsForClient(): IRoomCache<unknown>[] {
    return this.rooms;
  }

  protected override filterItemForClient(): boolean {
    return true;
  }
}
