import type { CrashCause } from "@zmeika/rules";
import { FaultTally } from "./fault-tally.ts";
import type { Performance } from "./player.ts";
import { noRaces, type RaceCounts } from "./race-meter.ts";

/** Up to this length a snake has little reason to go round its own body. */
export const SHORT_LENGTH = 30;

export interface PathTotal {
  moves: number;
  shortest: number;
}

/** A BrainTotals adds up the results of one brain over a run. */
export class BrainTotals {
  readonly name: string;
  games = 0;
  wins = 0;
  draws = 0;
  apples = 0;
  mostApples = 0;
  crashes = 0;
  moves = 0;
  asked = 0;
  slow = 0;
  readonly crashesBy: Record<CrashCause, number> = { wall: 0, self: 0, body: 0, "head-on": 0, hunter: 0 };
  readonly races = noRaces();
  readonly faults = new FaultTally();
  readonly shortPaths: PathTotal = { moves: 0, shortest: 0 };
  readonly allPaths: PathTotal = { moves: 0, shortest: 0 };
  /** Counts the moves that took each number of microseconds. */
  readonly #moveTimes = new Map<number, number>();

  constructor(name: string) {
    this.name = name;
  }

  add({ verdict, apples, moves, crashes, faults, asked, slow, trips, moveMs, races }: Performance): void {
    this.games++;
    if (verdict === "won") this.wins++;
    if (verdict === "drew") this.draws++;
    this.apples += apples;
    this.mostApples = Math.max(this.mostApples, apples);
    this.moves += moves;
    this.crashes += crashes.length;
    this.asked += asked;
    this.slow += slow;
    for (const cause of crashes) this.crashesBy[cause]++;
    for (const kind of Object.keys(races) as (keyof RaceCounts)[]) this.races[kind] += races[kind];
    for (const kind of faults) this.faults.add(kind);
    for (const trip of trips) {
      for (const total of trip.length <= SHORT_LENGTH ? [this.shortPaths, this.allPaths] : [this.allPaths]) {
        total.moves += trip.moves;
        total.shortest += trip.shortest;
      }
    }
    for (const ms of moveMs) {
      const time = Math.max(1, Math.round(ms * 1000));
      this.#moveTimes.set(time, (this.#moveTimes.get(time) ?? 0) + 1);
    }
  }

  /** Returns the time in milliseconds within which this percentage of the moves came, or null if none was timed. */
  moveMs(percentile: number): number | null {
    const times = [...this.#moveTimes].sort(([a], [b]) => a - b);
    let left = (times.reduce((sum, [, count]) => sum + count, 0) * percentile) / 100;
    const [time] = times.find(([, count]) => (left -= count) <= 0) ?? [];
    return time === undefined ? null : time / 1000;
  }
}
