import type { ChatLine, MatchSnapshot, Phase, Result } from "@zmeika/protocol";
import {
  COUNTDOWN_SECONDS,
  createMatch,
  type GameMap,
  goAway,
  type Match,
  type Placer,
  type PresenceChange,
  queueTurn,
  Recorder,
  type Settings,
  tickMs,
  type TurnRequest,
} from "@zmeika/rules";
import { withLine } from "../../rooms/chat.ts";
import type { Clock } from "../../rooms/clock.ts";
import { Metronome, type TickObserver } from "../../rooms/metronome.ts";
import { resultOf } from "./result.ts";
import { Seating } from "./seating.ts";

export interface MatchAuthorityOptions {
  readonly settings: Settings;
  readonly map: GameMap | null;
  readonly private: boolean;
  readonly clock: Clock;
  readonly newPlacer: () => Placer;
  /** Called straight after every change. */
  readonly publish: (game: MatchSnapshot) => void;
  readonly onTick?: TickObserver;
}

/** The authority of one room: it seats players, keeps time and calls the rules. It knows no socket. */
export class MatchAuthority {
  readonly #options: MatchAuthorityOptions;
  readonly #seating: Seating;
  readonly #metronome: Metronome;
  #phase: Phase = "waiting";
  #round = 1;
  #match: Match;
  #result: Result | null = null;
  /** Set by the time the countdown begins. */
  #recorder!: Recorder;
  #replay: string | null = null;
  #closing = false;
  #chat: readonly ChatLine[] = [];

  constructor(options: MatchAuthorityOptions) {
    this.#options = options;
    this.#seating = new Seating(options.settings);
    this.#metronome = new Metronome(options.clock, tickMs(options.settings), options.onTick);
    this.#match = createMatch(options.settings, options.map, []);
  }

  get game(): MatchSnapshot {
    return {
      phase: this.#phase,
      round: this.#round,
      startsAt: this.#metronome.startsAt,
      spectators: this.#seating.spectators,
      private: this.#options.private,
      closing: this.#closing,
      host: this.#seating.host,
      chat: this.#chat,
      players: this.#seating.players(this.#match),
      match: this.#match,
      result: this.#result,
    };
  }

  /** The file of the last match that ended here. */
  get replay(): string | null {
    return this.#replay;
  }

  get phase(): Phase {
    return this.#phase;
  }

  get freeSeats(): number {
    return this.#phase === "waiting" ? this.#seating.free.length : 0;
  }

  /** Whether `sit` would change nothing. */
  isSeated(id: string): boolean {
    return this.#phase !== "finished" && this.#seating.seatOf(id) !== undefined;
  }

  watch(id: string, name: string): void {
    this.#seating.enter(id, name);
    this.#publish();
  }

  join(id: string, name: string): void {
    this.#seating.enter(id, name);
    this.sit(id);
  }

  /** Seats someone who is in the room. After a match, this opens its rematch. */
  sit(id: string): void {
    if (this.#phase === "finished") {
      this.#round++;
      this.#seating.clearForRematch();
    }
    this.#seating.sit(id);
    this.#lineUp();
  }

  seatBots(level: string, count: number): void {
    for (let seated = 0; seated < count; seated++) this.#seating.sitBot(level);
    this.#lineUp();
  }

  say(id: string, text: string): void {
    const seat = this.#seating.seatOf(id)?.seat ?? null;
    this.#chat = withLine(this.#chat, { name: this.#seating.nameOf(id), seat, text });
    this.#publish();
  }

  leave(id: string): void {
    const seat = this.#seating.seatOf(id)?.seat;
    this.#seating.exit(id);
    this.#changeSeat(seat, "left");
  }

  setAway(id: string, away: boolean): void {
    this.#seating.setAway(id, away);
    this.#changeSeat(this.#seating.seatOf(id)?.seat, away ? "away" : "back");
  }

  turn(id: string, request: TurnRequest): void {
    const seat = this.#seating.seatOf(id);
    if (!seat) return;
    seat.lastSerial = request.serial ?? seat.lastSerial;
    if (this.#phase !== "waiting") this.#match = queueTurn(this.#match, seat.seat, request);
    this.#publish();
  }

  announceClosing(): void {
    this.#closing = true;
    this.#publish();
  }

  close(): void {
    this.#metronome.stop();
  }

  #changeSeat(seat: number | undefined, change: PresenceChange): void {
    if (seat === undefined || this.#phase === "finished") this.#publish();
    else if (this.#phase === "running") this.#play(this.#recorder.changePresence(this.#match, seat, change));
    else this.#lineUp();
  }

  /** Before the start, any change of seats sets the board anew, and counts down if everybody is present. */
  #lineUp(): void {
    const { settings, map, newPlacer } = this.#options;
    this.#metronome.stop();
    this.#seating.clearVacated();
    const { taken, free, away } = this.#seating;
    this.#match = away.reduce(goAway, createMatch(settings, map, taken));
    this.#phase = free.length + away.length === 0 ? "countdown" : "waiting";
    if (this.#phase === "countdown") {
      this.#recorder = new Recorder(newPlacer());
      this.#metronome.start(COUNTDOWN_SECONDS * 1000, () => this.#tick());
    }
    this.#publish();
  }

  #tick(): void {
    this.#phase = "running";
    this.#result = null;
    this.#play(this.#recorder.step(this.#match).match);
  }

  #play(match: Match): void {
    this.#match = match;
    if (match.outcome) {
      this.#metronome.stop();
      this.#phase = "finished";
      const players = this.#seating.players(match);
      this.#result = resultOf(this.#round, match, match.outcome, players);
      this.#replay = this.#recorder.finish(
        match,
        players.map(({ name }) => name),
      );
    }
    this.#publish();
  }

  #publish(): void {
    this.#options.publish(this.game);
  }
}
