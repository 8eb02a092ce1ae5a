import { MAX_NAME_LENGTH, type Player } from "@zmeika/protocol";
import { allSeats, type Match, type Settings, snakeIn } from "@zmeika/rules";

interface Guest {
  readonly name: string;
  away: boolean;
}

interface Seat {
  readonly seat: number;
  readonly name: string;
  /** Empty once the player has left a match that goes on. */
  occupant: string;
  lastSerial: number;
}

/** Who is in a room, and which of them sit where. */
export class Seating {
  readonly #settings: Settings;
  readonly #guests = new Map<string, Guest>();
  #seats: Seat[] = [];

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  get taken(): number[] {
    return this.#seats.map(({ seat }) => seat);
  }

  get free(): number[] {
    return allSeats(this.#settings).filter((seat) => !this.taken.includes(seat));
  }

  get away(): number[] {
    return this.#seats.filter(({ occupant }) => this.#guests.get(occupant)?.away).map(({ seat }) => seat);
  }

  get spectators(): number {
    let count = 0;
    for (const [id, { away }] of this.#guests) if (!away && !this.seatOf(id)) count++;
    return count;
  }

  seatOf(id: string): Seat | undefined {
    return this.#seats.find(({ occupant }) => occupant === id);
  }

  enter(id: string, name: string): void {
    this.#guests.set(id, { name, away: false });
  }

  setAway(id: string, away: boolean): void {
    const guest = this.#guests.get(id);
    if (guest) guest.away = away;
  }

  /** The seat keeps the name, for the result, until `clearVacated`. */
  exit(id: string): void {
    const seat = this.seatOf(id);
    if (seat) seat.occupant = "";
    this.#guests.delete(id);
  }

  sit(id: string): void {
    const [seat] = this.free;
    const guest = this.#guests.get(id);
    if (seat === undefined || !guest) throw new Error("There is no seat, or nobody to take it");
    const name = this.#distinct(guest.name || `Player ${seat + 1}`);
    this.#seats = [...this.#seats, { seat, name, occupant: id, lastSerial: 0 }].sort(
      (a, b) => a.seat - b.seat,
    );
  }

  clearVacated(): void {
    this.#seats = this.#seats.filter(({ occupant }) => occupant !== "");
  }

  clearAll(): void {
    this.#seats = [];
  }

  players(match: Match): Player[] {
    return this.#seats.map(({ seat, name, occupant, lastSerial }) => {
      const waiting = snakeIn(match, seat)?.turns[0]?.serial;
      return { seat, name, occupant, settledTurn: waiting ? waiting - 1 : lastSerial };
    });
  }

  #distinct(wanted: string): string {
    let name = wanted;
    for (let copy = 2; this.#seats.some((seat) => seat.name === name); copy++) {
      name = `${Array.from(wanted)
        .slice(0, MAX_NAME_LENGTH - 2)
        .join("")} ${copy}`;
    }
    return name;
  }
}
