import { setImmediate } from "node:timers/promises";
import type { Client } from "@colyseus/core";
import { refusalFor, type Tournament, type TournamentNotices } from "@zmeika/protocol";
import { Repeater } from "../../platform/operations/repeat.ts";
import type { Platform } from "../../platform/platform.ts";
import { BaseRoom } from "../../platform/rooms/base-room.ts";
import type { Queries } from "../../platform/store/store.ts";
import type * as queries from "./queries.ts";
import type { SharedView } from "./view-queries.ts";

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
  readonly #db: Queries<typeof queries>;
  readonly #followers = new Map<Client, Follower & { toldVersion?: number }>();
  readonly #views = new Map<string, SharedView | null>();
  readonly #polling = new Repeater(() => this.#poll(), POLL_EVERY_MS);

  constructor({ store }: Pick<Platform, "store">) {
    super();
    this.#db = store.queries();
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
    const versions = await this.#db.tournamentVersions([...ids]);
    for (const id of ids) {
      if (!versions.has(id)) this.#views.set(id, null);
      else if (this.#views.get(id)?.version !== versions.get(id))
        this.#views.set(id, await this.#db.tournamentView(id));
    }
    let told = 0;
    for (const [client, follower] of this.#followers) {
      const view = this.#views.get(follower.tournament);
      if (view === undefined || follower.toldVersion === (view?.version ?? -1)) continue;
      follower.toldVersion = view?.version ?? -1;
      if (view)
        client.send("tournament", ownView(view, follower.player) satisfies TournamentNotices["tournament"]);
      else
        client.send("refused", refusalFor("tournamentGone").toJSON() satisfies TournamentNotices["refused"]);
      if (++told % FOLLOWERS_AT_ONCE === 0) await setImmediate();
    }
  }
}

/** Returns the tournament as the player with this public id sees it. */
export function ownView(
  { tournament, entrants, organiser, breakEndsAt }: SharedView,
  player = "",
): Tournament {
  const own = entrants.indexOf(player);
  return {
    ...tournament,
    breakMs: breakEndsAt === null ? null : Math.max(0, breakEndsAt - Date.now()),
    own: own < 0 ? null : own,
    isOrganiser: organiser === player,
  };
}
