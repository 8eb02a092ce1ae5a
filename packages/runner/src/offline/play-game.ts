import { OfflineMatch } from "@zmeika/brains";
import { createMatch, type GameMap, seededPlacer, type Settings, type Tick } from "@zmeika/rules";
import { disguised } from "../drivers/disguised.ts";
import { type Journal, notesText } from "../records/journal.ts";
import { type Contender, type Performance, Player } from "./player.ts";
import { RaceMeter } from "./race-meter.ts";

/** All the games of a run share these rules. */
export interface GameRules {
  /** Each line-up sets its own number of players. */
  readonly settings: Settings;
  readonly map: GameMap | null;
  readonly timeoutMs: number;
  readonly keepsReplays: boolean;
}

/** These are the texts of a game's two files. */
export interface ReplayTexts {
  readonly replay: string;
  readonly notes: string;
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

/** A Watcher sees each tick as it is played. The game waits for it, and ends with its rejection. */
export type Watcher = (tick: Tick, journals: readonly Journal[]) => Promise<void>;

export function seatSeed({ showsSeed }: Contender, gameSeed: number, seat: number): number {
  const seed = gameSeed ^ (seat + 1);
  return showsSeed ? disguised(seed) : seed;
}

/** Plays one match as fast as the brains answer. */
export async function playGame(
  brains: readonly (Contender | null)[],
  { settings, map, timeoutMs, keepsReplays }: GameRules,
  lineUp: LineUp,
  watch?: Watcher,
): Promise<PlayedGame> {
  const offline = new OfflineMatch(
    createMatch({ ...settings, players: lineUp.brains.length }, map),
    seededPlacer(lineUp.seed),
  );
  const players = lineUp.brains.map((brain, seat) => {
    const contender = brains[brain];
    if (!contender) throw new Error(`Brain ${brain} cannot play`);
    return new Player(contender, timeoutMs, seat, seatSeed(contender, lineUp.seed, seat));
  });
  await Promise.all(players.map((player) => player.start(offline.match)));

  const races = new RaceMeter(offline.match);
  const leaders: number[] = [];
  while (!offline.match.outcome) {
    const before = offline.match;
    const tick = offline.step(await Promise.all(players.map((player) => player.move(before))));
    for (const player of players) player.follow(before, tick);
    races.follow(before, tick);
    if (watch)
      await watch(
        tick,
        players.map(({ journal }) => journal),
      );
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
