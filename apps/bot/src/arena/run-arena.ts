import { type GameMap, seededRandom, type SettingsChoice, settingsOnMap } from "@zmeika/rules";
import { type BrainOptions, findBrain } from "../drivers/find-brain.ts";
import { BrainTotals } from "./brain-totals.ts";
import { playOnThreads } from "./pool.ts";
import { nameInReplay, openReplayFolder } from "./replay-folder.ts";
import { faultLines, jsonOf, tableOf } from "./report.ts";

export interface ArenaCommand extends BrainOptions {
  readonly brains: readonly string[];
  readonly choice: SettingsChoice;
  readonly map: GameMap | null;
  readonly games: number;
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

export async function runArena(command: ArenaCommand): Promise<void> {
  const { map, games, seed, timeoutMs, replays, print } = command;
  const settings = settingsOnMap({ ...command.choice, players: command.brains.length }, map);
  const brains = await Promise.all(command.brains.map((brain) => findBrain(brain, command)));
  // Drawn rather than counted up, so that runs with neighbouring seeds share no games.
  const random = seededRandom(seed);
  const fixtures = Array.from({ length: games }, (_, game) => ({ game, seed: random.below(2 ** 31) }));

  const save = replays === undefined ? null : await openReplayFolder(replays, seed, games);
  const contest = { brains, settings, map, timeoutMs, replayNames: save && command.brains.map(nameInReplay) };

  const tallies = command.brains.map((name) => new BrainTotals(name));
  let played = 0;
  command.onProgress(played);
  await playOnThreads(contest, fixtures, command, async ({ performances, replay }, { game }) => {
    if (replay) await save?.(game, replay);
    performances.forEach((performance, index) => tallies[index]?.add(performance));
    command.onProgress(++played);
  });

  const { width, height, duration, speed, hunters } = settings;
  const field = map ? `${map.name} (${width}x${height})` : `${width}x${height}`;
  const chase = hunters > 0 ? ` with ${hunters} ${hunters === 1 ? "hunter" : "hunters"}` : "";
  const heading = `${games} ${games === 1 ? "game" : "games"} of ${duration} s at speed ${speed} on ${field}${chase}, seed ${seed}`;
  print(command.json ? jsonOf(games, tallies) : `${heading}\n\n${tableOf(games, tallies)}`);
  for (const line of faultLines(tallies)) command.warn(line);
}
