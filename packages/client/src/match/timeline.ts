import type { Appearance } from "@zmeika/protocol";
import {
  deadlineOf,
  type Direction,
  type Match,
  type MatchEvent,
  queueTurn,
  snakeIn,
  ticksIn,
  type Turn,
} from "@zmeika/rules";
import { Easing } from "../prediction/easing.ts";
import type { Cue, Frame, SnakeFrame, Stakes, TickTime } from "../prediction/frame.ts";
import { eventsBetween } from "./events.ts";
import { LeadWatch, soleLeader } from "./lead.ts";
import { CONTACT, Prediction } from "./prediction.ts";

/** Older cues are dropped, so that a tab which was hidden does not play all the bites and crashes that it missed. */
const CUE_LIFE_SECONDS = 1;

/** The screen signals the end of a match during this many last seconds. */
export const LAST_SECONDS = 10;
const PLAIN: Appearance = { place: "garden", looks: [] };

export interface OwnSeat {
  readonly seat: number;
  readonly settledTurn: number;
}

/**
 * A Timeline turns the confirmed ticks of one match, and the player's own turns, into frames. It has no clock and no
 * socket: the caller supplies the time.
 */
export class Timeline {
  #prediction: Prediction;
  #serial = 0;
  #waitingCues: (MatchEvent & Stakes)[] = [];
  #drawn: { prediction: Prediction; snakes: readonly SnakeFrame[]; atMs: number } | null = null;
  readonly #lead = new LeadWatch();
  readonly #easings = new Map<number, Easing>();

  constructor(match: Match, own: OwnSeat | null = null) {
    this.#prediction = new Prediction({ latest: match, previous: null, ownSeat: null, unsettled: [] });
    this.confirm(match, own);
  }

  /** Takes the server's newest state, and returns the events that led to it. */
  confirm(match: Match, own: OwnSeat | null = null): MatchEvent[] {
    const { latest, previous, unsettled } = this.#prediction.known;
    const ownSeat = own?.seat ?? null;
    const snake = snakeIn(match, ownSeat);
    const stillOpen = own && snake && !snake.away && snake.crashes === snakeIn(latest, ownSeat)?.crashes;
    this.#serial = Math.max(this.#serial, own?.settledTurn ?? 0);
    this.#prediction = new Prediction({
      latest: match,
      previous: match.tick === latest.tick ? previous : match.tick === latest.tick + 1 ? latest : null,
      ownSeat,
      unsettled: stillOpen ? unsettled.filter(({ serial = 0 }) => serial > own.settledTurn) : [],
    });

    const events = eventsBetween(latest, match);
    const oldest = match.tick - ticksIn(match.settings, CUE_LIFE_SECONDS);
    const newLeader = this.#lead.take(match);
    // A change of leader belongs to the new leader's bite, or else to the crash that put the new leader in front.
    const cause =
      events.find(({ seat }) => seat === newLeader) ?? events.find(({ type }) => type === "crash");
    const staked = events.map((event) => ({
      ...event,
      lost: event.type === "crash" ? scoreIn(latest, event.seat) - scoreIn(match, event.seat) : 0,
      newLeader: event === cause ? newLeader : null,
    }));
    this.#waitingCues = [...this.#waitingCues, ...staked].filter(({ tick }) => tick >= oldest);
    return events;
  }

  /** Returns the moment, in ticks, at which the player's snake is drawn. */
  ownTime(time: TickTime): number {
    return this.#prediction.timeOf(this.#prediction.known.ownSeat, time);
  }

  /**
   * Returns the tick on which a new turn takes effect. On that tick, the head leaves the cell that it is now entering.
   */
  landingTick(time: TickTime): number {
    return Math.floor(this.ownTime(time)) + 1;
  }

  /**
   * Predicts the player's turn on `tick`, and returns the turn to send. It returns null if the rules would drop the
   * turn.
   */
  turn(direction: Direction, tick: number): Turn | null {
    const { known } = this.#prediction;
    if (known.ownSeat === null) return null;
    const turn = { direction, tick, serial: this.#serial + 1 };
    const expected = this.#prediction.soloAt(known.ownSeat, Math.max(tick - 1, known.latest.tick));
    if (queueTurn(expected, known.ownSeat, turn) === expected) return null;
    this.#serial = turn.serial;
    this.#prediction = new Prediction({ ...known, unsettled: [...known.unsettled, turn] });
    return turn;
  }

  /** Predicts the match after `tick`. */
  forecast(tick: number): Match {
    return this.#prediction.matchAt(tick);
  }

  frame(time: TickTime, nowMs: number, appearance = PLAIN): Frame {
    const prediction = this.#prediction;
    const { latest } = prediction.known;
    const cues = this.#takeDueCues(time);
    const snakes = latest.snakes.flatMap(({ seat }) => this.#easedPose(seat, time, nowMs) ?? []);
    this.#drawn = { prediction, snakes, atMs: nowMs };
    const apple = this.#waitingCues.find(({ type }) => type === "apple")?.cell ?? latest.apple;
    const secondsLeft = (deadlineOf(latest) - prediction.timeOf(null, time)) / latest.settings.speed;
    return {
      field: latest.settings,
      appearance,
      map: latest.map,
      sight: null,
      hunters: prediction.hunters(time),
      snakes,
      apple,
      appleMovesIn: latest.appleMovesIn,
      cues,
      winners: latest.outcome?.winners ?? [],
      leader: soleLeader(latest),
      lastSeconds:
        secondsLeft <= LAST_SECONDS && latest.tick > 0 && !latest.outcome ? Math.max(0, secondsLeft) : null,
      podium: [],
    };
  }

  #easedPose(seat: number, time: TickTime, nowMs: number): SnakeFrame | null {
    const pose = this.#prediction.pose(seat, time);
    const drawn = this.#drawn;
    if (!pose) return null;
    const easing = this.#easings.get(seat) ?? new Easing();
    this.#easings.set(seat, easing);
    if (drawn && drawn.prediction !== this.#prediction)
      easing.correct(drawn.prediction.pose(seat, time), pose);
    return easing.apply(pose, nowMs - (drawn?.atMs ?? nowMs));
  }

  #takeDueCues(time: TickTime): Cue[] {
    const prediction = this.#prediction;
    const due = this.#waitingCues.filter(({ seat, tick }) => prediction.timeOf(seat, time) >= tick + CONTACT);
    if (due.length > 0) this.#waitingCues = this.#waitingCues.filter((event) => !due.includes(event));
    return due.map((event) => ({
      ...event,
      own: event.seat === prediction.known.ownSeat,
      path: this.#drawn?.snakes.find(({ seat }) => seat === event.seat)?.path ?? [event.cell],
    }));
  }
}

function scoreIn(match: Match, seat: number): number {
  return snakeIn(match, seat)?.score ?? 0;
}
