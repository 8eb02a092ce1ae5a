import { join } from "node:path";
import { seededRandom, SETTINGS } from "@zmeika/rules";
import { findBrain } from "../brains/find-brain.ts";
import { nameBrains, splitName } from "../brains/names.ts";
import { tryBrain } from "../brains/try-brain.ts";
import { prepareFolder, saveReplay } from "../records/replay-files.ts";
import { BrainTotals } from "./brain-totals.ts";
import { faultLines, slownessLines } from "../offline/fault-lines.ts";
import { describeTerms, type OfflineCommand, poolFor, termsOf } from "../offline/offline-command.ts";
import type { LineUp, PlayedGame } from "../offline/play-game.ts";
import { inOrder } from "../offline/pool.ts";
import { jsonOf, tableOf, verdictLine } from "./report.ts";
import { SequentialTest } from "./sequential-test.ts";

export interface ArenaCommand extends OfflineCommand {
  readonly games: number;
  /** Play only this game of the run, counted from 1. */
  readonly game?: number | undefined;
  /** Play two brains in pairs of games, and stop as soon as it is clear which is stronger. */
  readonly decide: boolean;
}

const POINTS = { win: 1, draw: 0.5, loss: 0 };
const MOST_BRAINS = SETTINGS.players.max;

export async function runArena(command: ArenaCommand): Promise<void> {
  checkCounts(command);
  const { replays, signal } = command;
  const { settings, firstView } = termsOf(command, command.brains.length);
  const brains = await Promise.all(
    nameBrains(command.brains).map(async ({ brain, name }) => ({
      name,
      source: await tryBrain(brain, findBrain(brain, command), firstView),
    })),
  );
  const games = gamesOf(command);
  if (replays !== undefined)
    await prepareFolder(
      replays,
      games.map(({ file }) => file),
    );

  const { map, timeoutMs } = command;
  const pool = poolFor(command, {
    brains,
    settings,
    map,
    timeoutMs,
    keepsReplays: replays !== undefined,
    echoes: true,
  });
  const tallies = brains.map(({ name }) => new BrainTotals(name));
  const test = command.decide && command.game === undefined ? new SequentialTest() : null;
  let played = 0;
  let pairPoints = 0;
  command.progress.show(0, games.length);
  for await (const { performances, texts } of inOrder<PlayedGame>(pool, games)) {
    const { file = "", brains: seated = [] } = games[played] ?? {};
    if (texts && replays !== undefined) await saveReplay(join(replays, file), texts);
    performances.forEach((performance, seat) => tallies[seated[seat] ?? 0]?.add(performance));
    command.progress.show(++played, games.length);
    pairPoints += POINTS[performances[seated.indexOf(0)]?.verdict ?? "loss"];
    if (played % 2 === 1) continue;
    test?.add(pairPoints / 2);
    pairPoints = 0;
    if (test?.verdict) break;
  }
  command.progress.clear();

  const count =
    command.game === undefined ? `${played} ${played === 1 ? "game" : "games"}` : `Game ${command.game}`;
  const parts = [
    `${count} of ${describeTerms(settings, command)}`,
    ...(played > 0 ? [tableOf(played, tallies), ...slownessLines(tallies, settings)] : []),
    ...(test ? [verdictLine(test, tallies)] : []),
  ];
  const typedNames = command.brains.map(splitName).map(({ name, brain }) => name ?? brain);
  command.print(command.json ? jsonOf(played, typedNames, tallies, test) : parts.join("\n\n"));
  for (const { name, faults } of tallies)
    for (const line of faultLines(name, faults.kinds)) command.warn(line);
  if (signal.aborted) command.warn(`Stopped after ${played} of ${games.length} games.`);
}

function checkCounts({ brains, decide, games, game = 1 }: ArenaCommand): void {
  if (brains.length > MOST_BRAINS)
    throw new Error(
      `The arena seats at most ${MOST_BRAINS} brains, and these are ${brains.length}. For more, use zmeika tournament.`,
    );
  if (decide && brains.length !== 2) throw new Error("--decide compares two brains.");
  if (decide && games % 2 === 1) throw new Error("--decide plays games in pairs, so --games must be even.");
  if (game > games) throw new Error(`A run of ${games} games has no game ${game}.`);
}

/** Each game moves every brain one seat on. */
function gamesOf({
  brains: { length },
  games,
  game: only,
  decide,
  seed,
}: ArenaCommand): (LineUp & { readonly file: string })[] {
  // Drawn rather than counted up, so that runs with neighbouring seeds share no games.
  const random = seededRandom(seed);
  const seeds = Array.from({ length: games }, () => random.below(2 ** 31));
  return (only === undefined ? [...seeds.keys()] : [only - 1]).map((game) => ({
    brains: Array.from({ length }, (_, seat) => (seat + length - (game % length)) % length),
    seed: seeds[decide ? game >> 1 : game] ?? 0,
    file: `seed-${seed}-game-${String(game + 1).padStart(String(games).length, "0")}.zmeika`,
  }));
}
