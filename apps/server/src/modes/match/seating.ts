import {
  type Look,
  lookOf,
  type MatchSnapshot,
  type Named,
  REMOTE_BOT,
  type SeatHolder,
} from "@zmeika/protocol";
import { allSeats, type Settings } from "@zmeika/rules";
import {
  BOT_NAMES,
  distinctName,
  type Fallback,
  lastingName,
  NAMELESS,
} from "../../platform/players/names.ts";
import { type Entrant, type Player, serverBot } from "../../platform/players/player.ts";
import { claimedFor, type Member, nameOf, type Roster } from "../../platform/players/roster.ts";

/** The server's bots get these heads, by seat, to match their names. */
const BOT_HEADS = ["round", "cobra", "dragon", "horns"] as const;

/** Says who sits in a seat, or whom the seat is kept for. */
export interface SeatClaim {
  readonly seat: number;
  readonly player: Player;
  readonly shownAs: Named;
  readonly look: Look;
  /** This is the member's id. It is empty if the player has not come yet, or has left. */
  readonly occupant: string;
  /** The player joined from this address. It is missing until they have come. */
  readonly address?: string;
}

/** Holds a room's seats as plain data. Members appear only by id. */
export interface Seats {
  /** The list is in seat order. A player who leaves a match stays in it until the next line-up. */
  seated: SeatClaim[];
  kept: SeatClaim[];
  /** Lists the players of the last match that ended. */
  lastPlayed: SeatClaim[];
  /** Lists the spectators who asked for a seat while all the seats were kept, in the order of asking. */
  queue: string[];
  /** Holds each member's last seat, by member id. */
  former: Record<string, number>;
}

/** Describes a player for whom a seat is kept before they come. */
export interface Invitee extends Pick<Entrant, "player" | "name" | "reserved"> {
  /** The player is shown under this default name instead of the seat's own. */
  readonly madeUpName?: string | undefined;
}

/** Moves the members of a match's room into seats and out of them, and keeps their names distinct. */
export class Seating {
  readonly seats: Seats = { seated: [], kept: [], lastPlayed: [], queue: [], former: {} };
  readonly #roster: Roster;
  readonly #settings: Settings;
  readonly #isRun: boolean;

  constructor(roster: Roster, settings: Settings, isRun = false) {
    this.#isRun = isRun;
    this.#roster = roster;
    this.#settings = settings;
  }

  /** Lists the seats that are neither taken nor kept. */
  get free(): number[] {
    const claimed = [...this.seats.seated, ...this.seats.kept];
    return allSeats(this.#settings).filter((seat) => !claimed.some((claim) => claim.seat === seat));
  }

  get isFull(): boolean {
    return this.seats.seated.length === this.#settings.players;
  }

  /** Lists the taken seats whose players have lost their connection. */
  get away(): number[] {
    return this.seats.seated.filter((claim) => this.#isAway(claim)).map(({ seat }) => seat);
  }

  /** Returns the member's own seat, or the one that is kept for them. */
  seatOf(member: Member): number | null {
    return member.seat ?? this.#keptFor(member)?.seat ?? null;
  }

  /** Finds the seat that is kept for a player who is not in the room. */
  expected(playerId: string): SeatClaim | undefined {
    return this.seats.kept.find(({ player, occupant }) => occupant === "" && player.id === playerId);
  }

  snapshot(settledTurnOf: (claim: SeatClaim) => number): Pick<MatchSnapshot, "players" | "kept" | "queue"> {
    const { seated, kept, queue } = this.seats;
    return {
      players: seated.map((claim) => ({
        ...holderOf(claim),
        settledTurn: settledTurnOf(claim),
        look: claim.look,
      })),
      kept: kept.map((claim) => ({ ...holderOf(claim), away: this.#isAway(claim) })),
      queue: this.#membersWith(queue).map((member) => ({ ...nameOf(member), occupant: member.id })),
    };
  }

  /** Puts a newcomer on the roster, with no seat yet. Nobody gets the name of a player who is still on screen. */
  admit(id: string, entrant: Entrant): Member {
    // A spectator who closed one tab and opened another keeps their name.
    for (const old of this.#roster.members)
      if (old.away && old.player.id === entrant.player.id && this.seatOf(old) === null) this.remove(old);
    const fallback: Fallback =
      entrant.player.kind === "bot" ? { word: "Bot" } : { word: "Watcher", number: 1 };
    return this.#roster.add(id, entrant, fallback, this.#namesOnShow(entrant.player));
  }

  /** Gives the member the seat that is kept for them, or else their last seat if it is free, or else the first. */
  sit(member: Member): void {
    const kept = this.#keptFor(member) ?? this.expected(member.player.id);
    const former = this.seats.former[member.id];
    const seat = kept?.seat ?? this.free.find((each) => each === former) ?? this.free[0];
    if (seat === undefined) throw new Error("There is no free seat");
    if (kept?.occupant === "") member.shownAs = kept.shownAs;
    else if (member.shownAs.unnamed && this.#isRun) member.shownAs = lastingName(member.player);
    else if (member.shownAs.unnamed && member.player.kind === "person" && former === undefined)
      this.#roster.rename(member, { word: "Player", number: seat + 1 }, this.#namesOnShow(member.player));
    this.#take(seat, member, kept?.player);
  }

  /** By default bots sit from the last seat down, so that the first stays free for the game's creator. */
  sitBot(level: string, seat = this.free.at(-1) ?? 0, madeUpName?: string): void {
    const bot = this.#roster.add(
      `bot-${seat}`,
      { ...serverBot(level), look: { head: BOT_HEADS[seat] } },
      { word: BOT_NAMES[seat] ?? "Bot" },
      this.seats.kept.map(({ shownAs }) => shownAs),
    );
    if (madeUpName) bot.shownAs = { name: madeUpName, unnamed: true };
    this.#take(seat, bot);
  }

  /** Keeps a seat for a player who is not here yet. */
  keep(seat: number, { player, name, reserved, madeUpName }: Invitee): void {
    const taken = [...this.seats.seated, ...this.seats.kept].map(({ shownAs }) => shownAs);
    const shownAs = madeUpName
      ? { name: madeUpName, unnamed: true }
      : distinctName(name, { word: "Player", number: seat + 1 }, [...taken, ...claimedFor({ reserved })]);
    this.seats.kept.push({ seat, player, shownAs, look: lookOf(seat), occupant: "" });
  }

  /** The seated members stand up, and their seats are kept for them. */
  standUp(claims: readonly SeatClaim[]): void {
    for (const member of this.#membersWith(claims.map(({ occupant }) => occupant))) member.seat = null;
    this.seats.seated = this.seats.seated.filter(({ seat }) => !claims.some((claim) => claim.seat === seat));
    this.seats.kept.push(...claims);
  }

  /** Gives up to `count` seats to the queue. */
  serveQueue(count: number): void {
    for (const member of this.#membersWith(this.seats.queue.slice(0, count))) this.sit(member);
  }

  /** Copies the member's new name and account into their claims. */
  update(member: Member): void {
    this.#changeClaims(
      ({ occupant }) => occupant === member.id,
      ({ player }) => ({
        player: withAccountOf(member, player),
        shownAs: member.shownAs,
      }),
    );
  }

  /** Returns whether any of these players has a claim. */
  dropNames(players: readonly string[]): boolean {
    return this.#changeClaims(
      ({ player }) => players.includes(player.id),
      () => ({ shownAs: NAMELESS }),
    );
  }

  /** Takes the member out of the room. Their claims stay, without an occupant. */
  remove({ id }: Pick<Member, "id">): void {
    this.#roster.remove({ id });
    this.#changeClaims(
      ({ occupant }) => occupant === id,
      () => ({ occupant: "" }),
    );
    this.seats.queue = this.seats.queue.filter((other) => other !== id);
    Reflect.deleteProperty(this.seats.former, id);
  }

  /** Returns whether any claim was changed. */
  #changeClaims(
    isChosen: (claim: SeatClaim) => boolean,
    change: (claim: SeatClaim) => Partial<SeatClaim>,
  ): boolean {
    const lists = (["seated", "kept", "lastPlayed"] as const).filter((list) =>
      this.seats[list].some(isChosen),
    );
    for (const list of lists)
      this.seats[list] = this.seats[list].map((claim) =>
        isChosen(claim) ? { ...claim, ...change(claim) } : claim,
      );
    return lists.length > 0;
  }

  #keptFor({ id }: Member): SeatClaim | undefined {
    return this.seats.kept.find(({ occupant }) => occupant === id);
  }

  #isAway({ occupant }: SeatClaim): boolean {
    return this.#roster.get(occupant)?.away ?? false;
  }

  #membersWith(ids: readonly string[]): Member[] {
    return ids.flatMap((id) => this.#roster.get(id) ?? []);
  }

  #namesOnShow({ id }: Player): Named[] {
    const { seated, lastPlayed, kept } = this.seats;
    const others = [...seated, ...lastPlayed].filter(({ player }) => player.id !== id);
    return [...others, ...kept].map(({ shownAs }) => shownAs);
  }

  /** If a seat was kept for a person or for a bot, its player stays of that kind. */
  #take(seat: number, member: Member, player = member.player): void {
    const { seats } = this;
    const { id, shownAs, look, address } = member;
    const claim = {
      seat,
      player: withAccountOf(member, player),
      shownAs,
      look: lookOf(seat, look),
      occupant: id,
      address,
    };
    member.seat = seats.former[id] = seat;
    seats.kept = seats.kept.filter((other) => other.seat !== seat);
    seats.queue = seats.queue.filter((other) => other !== id);
    seats.seated = inSeatOrder([...seats.seated, claim]);
  }
}

export function inSeatOrder(claims: readonly SeatClaim[]): SeatClaim[] {
  return claims.toSorted((a, b) => a.seat - b.seat);
}

/** In the state, `bot` is the level of one of the server's bots, or `remote` for a client that says it is a bot. */
export function holderOf(claim: SeatClaim): SeatHolder {
  const { seat, player, occupant } = claim;
  const bot = { person: "", bot: REMOTE_BOT, "server-bot": player.id }[player.kind];
  return { ...nameOf(claim), seat, occupant, bot };
}

function withAccountOf(member: Member, player: Player): Player {
  return member.player.account ? { ...player, account: member.player.account } : player;
}
