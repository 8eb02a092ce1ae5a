import { type Named, REMOTE_BOT, type SeatHolder } from "@zmeika/protocol";
import { allSeats, type Settings } from "@zmeika/rules";
import { distinctName, type Fallback } from "../../players/names.ts";
import { type Entrant, type Player, serverBot } from "../../players/player.ts";
import { type Member, nameOf, type Roster } from "../../players/roster.ts";

const BOT_NAMES = ["Boa", "Cobra", "Mamba", "Viper"] as const;

/** Who sits in a seat, or whom it is kept for. An arranged player who has not come has no member. */
export interface Sitter {
  readonly seat: number;
  readonly player: Player;
  readonly called: Named;
  readonly member: Member | null;
}

/** Which members of a match's room sit where, and which seats are kept for somebody. */
export class Seating {
  readonly #roster: Roster;
  readonly #settings: Settings;
  /** By seat. Whoever leaves a match stays in it, for the result, until `clearVacated`. */
  #seated: Sitter[] = [];
  #kept: Sitter[] = [];
  readonly #formerSeats = new WeakMap<Member, number>();

  constructor(roster: Roster, settings: Settings) {
    this.#roster = roster;
    this.#settings = settings;
  }

  get seated(): readonly Sitter[] {
    return this.#seated;
  }

  get kept(): readonly Sitter[] {
    return this.#kept;
  }

  /** Neither taken nor kept. */
  get free(): number[] {
    const claimed = [...this.#seated, ...this.#kept];
    return allSeats(this.#settings).filter((seat) => !claimed.some((sitter) => sitter.seat === seat));
  }

  /** Their own seat, or the one that is kept for them. */
  seatOf(member: Member): number | null {
    return member.seat ?? this.#kept.find((sitter) => sitter.member === member)?.seat ?? null;
  }

  expected(playerId: string): Sitter | undefined {
    return this.#kept.find(({ player, member }) => !member && player.id === playerId);
  }

  holderOf(sitter: Sitter): SeatHolder {
    const { seat, player, member } = sitter;
    const occupant = member && this.#roster.has(member) ? member.id : "";
    return { ...nameOf(sitter), seat, occupant, bot: botMarkOf(player) };
  }

  /** Puts a newcomer on the roster, with no seat yet. Nobody gets the name of a player who is still on show. */
  admit(id: string, entrant: Entrant): Member {
    const reserved = [...this.#seated.filter(({ player }) => player.id !== entrant.player.id), ...this.#kept];
    const fallback: Fallback =
      entrant.player.kind === "bot" ? { word: "Bot" } : { word: "Watcher", number: 1 };
    return this.#roster.add(
      id,
      entrant,
      fallback,
      reserved.map(({ called }) => called),
    );
  }

  /** In the seat that is kept for them, or else their last one if it is free, or else the first. */
  sit(member: Member): void {
    const kept = this.#kept.find((sitter) => sitter.member === member) ?? this.expected(member.player.id);
    const former = this.#formerSeats.get(member);
    const seat = kept?.seat ?? this.free.find((each) => each === former) ?? this.free[0];
    if (seat === undefined) throw new Error("There is no free seat");
    if (kept) member.called = kept.called;
    else if (member.called.unnamed && member.player.kind === "person" && former === undefined)
      this.#roster.rename(member, { word: "Player", number: seat + 1 });
    this.#take(seat, member);
  }

  /** By default from the last seat down, so that the first stays free for the game's creator. */
  sitBot(level: string, seat = this.free.at(-1) ?? 0): void {
    const reserved = this.#kept.map(({ called }) => called);
    this.#take(
      seat,
      this.#roster.add(`bot-${seat}`, serverBot(level), { word: BOT_NAMES[seat] ?? "Bot" }, reserved),
    );
  }

  /** Keeps a seat for a player who is not here. */
  expect(seat: number, { player, name }: Pick<Entrant, "player" | "name">): void {
    const taken = [...this.#seated, ...this.#kept].map(({ called }) => called);
    const called = distinctName(name, { word: "Player", number: seat + 1 }, taken);
    this.#kept = [...this.#kept, { seat, player, called, member: null }];
  }

  /** The seats of those who have left become free, or with `expectBack` are kept for them. */
  clearVacated(expectBack = false): void {
    const isHere = (sitter: Sitter): boolean => this.holderOf(sitter).occupant !== "";
    const expected = expectBack ? this.#seated.filter((sitter) => !isHere(sitter)) : [];
    this.#seated = this.#seated.filter(isHere);
    this.#kept = [
      ...this.#kept.filter((sitter) => !sitter.member || isHere(sitter)),
      ...expected.map((sitter) => ({ ...sitter, member: null })),
    ];
  }

  /** The server's bots accept every rematch. Everybody else's seat is kept for them. */
  openRematch(): void {
    this.clearVacated();
    this.#kept = this.#seated.filter(({ player }) => player.kind !== "server-bot");
    this.#seated = this.#seated.filter((sitter) => !this.#kept.includes(sitter));
    for (const { member } of this.#kept) if (member) member.seat = null;
    // A game of bots alone makes room for whoever asked.
    const bot = this.#seated.length === this.#settings.players ? this.#seated.shift()?.member : null;
    if (bot) this.#roster.remove(bot);
  }

  releaseKept(): void {
    this.#kept = [];
  }

  /** Those who have not come are in the match all the same, to lose it. */
  seatTheAbsent(): void {
    this.#seated = [...this.#seated, ...this.#kept].sort((a, b) => a.seat - b.seat);
    this.#kept = [];
  }

  #take(seat: number, member: Member): void {
    member.seat = seat;
    this.#formerSeats.set(member, seat);
    this.#kept = this.#kept.filter((sitter) => sitter.seat !== seat);
    const { player, called } = member;
    this.#seated = [...this.#seated, { seat, player, called, member }].sort((a, b) => a.seat - b.seat);
  }
}

/** As the state has it: a level for the server's own, `remote` for a client that says it is one. */
function botMarkOf({ id, kind }: Player): string {
  return { person: "", bot: REMOTE_BOT, "server-bot": id }[kind];
}
