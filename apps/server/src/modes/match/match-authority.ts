import {
  type ChatLine,
  type MatchSnapshot,
  type Phase,
  type Play,
  type Refusal,
  refusalFor,
} from "@zmeika/protocol";
import {
  COUNTDOWN_SECONDS,
  type Direction,
  type Match,
  type PresenceChange,
  tickMs,
  type TurnRequest,
} from "@zmeika/rules";
import type { Mark, RoomSnapshot } from "../../platform/checkpoints/kept-game.ts";
import { NAMELESS } from "../../platform/players/names.ts";
import type { Entrant, Player } from "../../platform/players/player.ts";
import { type Member, nameOf, settledSerial } from "../../platform/players/roster.ts";
import { Authority, type AuthorityOptions, type PlayControls } from "../../platform/rooms/authority.ts";
import { withLine } from "../../platform/rooms/chat.ts";
import { isRated, type PlayedMatch } from "./played-match.ts";
import type { MatchReport } from "./results.ts";
import type { MatchHead, SavedMatch } from "./saved-match.ts";
import { inSeatOrder, type SeatClaim, Seating } from "./seating.ts";
import { Series, type SeriesTerms } from "./series.ts";
import { ArrangedTable, type Arrangement, OpenTable, type Table } from "./tables.ts";

export interface MatchAuthorityOptions extends AuthorityOptions, SeriesTerms {
  readonly private: boolean;
  /** A player without a name is shown as on the tables of such runs. */
  readonly isRun?: boolean;
  readonly label?: string | undefined;
  /** This is called once for each match, however it ends. */
  readonly report: (report: MatchReport) => void;
  /** These two are called instead of `publish` for the changes that happen many times a second. */
  readonly publishTick: (play: Play) => void;
  readonly publishTurn: (seat: number, facing: Direction, settledTurn: number) => void;
  /** Returns the number of free seats that matchmaking has promised to newcomers. */
  readonly promisedSeats?: () => number;
  readonly arrangement?: Arrangement | undefined;
}

interface Occupant {
  readonly seat: number;
  readonly member: Member | undefined;
}

/** Runs a room's `Series`. A `Table` lines the players up, and from the countdown on a `PlayedMatch` takes over. */
export class MatchAuthority extends Authority {
  readonly #options: MatchAuthorityOptions;
  readonly #seating: Seating;
  readonly #table: Table;
  readonly #series: Series;
  #closing = false;
  #lookedUp: { readonly claims: readonly SeatClaim[]; readonly occupants: readonly Occupant[] } | undefined;
  #chat: readonly ChatLine[] = [];

  constructor(options: MatchAuthorityOptions) {
    super(options, tickMs(options.settings));
    const { settings, clock, arrangement, restored, isRun } = options;
    this.#options = options;
    this.#seating = new Seating(this.roster, settings, isRun);
    this.#series = new Series(options, this.#seating, arrangement?.matchId);
    if (restored) this.#series.restore(restored);
    const onLapse = (): void => {
      if (!this.#played) this.lineUp();
    };
    const parts = { seating: this.#seating, clock, onLapse };
    this.#table = arrangement ? new ArrangedTable(parts, arrangement) : new OpenTable(parts);
    if (this.#played) this.#table.stopKeeping();
  }

  savedHead(): MatchHead {
    return this.#series.savedHead;
  }

  savedPlay(): SavedMatch | null {
    return this.#series.savedPlay;
  }

  override recordingAfter(mark: Mark | undefined): Pick<RoomSnapshot, "mark" | "entries"> | null {
    return this.#played?.phase === "running" ? this.#played.recording.after(mark) : null;
  }

  get #played(): PlayedMatch | null {
    return this.#series.played;
  }

  protected get play(): PlayControls | null {
    const played = this.#played;
    if (played?.phase !== "running") return null;
    return {
      ticksSoFar: played.shown.tick,
      isPresent: (seat) =>
        played.shown.snakes.some((snake) => snake.seat === seat && !snake.away && !snake.left),
      setAway: (seat, away) => played.changePresence([seat], away ? "away" : "back"),
      tick: () => this.#tick(played),
    };
  }

  get game(): MatchSnapshot {
    const { seats } = this.#seating;
    const { round, matchId, place, results } = this.#series;
    const { settings, mostBots = Infinity } = this.#options;
    return {
      ...this.continuity,
      phase: this.phase,
      round,
      matchId,
      place,
      startsAt: this.metronome.startsAt,
      spectators: this.roster.members.filter((member) => !member.away && !this.hasSeat(member)).length,
      private: this.#options.private,
      tournament: this.#options.arrangement?.contest?.name ?? "",
      rated: this.#played?.rated ?? isRated(seats.seated, this.#options),
      arranged: this.#table.isArranged,
      label: this.#options.label ?? "",
      mostBots: Math.min(mostBots, settings.players),
      closing: this.#closing,
      host: this.roster.host?.id ?? "",
      chat: this.#chat,
      ...this.#seating.snapshot((claim) => this.#settledTurnOf(claim)),
      keptUntil: this.#table.keptUntil,
      match: this.#shown(),
      result: this.phase === "running" ? null : results.last(seats.lastPlayed),
    };
  }

  get phase(): Phase {
    return this.#played?.phase ?? "waiting";
  }

  /** Counts the seats that any newcomer could take now. */
  get openSeats(): number {
    return this.#played ? 0 : Math.max(0, this.#seating.free.length - this.#promisedSeats);
  }

  get #promisedSeats(): number {
    return this.#options.promisedSeats?.() ?? 0;
  }

  /** Nothing can call the match off any more. */
  get #hasBegun(): boolean {
    return this.phase === "running" || (this.phase === "countdown" && this.#table.isDue);
  }

  /** Returns the replay file of a match that ended here. Without an id, it returns the last match's file. */
  replayOf(matchId?: string): string | null {
    return this.#series.results.replayOf(matchId, this.roster.members);
  }

  /** Returns why this player cannot have a seat now, or null if they can. */
  seatRefusalFor({ id }: Player): Refusal | null {
    if (this.openSeats > 0 || this.#seating.expected(id)) return null;
    if (this.#hasBegun) return refusalFor("gameStarted");
    if (this.phase === "finished") return refusalFor("gameOver");
    return refusalFor(this.#seating.seats.kept.length > 0 ? "seatsKept" : "gameFull");
  }

  override keepsSeatFor(playerId: string): boolean {
    return super.keepsSeatFor(playerId) || this.#seating.expected(playerId) !== undefined;
  }

  /** Calls off a countdown, and starts a new one if the table is ready. Call it once when the room has opened. */
  lineUp(): void {
    this.metronome.stop();
    this.#series.played = null;
    if (this.#table.lineUp(this.#promisedSeats)) {
      const played = (this.#series.played = this.#series.newMatch(this.#seating.seats.seated));
      played.forfeitTheAbsent();
      this.metronome.start(COUNTDOWN_SECONDS * 1000, () => this.#tick(played));
    }
    this.#publishPlay();
  }

  /** A newcomer whose seat has just gone to somebody else is let in to watch. */
  join(id: string, entrant: Entrant): void {
    const sits = !entrant.watch && !this.seatRefusalFor(entrant.player);
    const member = this.#seating.admit(id, entrant);
    // The newcomer takes the name of a kept seat. If that name is still unchecked, they are looked up again.
    const uncheckedName = sits ? this.#seating.expected(entrant.player.id)?.player.uncheckedName : undefined;
    if (uncheckedName !== undefined) member.player = { ...member.player, uncheckedName };
    if (sits) this.#sit(member);
    else this.publish();
  }

  /** A late look-up counts for the match that is being played. A name that is claimed during the match does not. */
  override reidentify(id: string, entrant: Entrant): void {
    this.withMember(id, ({ seat, player }) => {
      if (seat !== null && player.uncheckedName !== undefined) this.#played?.identify(seat, entrant.player);
    });
    super.reidentify(id, entrant);
  }

  /** Seats a member for the next match, or queues them for a kept seat. After a match, this opens its rematch. */
  takeSeat(id: string): void {
    this.withMember(id, (member) => {
      if (this.phase === "finished") this.#openRematch();
      if (member.seat !== null) return;
      const refusal = this.hasSeat(member) ? null : this.seatRefusalFor(member.player);
      if (!refusal) this.#sit(member);
      else if (this.#table.enqueue(member)) this.publish();
      else throw refusal;
    });
  }

  /** Answers the host's request. `check` throws if the server cannot have that many more bots. */
  fillWithBots(id: string, level: string, check: (count: number) => void): void {
    this.withMember(id, (member) => {
      this.checkHost(member);
      if (this.openSeats === 0) throw refusalFor(this.phase === "running" ? "tooLateForBot" : "noSeatForBot");
      check(this.openSeats);
      this.seatBots(level, this.openSeats);
    });
  }

  seatBots(level: string, count: number): void {
    for (let seated = 0; seated < count; seated++) this.#seating.sitBot(level);
    this.lineUp();
  }

  turn(id: string, request: TurnRequest): void {
    this.order(id, request.serial, (seat) => {
      const facing = this.#played?.turn(seat, request);
      // A turn that shows no change is not sent. Its serial can wait for the next tick.
      if (facing) this.#options.publishTurn(seat, facing, this.#settledTurnOf({ seat, occupant: id }));
    });
  }

  announceClosing(): void {
    this.#closing = true;
    this.publish();
  }

  override hasStake(id: string): boolean {
    const counts = this.#table.isArranged
      ? this.phase !== "finished"
      : this.phase === "running" && this.#played?.rated === true;
    return counts && (this.roster.get(id)?.seat ?? null) !== null;
  }

  protected override dropNames(players: readonly string[]): boolean {
    const spoke = this.#chat.some(({ player }) => players.includes(player));
    if (spoke)
      this.#chat = this.#chat.map((line) =>
        players.includes(line.player) ? { ...line, ...NAMELESS } : line,
      );
    this.#series.results.dropNames(players, this.roster.members);
    return this.#seating.dropNames(players) || spoke;
  }

  protected override hasSeat(member: Member): boolean {
    return this.#seating.seatOf(member) !== null;
  }

  protected override beforeBotLeaves(): void {
    if (this.#table.isArranged || this.phase === "running") throw refusalFor("botMustStay");
    if (this.phase === "finished") this.#openRematch();
  }

  protected override putOffStart(): void {
    if (this.phase === "countdown") this.lineUp();
  }

  protected override onReidentified(member: Member): void {
    this.#seating.update(member);
  }

  protected onSaid(speaker: Member, text: string): null {
    this.#chat = withLine(
      this.#chat,
      { ...nameOf(speaker), seat: this.#seating.seatOf(speaker), text },
      this.lastLineId,
    );
    this.publish();
    return null;
  }

  protected onLeft(member: Member): void {
    this.#seating.remove(member);
    this.#changePresence(member, "left");
  }

  protected onAwayChanged(member: Member): void {
    this.#changePresence(member, member.away ? "away" : "back");
  }

  /** A countdown can still be called off, so only an arranged match is recorded before its first tick. */
  protected override onClosed(goesOnElsewhere: boolean): void {
    const { isArranged } = this.#table;
    this.#table.stopKeeping();
    if (goesOnElsewhere || this.phase === "finished" || (this.phase !== "running" && !isArranged)) return;
    const claims = inSeatOrder([...this.#seating.seats.seated, ...this.#seating.seats.kept]);
    const isDeserted = !isArranged && this.roster.host === undefined;
    const played = this.#played ?? this.#series.newMatch(claims);
    this.#options.report(played.finish(claims, isDeserted ? "abandoned" : "interrupted"));
  }

  #changePresence({ seat }: Member, change: PresenceChange): void {
    if (this.#hasBegun && seat !== null) {
      this.#played?.changePresence([seat], change);
      this.#publishPlay();
    } else if (this.phase === "waiting" || (this.phase === "countdown" && seat !== null)) this.lineUp();
    else this.publish();
  }

  #sit(member: Member): void {
    this.#seating.sit(member);
    this.lineUp();
  }

  #openRematch(): void {
    this.#table.openRematch();
    this.#series.nextRound();
    this.lineUp();
  }

  /** During a pause, the rules have not heard yet who is away. */
  #shown(): Match {
    const match = this.#played?.shown ?? this.#series.preview();
    if (!this.isPaused) return match;
    const { away } = this.#seating;
    return { ...match, snakes: match.snakes.map((snake) => ({ ...snake, away: away.includes(snake.seat) })) };
  }

  #tick(played: PlayedMatch): void {
    const isFirst = played.phase === "countdown";
    if (isFirst) this.#table.stopKeeping();
    played.tick();
    if (isFirst || played.phase === "finished") this.#publishPlay();
    else {
      const players = this.#occupants().map(({ seat, member }) => ({
        seat,
        settledTurn: member ? settledSerial(member, played.turnsOf(seat)) : 0,
      }));
      this.#options.publishTick({ match: played.shown, players, startsAt: this.metronome.startsAt });
    }
  }

  /** Every tick needs this list, so it is made again only when the seats change. */
  #occupants(): readonly Occupant[] {
    const claims = this.#seating.seats.seated;
    if (this.#lookedUp?.claims !== claims) {
      const occupants = claims.map(({ seat, occupant }) => ({ seat, member: this.roster.get(occupant) }));
      this.#lookedUp = { claims, occupants };
    }
    return this.#lookedUp.occupants;
  }

  #settledTurnOf({ occupant, seat }: Pick<SeatClaim, "occupant" | "seat">): number {
    const member = this.roster.get(occupant);
    return member ? settledSerial(member, this.#played?.turnsOf(seat)) : 0;
  }

  /** Publishes a change that may have ended the match. */
  #publishPlay(): void {
    if (this.#played?.phase === "finished") {
      this.stopPlay();
      this.#options.report(this.#series.finish(this.#played, this.roster.members));
    }
    this.publish();
  }
}
