import { randomInt } from "node:crypto";
import {
  type Continuity,
  knownPlace,
  type PlaceName,
  PLACES,
  type Refusal,
  refusalFor,
  RETURN_WAIT_SECONDS,
} from "@zmeika/protocol";
import { COUNTDOWN_SECONDS } from "@zmeika/rules";
import type { Mark, RoomSnapshot } from "../checkpoints/kept-game.ts";
import { SILENT_MS } from "../cluster/lease-watch.ts";
import { NAMELESS } from "../players/names.ts";
import type { Entrant } from "../players/player.ts";
import { type Member, Roster, type Visitor } from "../players/roster.ts";
import { ChatEvidence, type Evidence } from "./chat-evidence.ts";
import { ChatGate } from "./chat.ts";
import type { Clock } from "./clock.ts";
import { Metronome, type TickObserver } from "./metronome.ts";
import type { AuthorityState, RestoredGame } from "./saved-room.ts";

/** Chat is not saved. A restored game numbers its lines from a multiple of this, so that clients take them as new. */
const LINES_AN_EPOCH = 1_000_000;

/** A process that has not run for this long may have been taken for dead. Its last beat can be a second older. */
const FROZEN_MS = SILENT_MS - 1000;

export interface AuthorityOptions {
  readonly clock: Clock;
  /** This is called straight after every change. */
  readonly publish: () => void;
  /** One game may have at most this many server bots. */
  readonly mostBots?: number;
  /** A game that has checkpoints has this. It resolves once it is known that no other process has taken the game. */
  readonly confirmOwnership?: (() => Promise<void>) | undefined;
  /** The game goes on from this state. Call `pause` once the room can publish. */
  readonly restored?:
    | (AuthorityState & Pick<RestoredGame, "recording"> & { readonly epoch: number })
    | undefined;
  /** This is called if nobody has returned by the end of a pause. */
  readonly onDeserted?: () => void;
  readonly onTick?: TickObserver;
  readonly chatRefusalOf?: (speaker: Visitor) => Refusal | null;
}

/** Lets a pause stop a mode's play, and start it again. */
export interface PlayControls {
  readonly ticksSoFar: number;
  /** Returns whether the rules count the player in this seat as connected. */
  isPresent(seat: number): boolean;
  setAway(seat: number, away: boolean): void;
  tick(): void;
}

/**
 * Decides what happens in one room, without knowing about sockets. This class keeps the members, their serials and
 * their chat limits. Each mode adds its seats and its rules. A request that cannot be met throws a `Refusal`.
 */
export abstract class Authority {
  protected readonly roster = new Roster();
  protected readonly metronome: Metronome;
  protected readonly clock: Clock;
  protected readonly publish: () => void;
  readonly #chatGate = new ChatGate();
  readonly #chatEvidence = new ChatEvidence();
  protected readonly lastLineId: number;
  readonly #options: AuthorityOptions;
  /** While play is paused, this holds the time until which the game waits for its players. */
  #pause: { readonly waitEndsAt: number; isCountingDown?: boolean } | null = null;
  #isClosed = false;
  /** No tick is played while a confirmation is awaited. */
  #doubts = 0;

  constructor(options: AuthorityOptions, tickMs: number) {
    const { clock, publish, onTick, restored } = options;
    this.#options = options;
    this.clock = clock;
    this.publish = publish;
    this.lastLineId = (restored?.epoch ?? 0) * LINES_AN_EPOCH;
    this.roster.restore(restored?.members ?? []);
    this.metronome = new Metronome(clock, tickMs, (lateness, stalled) => {
      onTick?.(lateness, stalled);
      if (!this.#pauseIfFrozen(lateness) && this.#doubts > 0) this.pause();
    });
  }

  /** Returns the part of the state that seldom changes. */
  abstract savedHead(): unknown;
  abstract savedPlay(): unknown;
  /** A mode that records its play returns the entries after the mark. */
  recordingAfter?(mark: Mark | undefined): Pick<RoomSnapshot, "mark" | "entries"> | null;
  /** Returns whether this member would lose a match whose result counts, if they left now. */
  hasStake?(id: string): boolean;
  /** Takes these players' names out of what a newcomer could still see. Returns whether it found any. */
  protected dropNames?(players: readonly string[]): boolean;
  /** Returns null unless the snakes are on their way. */
  protected abstract get play(): PlayControls | null;

  abstract join(id: string, entrant: Entrant): void;
  /** The member is off the roster already. */
  protected abstract onLeft(member: Member): void;
  protected abstract onAwayChanged(member: Member): void;
  /** `message` is the whole payload, from which a mode may read more fields. Returns the addressee of a whisper. */
  protected abstract onSaid(speaker: Member, text: string, message: unknown): Member | null;
  protected onReidentified?(member: Member): void;
  /** A mode may throw here to refuse the bot's removal. */
  protected beforeBotLeaves?(): void;
  /** This is called instead of a pause, if the snakes are not on their way. */
  protected putOffStart?(): void;
  protected onClosed?(goesOnElsewhere: boolean): void;

  get members(): Member[] {
    return this.roster.members;
  }

  get isPaused(): boolean {
    return this.#pause !== null;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Lists all the members except the server's bots. */
  get visitors(): Member[] {
    return this.roster.members.filter(({ player }) => player.kind !== "server-bot");
  }

  /** Counts the visitors who have a seat. */
  get playerCount(): number {
    return this.visitors.filter(({ seat }) => seat !== null).length;
  }

  /** Returns the ids of this player's members that have a seat but no connection. */
  awaySeatsOf(playerId: string): string[] {
    return this.roster.members
      .filter((member) => member.player.id === playerId && member.away && this.hasSeat(member))
      .map(({ id }) => id);
  }

  /** Returns whether a seat here is already waiting for this player. */
  keepsSeatFor(playerId: string): boolean {
    return this.awaySeatsOf(playerId).length > 0;
  }

  leave(id: string): void {
    this.withMember(id, (member) => {
      this.#chatEvidence.saw(member);
      this.roster.remove(member);
      this.#planResuming();
      this.onLeft(member);
    });
  }

  setAway(id: string, away: boolean): void {
    this.withMember(id, (member) => {
      // A waking process may hear of the lost connections before its timers run.
      this.#pauseIfFrozen(this.metronome.latenessMs);
      member.away = away;
      // The rules hear of it only when play goes on, so that a pause costs nobody time or a head start.
      if (this.#planResuming()) this.publish();
      else this.onAwayChanged(member);
    });
  }

  /** Stops play until all the players are connected or the wait is over. A countdown follows. */
  pause(): void {
    if (this.#isClosed) return;
    if (this.play) this.#pause = { waitEndsAt: this.clock.now() + RETURN_WAIT_SECONDS * 1000 };
    else this.putOffStart?.();
    this.#planResuming();
    this.publish();
  }

  say(id: string, message: unknown): void {
    this.withMember(id, (member) => {
      const refusal = this.#options.chatRefusalOf?.(member);
      if (refusal) throw refusal;
      const text = this.#chatGate.pass(member.player.id, message, this.clock.now());
      this.#chatEvidence.heard(member, text, this.onSaid(member, text, message)?.player.id);
    });
  }

  /** Collects the evidence for a report. Both players are given by public id. */
  evidence(reporter: string, reported: string): Evidence | null {
    for (const member of this.visitors) this.#chatEvidence.saw(member);
    return this.#chatEvidence.evidence(reporter, reported);
  }

  reidentify(id: string, entrant: Entrant): void {
    this.withMember(id, (member) => {
      this.roster.reidentify(member, entrant);
      this.onReidentified?.(member);
      this.publish();
    });
  }

  /** These players have deleted their data. Returns whether the room has changed. */
  forget(players: readonly string[]): boolean {
    const leaving = this.members.filter(({ player }) => players.includes(player.id));
    for (const member of leaving) member.shownAs = NAMELESS;
    const hasChanged = !this.#isClosed && (this.dropNames?.(players) ?? false);
    if (hasChanged) this.publish();
    return hasChanged;
  }

  /** Answers the host's request to remove a bot. */
  removeBot(id: string, seat: number): void {
    this.withMember(id, (member) => {
      this.checkHost(member);
      const bot = this.roster.inSeat(seat);
      if (bot?.player.kind !== "server-bot") throw refusalFor("noBotInSeat");
      this.beforeBotLeaves?.();
      this.leave(bot.id);
    });
  }

  /** Later calls are ignored, so that sending the players off one by one does not make the last one a winner. */
  close(goesOnElsewhere = false): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.metronome.stop();
    this.onClosed?.(goesOnElsewhere);
  }

  protected get continuity(): Continuity {
    return { saved: this.#options.confirmOwnership !== undefined, paused: this.isPaused };
  }

  /** Call this when the game ends, which it can do during a pause. */
  protected stopPlay(): void {
    this.metronome.stop();
    this.#pause = null;
  }

  protected hasSeat({ seat }: Member): boolean {
    return seat !== null;
  }

  /** Acts for a member, if there is one by that id. */
  protected withMember(id: string, act: (member: Member) => void): void {
    const member = this.roster.get(id);
    if (member && !this.#isClosed) act(member);
  }

  /** Works like `withMember`, for an order that needs a seat and may have a serial. */
  protected order(id: string, serial: number | undefined, act: (seat: number) => void): void {
    this.withMember(id, (member) => {
      if (member.seat === null) return;
      member.lastSerial = serial ?? member.lastSerial;
      act(member.seat);
    });
  }

  /** Throws unless the request comes from the host, in any of the host's tabs. */
  protected checkHost({ player }: Member): void {
    if (player.id !== this.roster.host?.player.id) throw refusalFor("notHost");
  }

  /** After a freeze, the clients have given up their connections, and another process may have the game. */
  #pauseIfFrozen(latenessMs: number): boolean {
    const { confirmOwnership } = this.#options;
    if (!confirmOwnership || latenessMs <= FROZEN_MS) return false;
    this.#doubts++;
    void confirmOwnership().then(() => this.#doubts--);
    this.pause();
    return true;
  }

  /** Sets the time of the next tick. Returns false if play is not paused. */
  #planResuming(): boolean {
    const pause = this.#pause;
    const play = pause && this.play;
    if (!pause || !play) return false;
    const seated = (): (Member & { seat: number })[] =>
      this.visitors.filter((member): member is Member & { seat: number } => member.seat !== null);
    const missing = (): Member[] => seated().filter(({ seat, away }) => away && play.isPresent(seat));
    const waitMs = missing().length > 0 ? pause.waitEndsAt - this.clock.now() : 0;
    if (waitMs <= 0 && pause.isCountingDown) return true;
    // Once the wait is over, the countdown that follows it has begun already.
    if (pause.isCountingDown === false && pause.waitEndsAt <= this.clock.now()) return true;
    pause.isCountingDown = waitMs <= 0;
    const resume = (): void => {
      if (missing().length > 0 && seated().every(({ away }) => away)) {
        this.#options.onDeserted?.();
        return;
      }
      this.#pause = null;
      for (const { seat, away } of seated()) if (away === play.isPresent(seat)) play.setAway(seat, away);
      this.publish();
      play.tick();
    };
    this.metronome.start(
      Math.max(0, waitMs) + COUNTDOWN_SECONDS * 1000,
      () => (this.#pause ? resume() : play.tick()),
      play.ticksSoFar,
    );
    return true;
  }
}

/** Returns the scenery that the creator chose, or else a random one that differs from the last. */
export function pickPlace(chosen: PlaceName | undefined, last?: PlaceName): PlaceName {
  const others = PLACES.filter((place) => place !== last);
  return chosen ?? knownPlace(others[randomInt(others.length)]);
}
