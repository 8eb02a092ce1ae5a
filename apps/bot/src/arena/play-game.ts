import { OfflineMatch, viewOf } from "@zmeika/brains";
import {
  type CrashCause,
  type Direction,
  type GameMap,
  type Match,
  seededPlacer,
  type Settings,
  willMove,
} from "@zmeika/rules";
import type { BrainSource } from "../drivers/create-driver.ts";
import type { Driver } from "../drivers/driver.ts";
import { pathMeter, type Trip } from "./path-meter.ts";

/** What all the games of a run share. */
export interface Contest {
  readonly brains: readonly BrainSource[];
  readonly settings: Settings;
  readonly map: GameMap | null;
  readonly timeoutMs: number;
  /** What replays call the brains; null if none are wanted. */
  readonly replayNames: readonly string[] | null;
}

export interface Fixture {
  /** From 0. Each game moves every brain one seat on. */
  readonly game: number;
  readonly seed: number;
}

/** What one brain did in one game. */
export interface Performance {
  verdict: "win" | "draw" | "loss";
  apples: number;
  moves: number;
  readonly crashes: CrashCause[];
  readonly faults: string[];
  readonly trips: Trip[];
  readonly moveMs: number[];
}

export interface PlayedGame {
  /** In the order of the brains. */
  readonly performances: Performance[];
  /** The text of its file, if one was asked for. */
  readonly replay: string | null;
}

/** Plays one match as fast as the brains answer. */
export async function playGame(
  drivers: readonly Driver[],
  start: Match,
  { timeoutMs, replayNames }: Contest,
  { game, seed }: Fixture,
): Promise<PlayedGame> {
  const offline = new OfflineMatch(start, seededPlacer(seed));
  const players = drivers.map((driver, index) => {
    const seat = (index + game) % drivers.length;
    return { driver, seat, name: replayNames?.[index] ?? "", meter: pathMeter(seat), record: blankRecord() };
  });
  let match = start;
  await Promise.all(
    players.map(({ driver, seat }) =>
      driver.start(viewOf(match, seat), { timeoutMs, seed: seed ^ (seat + 1) }),
    ),
  );

  while (!match.outcome) {
    const before = match;
    const answers: Direction[] = [];
    await Promise.all(
      players.map(async ({ driver, seat, record }) => {
        const view = offline.viewFor(seat);
        if (!view) return;
        const answer = await driver.move(view, timeoutMs);
        if ("fault" in answer) return void record.faults.push(answer.fault);
        record.moveMs.push(answer.ms);
        answers[seat] = answer.direction;
      }),
    );
    const tick = offline.step(answers);
    match = tick.match;
    for (const { seat, meter, record } of players) {
      const event = tick.events.find((candidate) => candidate.seat === seat);
      const trip = meter(before, match);
      if (event?.type === "apple") record.apples++;
      if (event?.type === "crash") record.crashes.push(event.cause);
      if (before.snakes.some((snake) => snake.seat === seat && willMove(snake))) record.moves++;
      if (trip) record.trips.push(trip);
    }
  }

  const { winners } = match.outcome;
  await Promise.all(players.map(({ driver, seat }) => driver.end(viewOf(match, seat))));
  const performances = players.map(({ seat, record }): Performance =>
    winners.includes(seat) ? { ...record, verdict: winners.length > 1 ? "draw" : "win" } : record,
  );
  const names = players.toSorted((a, b) => a.seat - b.seat).map(({ name }) => name);
  return { performances, replay: replayNames && offline.replay(names) };
}

function blankRecord(): Performance {
  return { verdict: "loss", apples: 0, moves: 0, crashes: [], faults: [], trips: [], moveMs: [] };
}
