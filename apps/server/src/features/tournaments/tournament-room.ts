import { setImmediate } from "node:timers/promises";
import type { Client } from "@colyseus/core";
import { refusalFor, type Tournament, type TournamentNotices } from "@zmeika/protocol";
import { repeat } from "../../platform/operations/repeat.ts";
import type { Platform } from "../../platform/platform.ts";
import { BaseRoom } from "../../platform/rooms/base-room.ts";
import type * as queries from "./queries.ts";
import type { SharedView } from "./view-queries.ts";

const LOOK_EVERY_MS = 250;
/** More writes in one go would hold up the ticks. */
const FOLLOWERS_AT_ONCE = 8;

export interface Follower {
  readonly tournament: string;
  /** Their public id. */
  readonly player: string;
}

type Parts = Pick<Platform, "store" | "log">;

/** Tells this process's followers of each change to their tournaments, whichever process made it. */
export class TournamentRoom extends BaseRoom {
  readonly #parts: Parts;
  readonly #followers = new Map<Client, Follower & { toldVersion?: number }>();
  readonly #views = new Map<string, SharedView | null>();
  #stopLooking = (): Promise<void> => Promise.resolve();

  constructor(parts: Parts) {
    super();
    this.#parts = parts;
  }

  protected open(): void {
    this.#stopLooking = repeat(
      () => this.#look(),
      () => LOOK_EVERY_MS,
      this.#parts.log,
    );
  }

  override onJoin(client: Client, { tournament, player }: Follower): void {
    this.#followers.set(client, { tournament, player });
  }

  override onLeave(client: Client): void {
    this.#followers.delete(client);
  }

  override onDispose(): void {
    void this.#stopLooking();
  }

  async #look(): Promise<void> {
    const db = this.#parts.store.queries<typeof queries>();
    const ids = new Set([...this.#followers.values()].map(({ tournament }) => tournament));
    for (const id of this.#views.keys()) if (!ids.has(id)) this.#views.delete(id);
    if (ids.size === 0) return;
    const versions = await db.tournamentVersions([...ids]);
    for (const id of ids) {
      if (!versions.has(id)) this.#views.set(id, null);
      else if (this.#views.get(id)?.version !== versions.get(id))
        this.#views.set(id, await db.tournamentView(id));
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

/** As the player with this public id is shown it. */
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
