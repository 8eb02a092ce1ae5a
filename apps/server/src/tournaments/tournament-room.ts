import { setImmediate } from "node:timers/promises";
import { type Client, Room } from "@colyseus/core";
import { refusalFor, type TournamentNotices } from "@zmeika/protocol";
import { closeOnFault } from "../colyseus/contain-faults.ts";
import { patchByHand } from "../colyseus/patch-by-hand.ts";
import { disconnectPromptly } from "../colyseus/prompt-disconnect.ts";
import type { Context } from "../context.ts";
import { guardMessages } from "../net/receiving.ts";
import { ownView } from "./own-view.ts";
import { repeat } from "./repeat.ts";
import type { SharedView } from "./view-queries.ts";

const LOOK_EVERY_MS = 250;
/** More writes in one go would hold up the ticks. */
const FOLLOWERS_AT_ONCE = 8;

export interface Follower {
  readonly tournament: string;
  /** Their public id. */
  readonly player: string;
}

/** Tells this process's followers of each change to their tournaments, whichever process made it. */
export class TournamentRoom extends Room {
  #context!: Context;
  readonly #followers = new Map<Client, Follower & { toldVersion?: number }>();
  readonly #views = new Map<string, SharedView | null>();
  #stopLooking = (): Promise<void> => Promise.resolve();

  override onCreate({ context }: { context: () => Context }): void {
    this.#context = context();
    patchByHand(this);
    disconnectPromptly(this);
    guardMessages(this);
    this.#stopLooking = repeat(
      () => this.#look(),
      () => LOOK_EVERY_MS,
      this.#context.log,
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

  override onUncaughtException(error: Error): void {
    closeOnFault(this, error);
  }

  async #look(): Promise<void> {
    const { store } = this.#context;
    const ids = new Set([...this.#followers.values()].map(({ tournament }) => tournament));
    for (const id of this.#views.keys()) if (!ids.has(id)) this.#views.delete(id);
    if (ids.size === 0) return;
    const versions = await store.run("tournamentVersions", [...ids]);
    for (const id of ids) {
      if (!versions.has(id)) this.#views.set(id, null);
      else if (this.#views.get(id)?.version !== versions.get(id))
        this.#views.set(id, await store.run("tournamentView", id));
    }
    let told = 0;
    for (const [client, follower] of this.#followers) {
      const view = this.#views.get(follower.tournament);
      if (view === undefined || follower.toldVersion === (view?.version ?? -1)) continue;
      follower.toldVersion = view?.version ?? -1;
      if (view)
        client.send("tournament", ownView(view, follower.player) satisfies TournamentNotices["tournament"]);
      else client.send("refused", refusalFor("gone").toJSON() satisfies TournamentNotices["refused"]);
      if (++told % FOLLOWERS_AT_ONCE === 0) await setImmediate();
    }
  }
}
