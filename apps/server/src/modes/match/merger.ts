import { isDeepStrictEqual } from "node:util";
import type { Room } from "@colyseus/core";
import type { MatchNotices, MatchSnapshot } from "@zmeika/protocol";
import type { Listings } from "../../platform/directory/listings.ts";
import type { Entrant } from "../../platform/players/player.ts";
import { type MatchAdmission, quickTag } from "./admission.ts";

/** A waiting room looks for another this often. */
const LOOK_EVERY_MS = 500;

/** A room whose players may move comes after the other rooms, so that it is they who move. */
const AFTER_ALL_OTHERS = 1e13;

export interface MatchEntrant extends Entrant {
  /** The player asked for a quick match, so any room with these settings suits them. */
  readonly quick: boolean;
}

export function orderOf(openedAt: number, mayMove: boolean): number {
  return openedAt + (mayMove ? AFTER_ALL_OTHERS : 0);
}

/** Brings together the players of quick matches who wait in different rooms, for example because a rival has left. */
export class Merger {
  readonly #room: Room;
  readonly #tag: string;
  readonly #listings: Listings;
  readonly #onAsked: () => void;
  /** Holds the session ids of the quick players. Each is asked only once, because some clients never follow. */
  readonly #willing = new Set<string>();
  #mayMove: boolean;
  #waiting: readonly string[] = [];
  #timer: NodeJS.Timeout | undefined;

  /** `onAsked` is called when the players have been told to move. */
  constructor(room: Room, { quick, settings, map }: MatchAdmission, listings: Listings, onAsked: () => void) {
    this.#room = room;
    this.#tag = quickTag(settings, map);
    this.#mayMove = quick;
    this.#listings = listings;
    this.#onAsked = onAsked;
  }

  /** Returns the order of the room's offer. */
  orderOf(openedAt: number): number {
    return orderOf(openedAt, this.#mayMove);
  }

  welcome(sessionId: string): void {
    this.#willing.add(sessionId);
  }

  forget(sessionId: string): void {
    this.#willing.delete(sessionId);
  }

  /** Pass null while the room has no open seat. The players do not move while a newcomer is on their way. */
  follow(game: MatchSnapshot | null, expectsNewcomer: boolean): void {
    const seated = game?.players.map(({ occupant }) => occupant) ?? [];
    if (game && seated.length + game.spectators > 0)
      this.#mayMove = game.spectators + game.kept.length === 0 && seated.every((id) => this.#willing.has(id));
    this.#waiting = this.#mayMove && !expectsNewcomer ? seated : [];
    if (this.#waiting.length === 0) this.stop();
    else this.#timer ??= setInterval(() => void this.#look(), LOOK_EVERY_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  async #look(): Promise<void> {
    const { roomId, clients } = this.#room;
    const waiting = this.#waiting;
    const found = await this.#listings
      .claimSeats({ tags: [this.#tag], seats: waiting.length, from: roomId })
      .catch(() => null);
    if (!found || !isDeepStrictEqual(waiting, this.#waiting)) return;
    for (const id of waiting) {
      this.forget(id);
      clients.get(id)?.send("move", { roomId: found.roomId } satisfies MatchNotices["move"]);
    }
    this.#onAsked();
  }
}
