import { type GameMap, seededRandom, type SettingsChoice, settingsOnMap } from "@zmeika/rules";
import { type BrainOptions, findBrain } from "../drivers/find-brain.ts";
import { BrainTotals } from "./brain-totals.ts";
import type { Contest, PlayedGame } from "./play-game.ts";
import { onThreads } from "./pool.ts";
import { nameInReplay, openReplayFolder } from "./replay-folder.ts";
import { faultLines, jsonOf, tableOf, verdictLine } from "./report.ts";
import { SequentialTest } from "./sequential-test.ts";

export interface ArenaCommand extends BrainOptions {
  readonly brains: readonly string[];
  readonly choice: SettingsChoice;
  readonly map: GameMap | null;
  readonly games: number;
  /** Play two brains in pairs of games, and stop as soon as it is clear which is stronger. */
  readonly decide: boolean;
  readonly seed: number;
  readonly timeoutMs: number;
  readonly threads: number;
  readonly json: boolean;
  /** A folder in which to save each game. */
  readonly replays?: string;
  readonly onProgress: (played: number) => void;
  readonly print: (text: string) => void;
  readonly warn: (line: string) => void;
}

const POINTS = { win: 1, draw: 0.5, loss: 0 };

export async function runArena(command: ArenaCommand): Promise<void> {
  const { map, decide, seed, timeoutMs, replays, print } = command;
  if (decide && command.brains.length !== 2) throw new Error("--decide compares two brains.");
  if (decide && command.games % 2 === 1)
    throw new Error("--decide plays games in pairs, so --games must be even.");
  const settings = settingsOnMap({ ...command.choice, players: command.brains.length }, map);
  const brains = await Promise.all(command.brains.map((brain) => findBrain(brain, command)));
  // Drawn rather than counted up, so that runs with neighbouring seeds share no games.
  const random = seededRandom(seed);
  const seeds = Array.from({ length: command.games }, () => random.below(2 ** 31));
  const fixtures = seeds.map((_, game) => ({ game, seed: seeds[decide ? game >> 1 : game] }));

  const save = replays === undefined ? null : await openReplayFolder(replays, seed, command.games);
  const contest: Contest = {
    brains,
    settings,
    map,
    timeoutMs,
    replayNames: save && command.brains.map(nameInReplay),
  };

  const tallies = command.brains.map((name) => new BrainTotals(name));
  const test = decide ? new SequentialTest() : null;
  const script = new URL("arena-worker.js", command.dist);
  let games = 0;
  let pairPoints = 0;
  command.onProgress(games);
  for await (const { performances, replay } of onThreads<PlayedGame>(
    script,
    contest,
    fixtures,
    command.threads,
  )) {
    if (replay) await save?.(games, replay);
    performances.forEach((performance, index) => tallies[index]?.add(performance));
    command.onProgress(++games);
    pairPoints += POINTS[performances[0]?.verdict ?? "loss"];
    if (games % 2 === 1) continue;
    test?.add(pairPoints / 2);
    pairPoints = 0;
    if (test?.verdict) break;
  }
  command.onProgress(command.games);

  const { width, height, duration, speed, hunters } = settings;
  const field = map ? `${map.name} (${width}x${height})` : `${width}x${height}`;
  const chase = hunters > 0 ? ` with ${hunters} ${hunters === 1 ? "hunter" : "hunters"}` : "";
  const heading = `${games} ${games === 1 ? "game" : "games"} of ${duration} s at speed ${speed} on ${field}${chase}, seed ${seed}`;
  const parts = [heading, tableOf(games, tallies), ...(test ? [verdictLine(test, tallies)] : [])];
  print(command.json ? jsonOf(games, tallies, test) : parts.join("\n\n"));
  for (const line of faultLines(tallies)) command.warn(line);
}
