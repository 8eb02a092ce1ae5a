import { setImmediate } from "node:timers/promises";
import { type Client, getMessageBytes, Protocol } from "@colyseus/core";
import { refusalFor, type TournamentNotices } from "@zmeika/protocol";
import pTimeout from "p-timeout";
import { SERVER_ITSELF } from "../../platform/net/address-counts.ts";
import { forManySockets } from "../../platform/net/sending.ts";
import { Repeater } from "../../platform/operations/repeat.ts";
import type { Platform } from "../../platform/platform.ts";
import { BaseRoom } from "../../platform/rooms/base-room.ts";
import type { Store } from "../../platform/store/store.ts";
import { ownView, type SharedView } from "./own-view.ts";
import type * as queries from "./queries.ts";
import type { Version } from "./tables.ts";

const POLL_EVERY_MS = 250;
/** More writes than this in one go would delay the ticks. */
const FOLLOWERS_AT_ONCE = 8;

export interface Follower {
  readonly tournament: string;
  /** This is the follower's public id. */
  readonly player: string;
}

/** Tells the followers in this process of each change to their tournaments, whichever process made the change. */
export class TournamentRoom extends BaseRoom {
  readonly #store: Store;
  readonly #followers = new Map<Client, Follower & { toldVersion?: number }>();
  readonly #views = new Map<string, SharedView | null>();
  /** Holds the ids of the tournaments that are being read. */
  readonly #reading = new Set<string>();
  readonly #polling = new Repeater(() => this.#poll(), POLL_EVERY_MS);

  constructor({ store }: Pick<Platform, "store">) {
    super();
    this.#store = store;
  }

  protected open(): void {
    void this.#polling.start();
  }

  override onJoin(client: Client, { tournament, player }: Follower): void {
    this.#followers.set(client, { tournament, player });
  }

  override onLeave(client: Client): void {
    this.#followers.delete(client);
  }

  override onDispose(): void {
    void this.#polling.stop();
  }

  async #poll(): Promise<void> {
    const ids = new Set([...this.#followers.values()].map(({ tournament }) => tournament));
    for (const id of this.#views.keys()) if (!ids.has(id)) this.#views.delete(id);
    if (ids.size === 0) return;
    const found = await this.#store.queries<typeof queries>(SERVER_ITSELF).tournamentVersions([...ids]);
    const versions = new Map(found.map((each) => [each.id, each]));
    const readings = [...ids].map(async (id) => {
      const latest = versions.get(id);
      if (!latest) this.#views.set(id, null);
      else if (this.#views.get(id)?.version !== latest.version) await this.#read(latest);
    });
    // A tournament that is slow to read must not hold up the others. Its followers are told after a later poll.
    await pTimeout(Promise.allSettled(readings), { milliseconds: POLL_EVERY_MS, message: false });
    await this.#tell();
  }

  /** The organiser's address is charged. Finished tournaments have no address, and so have one share together. */
  async #read({ id, address }: Version): Promise<void> {
    if (this.#reading.has(id)) return;
    this.#reading.add(id);
    try {
      this.#views.set(id, await this.#store.queries<typeof queries>(address).tournamentView(id));
    } finally {
      this.#reading.delete(id);
    }
  }

  async #tell(): Promise<void> {
    // All who only watch a tournament get the same message, so it is encoded once.
    const messages = new Map<string, Uint8Array>();
    let told = 0;
    for (const [client, follower] of this.#followers) {
      const { tournament, player } = follower;
      const view = this.#views.get(tournament);
      if (view === undefined || follower.toldVersion === (view?.version ?? -1)) continue;
      follower.toldVersion = view?.version ?? -1;
      if (view) {
        const notice: TournamentNotices["tournament"] = ownView(view, player);
        const key = [tournament, view.version, notice.own, notice.isOrganiser].join();
        const message =
          messages.get(key) ?? forManySockets(getMessageBytes.raw(Protocol.ROOM_DATA, "tournament", notice));
        messages.set(key, message);
        client.enqueueRaw(message);
      } else
        client.send("refused", refusalFor("tournamentGone").toJSON() satisfies TournamentNotices["refused"]);
      if (++told % FOLLOWERS_AT_ONCE === 0) await setImmediate();
    }
  }
}
