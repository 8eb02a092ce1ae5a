import { type View, viewOf } from "@zmeika/brains";
import { type Measure, measureOf, pathMeter, type Trip } from "@zmeika/competition";
import {
  type CrashCause,
  type Direction,
  type Match,
  snakeIn,
  type Tick,
  tickMs,
  type Verdict,
  verdictOf,
  willMove,
} from "@zmeika/rules";
import { type Driver, LIVE_SHARE } from "../drivers/driver.ts";
import { Journal } from "../records/journal.ts";
import { type FaultKind, FaultTally } from "./fault-tally.ts";
import type { RaceCounts } from "./race-meter.ts";

/** A Contender is a brain that takes part in offline games. */
export interface Contender {
  readonly name: string;
  readonly driver: Driver;
  /** The driver gives the brain its seed as it is, so the game must disguise it first. */
  readonly showsSeed?: boolean;
  /** Removes from the brain's text what must not be shared. */
  readonly clean?: (text: string) => string;
  /** Receives what the brain prints, at once. */
  readonly echo?: ((text: string) => void) | undefined;
}

/** A Performance records what one brain did in one game. */
export interface Performance {
  readonly verdict: Verdict;
  readonly score: number;
  readonly apples: number;
  readonly moves: number;
  readonly crashes: readonly CrashCause[];
  readonly faults: readonly FaultKind[];
  /** `asked` counts the views that the brain got, and `slow` those for which it took longer than live play allows. */
  readonly asked: number;
  readonly slow: number;
  readonly trips: readonly Trip[];
  readonly measure: Measure;
  readonly races: RaceCounts;
  readonly moveMs: readonly number[];
}

/** A Player is one brain in one seat. */
export class Player {
  readonly journal: Journal;
  readonly #driver: Driver;
  readonly #timeoutMs: number;
  readonly #echo: Contender["echo"];
  readonly #seat: number;
  readonly #seed: number;
  readonly #clean: (text: string) => string;
  readonly #meter: ReturnType<typeof pathMeter>;
  readonly #faults = new FaultTally();
  readonly #record = {
    moves: 0,
    asked: 0,
    slow: 0,
    crashes: [] as CrashCause[],
    trips: [] as Trip[],
    moveMs: [] as number[],
  };
  #wasLate = false;

  constructor(
    { driver, clean = (text) => text, echo }: Contender,
    timeoutMs: number,
    seat: number,
    seed: number,
  ) {
    this.#driver = driver;
    this.#timeoutMs = timeoutMs;
    this.#echo = echo;
    this.#seat = seat;
    this.#seed = seed;
    this.#clean = clean;
    this.#meter = pathMeter(seat);
    this.journal = new Journal({ seed, timeLimitMs: timeoutMs }, clean);
  }

  start(match: Match): Promise<void> {
    const print = (text: string): void => {
      this.#echo?.(text);
      this.journal.print(text);
    };
    return this.#driver.start(this.#viewOf(match), { isLive: false, seed: this.#seed, print });
  }

  async move(match: Match): Promise<Direction | undefined> {
    if (!snakeIn(match, this.#seat)?.body.length) return undefined;
    const view = this.#viewOf(match);
    const answer = await this.#driver.move(view, view.timeLimitMs);
    this.#record.asked++;
    this.#wasLate = "fault" in answer && answer.isLate === true;
    this.journal.record(view, answer);
    if ("fault" in answer) {
      this.#faults.add({ fault: this.#clean(answer.fault), count: 1, tick: view.tick });
      if (answer.isLate) this.#record.slow++;
      return undefined;
    }
    if (answer.ms !== undefined) this.#record.moveMs.push(answer.ms);
    if ((answer.ms ?? 0) > LIVE_SHARE * tickMs(match.settings)) this.#record.slow++;
    return answer.direction;
  }

  follow(before: Match, { match, events }: Tick): void {
    const snake = snakeIn(before, this.#seat);
    const trip = this.#meter(before, match);
    for (const event of events)
      if (event.type === "crash" && event.seat === this.#seat) this.#record.crashes.push(event.cause);
    if (snake && willMove(snake)) this.#record.moves++;
    if (trip) this.#record.trips.push(trip);
  }

  async finish(match: Match, races: RaceCounts): Promise<Performance> {
    await this.#driver.end(this.#viewOf(match));
    const { score = 0, apples = 0 } = snakeIn(match, this.#seat) ?? {};
    const verdict = verdictOf(this.#seat, match.outcome?.winners ?? []);
    const measure = measureOf(match, this.#seat, this.#record.trips);
    return { ...this.#record, verdict, score, apples, measure, races, faults: this.#faults.kinds };
  }

  #viewOf(match: Match): View {
    return viewOf(match, this.#seat, { timeLimitMs: this.#timeoutMs, wasLate: this.#wasLate });
  }
}
