import { matchMaker } from "@colyseus/core";
import type { Level } from "@zmeika/brains";
import { LADDER_ROOM, Refusal } from "@zmeika/protocol";
import { ProcessCall } from "../cluster/process-call.ts";
import type { Context } from "../context.ts";
import type { Entrant } from "../players/player.ts";
import type { Reservation } from "../rooms/find-room.ts";
import { databaseAway } from "../store/store.ts";
import type { Seeker } from "./ladder-queries.ts";
import { mayPlayRated } from "./rated.ts";

/** Somebody in the queue, and the process that let them in. */
export interface Seeking extends Entrant, Seeker {
  readonly processId: string;
}

export interface Duel {
  readonly players: readonly (
    | { readonly id: string; readonly name: string; readonly kind: "person" | "bot" }
    | { readonly level: Level }
  )[];
  /** The one that it is charged to. */
  readonly address: string;
  readonly keepSeconds: number;
}

/** The way into the queue for rated matches. One room holds that for all processes, and they share out its matches. */
export class Ladder {
  /** Opens the match in a process, and gives the id of its room. */
  readonly arrange: ProcessCall<Duel, string>;
  readonly #context: Context;

  constructor(context: Context, arrange: (duel: Duel) => Promise<string>) {
    this.#context = context;
    this.arrange = new ProcessCall("duel", arrange);
  }

  /** Rejects with a `Refusal`. */
  async enter(entrant: Entrant): Promise<Reservation> {
    const { store, archive, offer } = this.#context;
    const { min, max } = offer.ranges.players;
    const seeker = await store.run("seekerOf", entrant.player.id);
    if (min > 2 || max < 2) throw new Refusal("invalid", "This server allows no match of two players.");
    if (!seeker) throw new Refusal("forbidden", "Rated play needs a claimed name.");
    // It was away a moment ago, when the entrant was looked up.
    if (!entrant.player.account) throw databaseAway();
    if (!mayPlayRated(entrant.player))
      throw new Refusal("forbidden", "That key is a person's. Register a bot, and give it its own key.");
    archive.checkShareFor(entrant.address);
    const seeking: Seeking = { ...entrant, ...seeker, processId: matchMaker.processId };
    return matchMaker.joinOrCreate(LADDER_ROOM, seeking);
  }
}
