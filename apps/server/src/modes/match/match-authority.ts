import { randomUUID } from "node:crypto";
import {
  type ChatLine,
  KEPT_SEAT_SECONDS,
  type MatchSnapshot,
  type Phase,
  type PlaceName,
  type Play,
  Refusal,
} from "@zmeika/protocol";
import {
  COUNTDOWN_SECONDS,
  type Direction,
  type Placer,
  type PresenceChange,
  snakeIn,
  tickMs,
  type TurnRequest,
} from "@zmeika/rules";
import type { Entrant, Player } from "../../players/player.ts";
import { type Member, nameOf, settledSerial } from "../../players/roster.ts";
import { Authority, type AuthorityOptions } from "../../rooms/authority.ts";
import { withLine } from "../../rooms/chat.ts";
import { pickPlace } from "../../rooms/pick-place.ts";
import { type MatchReport, type MatchTerms, PlayedMatch } from "./played-match.ts";
import { Results } from "./results.ts";
import { type Arrangement, type SeatClaim, Seating } from "./seating.ts";

export interface MatchAuthorityOptions extends AuthorityOptions, MatchTerms {
  readonly private: boolean;
  /** Left to chance if unset. */
  readonly place?: PlaceName | undefined;
  readonly newPlacer: () => Placer;
  /** Called once for each match, however it ends. */
  readonly report: (report: MatchReport) => void;
  /** In place of `publish`, for the two changes that come many times a second. */
  readonly publishTick: (play: Play) => void;
  readonly publishTurn: (seat: number, facing: Direction, settledTurn: number) => void;
  /** How many of the free seats matchmaking has promised to newcomers. */
  readonly promisedSeats?: () => number;
  readonly arrangement?: Arrangement | undefined;
}

/** Runs a room's series of matches: it lines the players up, starts each match, and opens its rematch. */
export class MatchAuthority extends Authority {
  readonly #options: MatchAuthorityOptions;
  readonly #seating: Seating;
  readonly #results = new Results();
  #phase: Phase = "waiting";
  #round = 1;
  #place: PlaceName;
  /** While the phase is `waiting` it only shows the seated snakes, and each change of seats replaces it. */
  #played: PlayedMatch;
  #stopKeeping = (): void => undefined;
  /** An arranged match's time to wait is over, so nothing calls its start off. */
  #isDue = false;
  #closing = false;
  #chat: readonly ChatLine[] = [];

  constructor(options: MatchAuthorityOptions) {
    super(options, tickMs(options.settings));
    this.#options = options;
    this.#place = pickPlace(options.place);
    this.#seating = new Seating(this.roster, options.settings);
    this.#played = this.#setBoard(options.arrangement?.matchId ?? randomUUID());
  }

  get game(): MatchSnapshot {
    const [seating, { id, shown: match, rated }] = [this.#seating, this.#played];
    return {
      phase: this.#phase,
      round: this.#round,
      matchId: id,
      place: this.#place,
      startsAt: this.metronome.startsAt,
      spectators: this.roster.members.filter((member) => !member.away && !this.hasSeat(member)).length,
      private: this.#options.private,
      rated,
      arranged: this.#options.arrangement !== undefined,
      mostBots: Math.min(this.#options.mostBots ?? Infinity, match.settings.players),
      closing: this.#closing,
      host: this.roster.host?.id ?? "",
      chat: this.#chat,
      ...seating.snapshot((claim) => this.#settledTurnOf(claim)),
      match,
      result: this.#phase === "running" ? null : this.#results.last(seating),
    };
  }

  get phase(): Phase {
    return this.#phase;
  }

  /** For anybody who comes. */
  get openSeats(): number {
    const free = this.#phase === "waiting" ? this.#seating.free.length : 0;
    return Math.max(0, free - (this.#options.promisedSeats?.() ?? 0));
  }

  /** The file of a match that ended here; without an id, of the last one. */
  replayOf(matchId?: string): string | null {
    return this.#results.replayOf(matchId, this.roster.members);
  }

  /** Why this player cannot have a seat now, if they cannot. */
  seatRefusalFor({ id }: Player): Refusal | null {
    if (this.openSeats > 0 || this.#seating.expected(id)) return null;
    if (this.#phase === "running" || (this.#phase === "countdown" && this.#isDue))
      return new Refusal("started", "This game has already started. You can watch it.");
    if (this.#phase === "finished")
      return new Refusal("started", "This game is over, and no rematch has been asked for.");
    if (this.#seating.kept.length > 0)
      return new Refusal("full", "The free seats are kept for others. You can watch.");
    return new Refusal("full", "This game is full. You can watch it.");
  }

  override keepsSeatFor(playerId: string): boolean {
    return super.keepsSeatFor(playerId) || this.#seating.expected(playerId) !== undefined;
  }

  /** The first thing to call. */
  open(): void {
    const { arrangement } = this.#options;
    if (arrangement) {
      this.#seating.arrange(arrangement.players);
      this.#keepSeatsFor(arrangement.keepSeconds, () => this.#startRegardless());
    }
    this.#lineUp();
  }

  /** Whoever comes for a seat that has just gone is let in to watch. */
  join(id: string, entrant: Entrant): void {
    const sits = !entrant.watch && !this.seatRefusalFor(entrant.player);
    const member = this.#seating.admit(id, entrant);
    if (sits) this.#sit(member);
    else this.publish();
  }

  /** Seats a member for the next match, or queues them for a kept seat. After a match, this opens its rematch. */
  takeSeat(id: string): void {
    this.withMember(id, (member) => {
      if (this.#phase === "finished") this.#openRematch();
      if (member.seat !== null) return;
      const refusal = this.hasSeat(member) ? null : this.seatRefusalFor(member.player);
      if (!refusal) {
        this.#sit(member);
        return;
      }
      if (this.#seating.kept.length === 0 || this.#options.arrangement) throw refusal;
      this.#seating.enqueue(member);
      this.publish();
    });
  }

  /** For the host's request. `check` throws if the server cannot have that many more. */
  fillWithBots(id: string, level: string, check: (count: number) => void): void {
    this.withMember(id, (member) => {
      this.checkHost(member);
      if (this.openSeats === 0)
        throw new Refusal(this.#phase === "running" ? "started" : "full", "No seat is free.");
      check(this.openSeats);
      this.seatBots(level, this.openSeats);
    });
  }

  seatBots(level: string, count: number): void {
    for (let seated = 0; seated < count; seated++) this.#seating.sitBot(level);
    this.#lineUp();
  }

  turn(id: string, request: TurnRequest): void {
    this.order(id, request.serial, (seat) => {
      if (this.#phase === "waiting") return;
      const before = this.#played.facingOf(seat);
      this.#played.turn(seat, request);
      const [now, claim] = [this.#played.facingOf(seat), this.#played.claims[seat]];
      // Any other turn is nobody's news, and its serial can wait for the next tick.
      if (!now || !claim || now === before) return;
      this.#options.publishTurn(seat, now, this.#settledTurnOf(claim));
    });
  }

  announceClosing(): void {
    this.#closing = true;
    this.publish();
  }

  protected override hasSeat(member: Member): boolean {
    return this.#seating.seatOf(member) !== null;
  }

  protected override beforeBotLeaves(): void {
    if (this.#options.arrangement || this.#phase === "running")
      throw new Refusal("forbidden", "A bot cannot be taken out of this match.");
    if (this.#phase === "finished") this.#openRematch();
  }

  protected onSaid(speaker: Member, text: string): null {
    this.#chat = withLine(this.#chat, { ...nameOf(speaker), seat: this.#seating.seatOf(speaker), text });
    this.publish();
    return null;
  }

  protected onLeft(member: Member): void {
    this.#changePresence(member, "left");
  }

  protected onAwayChanged(member: Member): void {
    this.#changePresence(member, member.away ? "away" : "back");
  }

  /** A countdown can still be called off, so only an arranged match counts before its first tick. */
  protected override onClosed(): void {
    this.#stopKeeping();
    const { arrangement, report } = this.#options;
    if (this.#phase === "finished" || (this.#phase !== "running" && !arrangement)) return;
    if (this.#phase === "waiting") this.#seatEverybody();
    const isDeserted = this.#phase === "running" && this.roster.host === undefined && !arrangement;
    report(this.#played.finish(isDeserted ? "abandoned" : "interrupted"));
  }

  #changePresence({ seat }: Member, change: PresenceChange): void {
    const hasBegun = this.#phase === "running" || (this.#phase === "countdown" && this.#isDue);
    if (hasBegun && seat !== null) {
      this.#played.changePresence([seat], change);
      this.#afterPlay();
    } else if (this.#phase === "waiting" || (this.#phase === "countdown" && seat !== null)) this.#lineUp();
    else this.publish();
  }

  #sit(member: Member): void {
    this.#seating.sit(member);
    this.#lineUp();
  }

  #openRematch(): void {
    if (this.#options.arrangement) throw new Refusal("forbidden", "An arranged match has no rematch.");
    this.#round++;
    this.#place = pickPlace(this.#options.place, this.#place);
    this.#seating.openRematch();
    this.#keepSeatsFor(KEPT_SEAT_SECONDS, () => {
      this.#seating.releaseKept();
      if (this.#phase === "waiting") this.#lineUp();
    });
    this.#lineUp(randomUUID());
  }

  #keepSeatsFor(seconds: number, onLapse: () => void): void {
    this.#stopKeeping = this.clock.at(this.clock.now() + seconds * 1000, onLapse);
  }

  /** Before the start, any change of seats sets the board anew, and counts down if everybody is present. */
  #lineUp(matchId = this.#played.id): void {
    this.metronome.stop();
    this.#seating.clearVacated(this.#options.arrangement !== undefined);
    this.#phase = "waiting";
    this.#seating.serveQueue(this.openSeats);
    this.#played = this.#setBoard(matchId);
    const { snakes, settings } = this.#played.match;
    const { kept } = this.#seating;
    const isHere = !snakes.some(({ away }) => away);
    if (isHere && snakes.length === settings.players) this.#countDown();
    else if (
      isHere &&
      kept.length > 0 &&
      kept.every(({ seat }) => this.#options.arrangement?.players[seat]?.isOut)
    )
      this.#startRegardless();
    this.publish();
  }

  #setBoard(matchId: string): PlayedMatch {
    const terms = { ...this.#options, place: this.#place };
    return new PlayedMatch(matchId, this.#seating.seated, terms, this.#options.newPlacer());
  }

  #seatEverybody(): void {
    this.#seating.seatTheAbsent();
    this.#played = this.#setBoard(this.#played.id);
  }

  #startRegardless(): void {
    this.#isDue = true;
    if (this.#phase !== "waiting") return;
    const absent = this.#seating.kept.map(({ seat }) => seat);
    this.#seatEverybody();
    this.#played.changePresence(absent, "left");
    this.#countDown();
    this.#afterPlay();
  }

  #countDown(): void {
    this.#phase = "countdown";
    this.metronome.start(COUNTDOWN_SECONDS * 1000, () => this.#tick());
  }

  #tick(): void {
    const isFirst = this.#phase === "countdown";
    if (isFirst) this.#stopKeeping();
    this.#phase = "running";
    this.#played.tick();
    const [{ shown: match, claims }, { publishTick }] = [this.#played, this.#options];
    if (isFirst || match.outcome) this.#afterPlay();
    else {
      const players = claims.map((claim) => ({ seat: claim.seat, settledTurn: this.#settledTurnOf(claim) }));
      publishTick({ match, players, startsAt: this.metronome.startsAt });
    }
  }

  #settledTurnOf({ member, seat }: SeatClaim): number {
    return member ? settledSerial(member, snakeIn(this.#played.match, seat)?.turns) : 0;
  }

  #afterPlay(): void {
    if (this.#played.match.outcome) {
      this.metronome.stop();
      this.#phase = "finished";
      const report = this.#played.finish();
      this.#results.add(this.#round, this.#played, report);
      this.#options.report(report);
    }
    this.publish();
  }
}
