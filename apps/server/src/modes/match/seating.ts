import {
  type Look,
  lookOf,
  type MatchSnapshot,
  type Named,
  REMOTE_BOT,
  type SeatHolder,
} from "@zmeika/protocol";
import { allSeats, type Settings } from "@zmeika/rules";
import { BOT_NAMES, distinctName, type Fallback } from "../../players/names.ts";
import { type Entrant, type Player, serverBot } from "../../players/player.ts";
import { claimedFor, type Member, nameOf, type Roster } from "../../players/roster.ts";
import type { Seat } from "../../rooms/match-plan.ts";

/** By seat, to go with their names. */
const BOT_HEADS = ["round", "cobra", "dragon", "horns"] as const;

/** A match whose players the server has chosen. It takes no one else, and has no rematch. */
export interface Arrangement {
  readonly matchId: string;
  /** By seat. */
  readonly players: readonly (Pick<Entrant, "player" | "name" | "reserved"> & Seat)[];
  /** Whoever has not come by then forfeits. */
  readonly keepSeconds: number;
  readonly tournament?: string | undefined;
}

/** Who sits in a seat, or whom it is kept for. An arranged player who has not come has no member. */
export interface SeatClaim {
  readonly seat: number;
  readonly player: Player;
  readonly shownAs: Named;
  readonly member: Member | null;
}

/** Which members of a match's room sit where, and which seats are kept for somebody. */
export class Seating {
  readonly #roster: Roster;
  readonly #settings: Settings;
  /** By seat. Whoever leaves a match stays in it, for the result, until `clearVacated`. */
  #seated: SeatClaim[] = [];
  #kept: SeatClaim[] = [];
  /** Watchers who have asked for a seat while all were kept, first come first. */
  #queue: Member[] = [];
  /** The players of the match whose result is on show. */
  #lastPlayed: readonly SeatClaim[] = [];
  readonly #formerSeats = new WeakMap<Member, number>();

  constructor(roster: Roster, settings: Settings) {
    this.#roster = roster;
    this.#settings = settings;
  }

  get seated(): readonly SeatClaim[] {
    return this.#seated;
  }

  get kept(): readonly SeatClaim[] {
    return this.#kept;
  }

  /** Neither taken nor kept. */
  get free(): number[] {
    const claimed = [...this.#seated, ...this.#kept];
    return allSeats(this.#settings).filter((seat) => !claimed.some((claim) => claim.seat === seat));
  }

  /** Their own seat, or the one that is kept for them. */
  seatOf(member: Member): number | null {
    return member.seat ?? this.#kept.find((claim) => claim.member === member)?.seat ?? null;
  }

  expected(playerId: string): SeatClaim | undefined {
    return this.#kept.find(({ player, member }) => !member && player.id === playerId);
  }

  holderOf(claim: SeatClaim): SeatHolder {
    const { seat, player, member } = claim;
    const occupant = member && this.#roster.has(member) ? member.id : "";
    return { ...nameOf(member ?? claim), seat, occupant, bot: botMarkOf(player) };
  }

  snapshot(settledTurnOf: (claim: SeatClaim) => number): Pick<MatchSnapshot, "players" | "kept" | "queue"> {
    return {
      players: this.#seated.map((claim) => ({
        ...this.holderOf(claim),
        settledTurn: settledTurnOf(claim),
        look: lookIn(claim),
      })),
      kept: this.#kept.map((claim) => ({ ...this.holderOf(claim), away: claim.member?.away ?? false })),
      queue: this.#queue.map((member) => ({ ...nameOf(member), occupant: member.id })),
    };
  }

  /** Puts a newcomer on the roster, with no seat yet. Nobody gets the name of a player who is still on show. */
  admit(id: string, entrant: Entrant): Member {
    // A watcher who closed one tab and opened another keeps their name.
    for (const old of this.#roster.members)
      if (old.away && old.player.id === entrant.player.id && this.seatOf(old) === null)
        this.#roster.remove(old);
    const fallback: Fallback =
      entrant.player.kind === "bot" ? { word: "Bot" } : { word: "Watcher", number: 1 };
    return this.#roster.add(id, entrant, fallback, this.#namesOnShow(entrant.player));
  }

  /** In the seat that is kept for them, or else their last one if it is free, or else the first. */
  sit(member: Member): void {
    const kept = this.#kept.find((claim) => claim.member === member) ?? this.expected(member.player.id);
    const former = this.#formerSeats.get(member);
    const seat = kept?.seat ?? this.free.find((each) => each === former) ?? this.free[0];
    if (seat === undefined) throw new Error("There is no free seat");
    if (kept && !kept.member) member.shownAs = kept.shownAs;
    else if (member.shownAs.unnamed && member.player.kind === "person" && former === undefined)
      this.#roster.rename(member, { word: "Player", number: seat + 1 }, this.#namesOnShow(member.player));
    this.#take(seat, member, kept?.player);
  }

  /** By default from the last seat down, so that the first stays free for the game's creator. */
  sitBot(level: string, seat = this.free.at(-1) ?? 0, madeUpName?: string): void {
    const reserved = this.#kept.map(({ shownAs }) => shownAs);
    const bot = this.#roster.add(
      `bot-${seat}`,
      { ...serverBot(level), look: { head: BOT_HEADS[seat] } },
      { word: BOT_NAMES[seat] ?? "Bot" },
      reserved,
    );
    if (madeUpName) bot.shownAs = { name: madeUpName, unnamed: true };
    this.#take(seat, bot);
  }

  /** Seats the server's bots, and keeps the other seats for players who are not here yet. */
  arrange(players: Arrangement["players"]): void {
    players.forEach(({ player, name, reserved, madeUpName }, seat) => {
      if (player.kind === "server-bot") {
        this.sitBot(player.id, seat, madeUpName);
        return;
      }
      const taken = [...this.#seated, ...this.#kept].map(({ shownAs }) => shownAs);
      const shownAs = madeUpName
        ? { name: madeUpName, unnamed: true }
        : distinctName(name, { word: "Player", number: seat + 1 }, [...taken, ...claimedFor({ reserved })]);
      this.#kept = [...this.#kept, { seat, player, shownAs, member: null }];
    });
  }

  /** The seats of those who have left become free, or with `expectBack` are kept for them. */
  clearVacated(expectBack = false): void {
    const isHere = (claim: SeatClaim): boolean => this.holderOf(claim).occupant !== "";
    const expected = expectBack ? this.#seated.filter((claim) => !isHere(claim)) : [];
    this.#seated = this.#seated.filter(isHere);
    this.#queue = this.#queue.filter((member) => this.#roster.has(member));
    this.#kept = [
      ...this.#kept.filter((claim) => !claim.member || isHere(claim)),
      ...expected.map((claim) => ({ ...claim, member: null })),
    ];
  }

  /** The server's bots accept every rematch. Everybody else's seat is kept for them. */
  openRematch(): void {
    this.#lastPlayed = this.#seated;
    this.clearVacated();
    this.#kept = this.#seated.filter(({ player }) => player.kind !== "server-bot");
    this.#seated = this.#seated.filter((claim) => !this.#kept.includes(claim));
    for (const { member } of this.#kept) if (member) member.seat = null;
    // A game of bots alone makes room for whoever asked.
    const bot = this.#seated.length === this.#settings.players ? this.#seated.shift()?.member : null;
    if (bot) this.#roster.remove(bot);
  }

  enqueue(member: Member): void {
    if (!this.#queue.includes(member)) this.#queue.push(member);
  }

  /** Gives up to `open` seats to the queue. Once no seat is kept, none will come free for the rest. */
  serveQueue(open: number): void {
    for (const member of this.#queue.slice(0, open)) this.sit(member);
    if (this.#kept.length === 0) this.#queue = [];
  }

  releaseKept(): void {
    this.#kept = [];
  }

  /** Those who have not come are in the match all the same, to lose it. */
  seatTheAbsent(): void {
    this.#seated = [...this.#seated, ...this.#kept].sort((a, b) => a.seat - b.seat);
    this.#kept = [];
  }

  #namesOnShow({ id }: Player): Named[] {
    const others = [...this.#seated, ...this.#lastPlayed].filter(({ player }) => player.id !== id);
    return [...others, ...this.#kept].map(({ shownAs }) => shownAs);
  }

  /** An arranged player is of the kind that the arrangement says. */
  #take(seat: number, member: Member, player = member.player): void {
    member.seat = seat;
    this.#formerSeats.set(member, seat);
    this.#kept = this.#kept.filter((claim) => claim.seat !== seat);
    const { shownAs } = member;
    this.#queue = this.#queue.filter((other) => other !== member);
    this.#seated = [...this.#seated, { seat, player, shownAs, member }].sort((a, b) => a.seat - b.seat);
  }
}

export function lookIn({ seat, member }: SeatClaim): Look {
  return lookOf(seat, member?.look);
}

/** As the state has it: a level for the server's own, `remote` for a client that says it is one. */
function botMarkOf({ id, kind }: Player): string {
  return { person: "", bot: REMOTE_BOT, "server-bot": id }[kind];
}
