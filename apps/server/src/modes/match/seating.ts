import type { SeatedPlayer } from "@zmeika/protocol";
import { allSeats, type Match, type Settings, snakeIn } from "@zmeika/rules";
import { distinctName } from "../../players/names.ts";

const BOT_NAMES = ["Boa", "Cobra", "Mamba", "Viper"];

interface Guest {
  readonly name: string;
  away: boolean;
}

interface Seat {
  readonly seat: number;
  readonly name: string;
  /** Empty once the player has left a match that goes on. */
  occupant: string;
  /** Its level, if a bot sits here. A bot has no connection, and so is no guest. */
  readonly bot: string;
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

  get host(): string {
    const [longestHere = ""] = this.#guests.keys();
    return longestHere;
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
    this.#take(this.free[0], id, "", this.#guests.get(id)?.name ?? "");
  }

  /** From the last seat down, so that the first stays free for the game's creator. */
  sitBot(level: string): void {
    const seat = this.free.at(-1);
    this.#take(seat, `bot-${seat ?? ""}`, level, BOT_NAMES[seat ?? 0] ?? "");
  }

  nameOf(id: string): string {
    return this.seatOf(id)?.name ?? this.#guests.get(id)?.name ?? "";
  }

  clearVacated(): void {
    this.#seats = this.#seats.filter(({ occupant }) => occupant !== "");
  }

  /** Bots accept every rematch, as long as one seat is left for whoever asked for it. */
  clearForRematch(): void {
    this.#seats = this.#seats.filter(({ bot }) => bot !== "");
    if (this.free.length === 0) this.#seats.shift();
  }

  #take(seat: number | undefined, occupant: string, bot: string, wantedName: string): void {
    if (seat === undefined) throw new Error("There is no free seat");
    const name = distinctName(
      wantedName || `Player ${seat + 1}`,
      this.#seats.map((taken) => taken.name),
    );
    this.#seats = [...this.#seats, { seat, name, occupant, bot, lastSerial: 0 }].sort(
      (a, b) => a.seat - b.seat,
    );
  }

  players(match: Match): SeatedPlayer[] {
    return this.#seats.map(({ seat, name, occupant, bot, lastSerial }) => {
      const waiting = snakeIn(match, seat)?.turns[0]?.serial;
      return { seat, name, occupant, bot, settledTurn: waiting ? waiting - 1 : lastSerial };
    });
  }
}
