import { isDeepStrictEqual } from "node:util";
import type { Room } from "@colyseus/core";
import type { MatchNotices, MatchSnapshot } from "@zmeika/protocol";
import type { Listings } from "../../platform/directory/listings.ts";
import { Repeater } from "../../platform/operations/repeat.ts";
import type { Entrant } from "../../platform/players/player.ts";

/** A waiting room looks for another this often. */
const LOOK_EVERY_MS = 500;

/** A room whose players may move comes after the other rooms, so that it is they who move. */
const AFTER_ALL_OTHERS = 1e13;

export interface MatchEntrant extends Entrant {
  /** The player asked for a quick match, so any room with these settings suits them. */
  readonly quick: boolean;
}

/** Brings together the players of quick matches who wait in different rooms, for example because a rival has left. */
export class Merger {
  readonly #room: Room;
  readonly #tag: string;
  readonly #listings: Listings;
  readonly #onAsked: () => void;
  /** Holds the session ids of the quick players. Each is asked only once, because some clients never follow. */
  readonly #willing = new Set<string>();
  #waiting: readonly string[] = [];
  #looking: Repeater | undefined;

  /** `onAsked` is called when the players have been told to move. */
  constructor(room: Room, tag: string, listings: Listings, onAsked: () => void) {
    this.#room = room;
    this.#tag = tag;
    this.#listings = listings;
    this.#onAsked = onAsked;
  }

  /** This is added to the order of the room's offer. */
  get delay(): number {
    return this.#waiting.length > 0 ? AFTER_ALL_OTHERS : 0;
  }

  welcome(sessionId: string): void {
    this.#willing.add(sessionId);
  }

  forget(sessionId: string): void {
    this.#willing.delete(sessionId);
  }

  /** Pass null while the room has no open seat, or expects somebody. */
  follow(game: MatchSnapshot | null): void {
    const seated =
      game?.spectators === 0 && game.kept.length === 0 ? game.players.map(({ occupant }) => occupant) : [];
    this.#waiting = seated.every((id) => this.#willing.has(id)) ? seated : [];
    if (this.#waiting.length === 0) this.stop();
    else if (!this.#looking) void (this.#looking = new Repeater(() => this.#look(), LOOK_EVERY_MS)).start();
  }

  stop(): void {
    void this.#looking?.stop();
    this.#looking = undefined;
  }

  async #look(): Promise<void> {
    const { roomId, clients } = this.#room;
    const waiting = this.#waiting;
    const found = await this.#listings.claimSeats({ tags: [this.#tag], seats: waiting.length, from: roomId });
    if (!found || !isDeepStrictEqual(waiting, this.#waiting)) return;
    for (const id of waiting) {
      this.forget(id);
      clients.get(id)?.send("move", { roomId: found.roomId } satisfies MatchNotices["move"]);
    }
    this.#onAsked();
  }
}
