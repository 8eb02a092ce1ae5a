import { isDeepStrictEqual } from "node:util";
import type { Room } from "@colyseus/core";
import type { MatchNotices, MatchSnapshot } from "@zmeika/protocol";
import { PROMISE_MS } from "../../platform/directory/directory.ts";
import type { Listings } from "../../platform/directory/listings.ts";
import type { SeatHolds } from "../../platform/rooms/seat-holds.ts";
import { type MatchAdmission, quickTag } from "./admission.ts";

/** A waiting room looks for another this often. */
const LOOK_EVERY_MS = 500;

/** A room whose players may move comes after the other rooms, so that it is they who move. */
const AFTER_ALL_OTHERS = 1e13;

export function orderOf(openedAt: number, mayMove: boolean): number {
  return openedAt + (mayMove ? AFTER_ALL_OTHERS : 0);
}

interface Parts {
  readonly room: Room;
  readonly listings: Listings;
  readonly holds: SeatHolds;
  readonly game: () => MatchSnapshot;
  readonly relist: () => void;
}

/** Brings together the players of quick matches who wait in different rooms, for example because a rival has left. */
export class Merger {
  readonly #parts: Parts;
  readonly #tag: string;
  /** Holds the session ids of the clients that have said that they follow a `move`. */
  readonly #willing = new Set<string>();
  /** This is corrected only at a look, because each change moves the room in all its sets in the directory. */
  #mayMove: boolean;
  #isOffered = false;
  #asked = 0;
  #restsUntil = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(parts: Parts, { quick, settings, map }: MatchAdmission) {
    this.#parts = parts;
    this.#tag = quickTag(settings, map);
    this.#mayMove = quick;
  }

  /** Returns the order of the room's offer. */
  orderOf(openedAt: number): number {
    return orderOf(openedAt, this.#mayMove);
  }

  setWilling(sessionId: string, isWilling: boolean): void {
    if (isWilling) this.#willing.add(sessionId);
    else this.#willing.delete(sessionId);
  }

  follow(isWaiting: boolean, isOffered: boolean): void {
    this.#isOffered = isOffered;
    if (!isWaiting || (!this.#mayMove && this.#willing.size === 0)) this.stop();
    else this.#timer ??= setInterval(() => void this.#look(), LOOK_EVERY_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  async #look(): Promise<void> {
    const { room, listings, holds, relist } = this.#parts;
    // A newcomer is on their way, unless their socket is overdue.
    if (holds.punctual > 0 || performance.now() < this.#restsUntil) return;
    const movers = this.#movers();
    if (this.#mayMove !== movers.length > 0) {
      this.#mayMove = !this.#mayMove;
      relist();
    } else if (this.#mayMove) {
      const wish = { tags: [this.#tag], seats: movers.length, ...(this.#isOffered && { from: room.roomId }) };
      const found = await listings.claimSeats({ ...wish, except: [room.roomId] }).catch(() => null);
      if (!found || !isDeepStrictEqual(movers, this.#movers())) return;
      // A move can fail, so it is tried again. A client that never follows must not keep blocking other rooms.
      this.#restsUntil = performance.now() + PROMISE_MS * 2 ** this.#asked++;
      for (const id of movers)
        room.clients.get(id)?.send("move", { roomId: found.roomId } satisfies MatchNotices["move"]);
    }
  }

  /** Returns the players if they all may move, and would leave nobody behind. */
  #movers(): string[] {
    const { phase, players, spectators, kept, match } = this.#parts.game();
    const seated = players.map(({ occupant }) => occupant);
    const isComplete =
      phase === "waiting" && spectators + kept.length === 0 && !match.snakes.some(({ away }) => away);
    return isComplete && seated.every((id) => this.#willing.has(id)) ? seated : [];
  }
}
