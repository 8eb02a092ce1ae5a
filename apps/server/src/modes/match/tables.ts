import { KEPT_SEAT_SECONDS, refusalFor } from "@zmeika/protocol";
import type { Member } from "../../platform/players/roster.ts";
import type { Clock } from "../../platform/rooms/clock.ts";
import { inSeatOrder, type Invitee, type Seating } from "./seating.ts";

/** A table decides who gets a room's seats, how long they are kept, and when a match may start. */
export interface Table {
  /** The time to wait is over, so nothing calls the countdown off. */
  readonly isDue: boolean;
  /** The match is recorded even if the room closes before its first tick. */
  readonly isArranged: boolean;
  /** The seats that are kept for a rematch become free at this time. It is 0 while that time does not run. */
  readonly keptUntil: number;
  /** Tidies the seats after a change, and returns whether the countdown can begin. */
  lineUp(promisedSeats: number): boolean;
  /** Throws a `Refusal` if the table has no rematch. */
  openRematch(): void;
  /** Puts a member who has no seat into the queue. Returns false if there is no queue to join. */
  enqueue(member: Member): boolean;
  /** The match has started, or the room is closing, so no seat needs to be kept any longer. */
  stopKeeping(): void;
}

interface TableParts {
  readonly seating: Seating;
  readonly clock: Clock;
  /** This is called when the time for which seats were kept is over. */
  readonly onLapse: () => void;
}

/** Anybody may sit down, and a match starts when all the seats are taken. Before a rematch, seats are kept for a while. */
export class OpenTable implements Table {
  readonly isDue = false;
  readonly isArranged = false;
  keptUntil = 0;
  readonly #parts: TableParts;
  #cancelLapse = (): void => undefined;

  constructor(parts: TableParts) {
    this.#parts = parts;
  }

  lineUp(promisedSeats: number): boolean {
    const { seating } = this.#parts;
    this.#freeVacatedSeats();
    seating.serveQueue(Math.max(0, seating.free.length - promisedSeats));
    // Once no seat is kept, none will come free for the rest of the queue.
    if (seating.seats.kept.length === 0) seating.seats.queue = [];
    this.#followTheWait();
    return seating.isFull && seating.away.length === 0;
  }

  /** The server's bots accept every rematch. Everybody else's seat is kept for them. */
  openRematch(): void {
    const { seating } = this.#parts;
    const { seats } = seating;
    this.#freeVacatedSeats();
    seating.standUp(seats.seated.filter(({ player }) => player.kind !== "server-bot"));
    // If bots have all the seats, one bot leaves, so that the member who asked can sit down.
    if (seating.isFull && seats.seated[0]) seating.remove({ id: seats.seated[0].occupant });
  }

  enqueue({ id }: Member): boolean {
    const { kept, queue } = this.#parts.seating.seats;
    if (kept.length > 0 && !queue.includes(id)) queue.push(id);
    return kept.length > 0;
  }

  stopKeeping(): void {
    this.#cancelLapse();
    this.keptUntil = 0;
  }

  /**
   * The time runs only while a player of the last match waits for the others, so that a spectator cannot hurry
   * somebody who is reading the result. A restored table keeps its seats for the full time again.
   */
  #followTheWait(): void {
    const { seating, clock, onLapse } = this.#parts;
    const { seated, kept, lastPlayed } = seating.seats;
    const isPlayerWaiting = seated.some(
      ({ player, occupant }) =>
        player.kind !== "server-bot" && lastPlayed.some((last) => last.occupant === occupant),
    );
    if (!isPlayerWaiting || kept.length === 0) this.stopKeeping();
    else if (this.keptUntil === 0) {
      this.keptUntil = clock.now() + KEPT_SEAT_SECONDS * 1000;
      this.#cancelLapse = clock.at(this.keptUntil, () => {
        seating.seats.kept = [];
        onLapse();
      });
    }
  }

  #freeVacatedSeats(): void {
    const { seats } = this.#parts.seating;
    seats.seated = seats.seated.filter(({ occupant }) => occupant !== "");
    seats.kept = seats.kept.filter(({ occupant }) => occupant !== "");
  }
}

/** The result of a contest's match counts, so the match is always stored. It is never rated. */
export interface Contest {
  /** Players and spectators see this name. A game that an older server saved has none. */
  readonly name?: string;
  /** These fields name the contest in the log. */
  readonly labels: Readonly<Record<string, string>>;
  /** This many spectators may watch in addition to the usual limit. */
  readonly audience: number;
}

export interface Arrangement {
  readonly matchId: string;
  /** The list is in seat order. Nobody waits for a player who is out, and that player forfeits. */
  readonly players: readonly (Invitee & { readonly isOut?: boolean | undefined })[];
  /** A player who has not come by then forfeits. */
  readonly keepSeconds: number;
  readonly contest?: Contest | undefined;
  /** This is called when a player first takes their seat, and for each player who is missing when the time is up. */
  readonly onAttendance?: ((playerId: string, isPresent: boolean) => void) | undefined;
}

/** The server has chosen the players. The table takes nobody else, starts on time, and has no rematch. */
export class ArrangedTable implements Table {
  isDue = false;
  readonly isArranged = true;
  readonly keptUntil = 0;
  readonly stopKeeping: () => void;
  readonly #seating: Seating;
  readonly #players: Arrangement["players"];
  readonly #onAttendance: Arrangement["onAttendance"];
  readonly #arrived = new Set<number>();

  constructor({ seating, clock, onLapse }: TableParts, { players, keepSeconds, onAttendance }: Arrangement) {
    this.#seating = seating;
    this.#players = players;
    this.#onAttendance = onAttendance;
    // A restored table has its seats already, and keeps them for the full time again.
    const { free } = seating;
    players.forEach((invitee, seat) => {
      if (!free.includes(seat)) return;
      if (invitee.player.kind === "server-bot") seating.sitBot(invitee.player.id, seat, invitee.madeUpName);
      else seating.keep(seat, invitee);
    });
    this.stopKeeping = clock.at(clock.now() + keepSeconds * 1000, () => {
      this.isDue = true;
      const { seated, kept } = seating.seats;
      for (const { player } of [...kept, ...seated.filter(({ seat }) => seating.away.includes(seat))])
        onAttendance?.(player.id, false);
      onLapse();
    });
  }

  lineUp(): boolean {
    const seating = this.#seating;
    const { seats } = seating;
    // A player who leaves before the start may come again.
    seating.standUp(seats.seated.filter(({ occupant }) => occupant === ""));
    for (const { seat, player } of seats.seated) {
      if (!this.#arrived.has(seat)) this.#onAttendance?.(player.id, true);
      this.#arrived.add(seat);
    }
    const isNobodyAwaited =
      seating.away.length === 0 && seats.kept.every(({ seat }) => this.#players[seat]?.isOut);
    this.isDue ||= isNobodyAwaited && seats.kept.length > 0;
    if (!this.isDue) return isNobodyAwaited;
    // The players who have not come are in the match all the same, and lose it.
    seats.seated = inSeatOrder([...seats.seated, ...seats.kept]);
    seats.kept = [];
    return true;
  }

  openRematch(): never {
    throw refusalFor("noRematch");
  }

  enqueue(): boolean {
    return false;
  }
}
