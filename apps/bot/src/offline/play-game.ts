import { OfflineMatch } from "@zmeika/brains";
import { createMatch, type GameMap, seededPlacer, type Settings } from "@zmeika/rules";
import type { BrainSource } from "../drivers/create-driver.ts";
import { disguised } from "../drivers/disguised.ts";
import type { Driver } from "../drivers/driver.ts";
import { notesText } from "../records/journal.ts";
import type { ReplayTexts } from "../records/replay-files.ts";
import { type Performance, Player, type PlayTerms } from "./player.ts";
import { RaceMeter } from "./race-meter.ts";

export interface NamedSource {
  readonly name: string;
  /** The source is null for a brain that does not start. Such a brain is in no line-up. */
  readonly source: BrainSource | null;
}

/** All the games of a run share these settings. */
export interface RunSettings extends PlayTerms {
  readonly brains: readonly NamedSource[];
  /** Each line-up sets its own number of players. */
  readonly settings: Settings;
  readonly map: GameMap | null;
  readonly keepsReplays: boolean;
}

export interface LineUp {
  /** Each seat has the index of a brain in the run's list. */
  readonly brains: readonly number[];
  readonly seed: number;
}

export interface PlayedGame {
  /** The performances are ordered by seat. */
  readonly performances: readonly Performance[];
  readonly leadChanges: number;
  readonly texts: ReplayTexts | null;
}

/** Plays one match as fast as the brains answer. */
export async function playGame(
  drivers: readonly (Driver | null)[],
  run: RunSettings,
  lineUp: LineUp,
): Promise<PlayedGame> {
  const { settings, map, brains, keepsReplays } = run;
  const offline = new OfflineMatch(
    createMatch({ ...settings, players: lineUp.brains.length }, map),
    seededPlacer(lineUp.seed),
  );
  const players = lineUp.brains.map((brain, seat) => {
    const driver = drivers[brain];
    const source = brains[brain]?.source;
    if (!driver || !source) throw new Error(`Brain ${brain} cannot play`);
    const seed = lineUp.seed ^ (seat + 1);
    // A module uses the seed in its notes as it is, and a program's driver disguises it.
    return new Player(driver, source, run, seat, source.kind === "module" ? disguised(seed) : seed);
  });
  await Promise.all(players.map((player) => player.start(offline.match)));

  const races = new RaceMeter(offline.match);
  const leaders: number[] = [];
  while (!offline.match.outcome) {
    const before = offline.match;
    const tick = offline.step(await Promise.all(players.map((player) => player.move(before))));
    for (const player of players) player.follow(before, tick);
    races.follow(before, tick);
    const [first, second] = tick.match.snakes.toSorted((a, b) => b.score - a.score);
    if (first && second && first.score > second.score && first.seat !== leaders.at(-1))
      leaders.push(first.seat);
  }

  const performances = await Promise.all(
    players.map((player, seat) => player.finish(offline.match, races.countsOf(seat))),
  );
  const replay = keepsReplays && offline.replay(lineUp.brains.map((brain) => brains[brain]?.name ?? ""));
  return {
    performances,
    leadChanges: Math.max(0, leaders.length - 1),
    texts: replay
      ? {
          replay,
          notes: notesText(
            replay,
            players.map(({ journal }, seat) => journal.notesFor(seat)),
          ),
        }
      : null,
  };
}
