import { pointsIn, type Report, type ReportedGame } from "@zmeika/competition";
import { csvOf } from "@zmeika/competition/csv";
import { rounded, standingRows } from "./standings-text.ts";
import type { Tournament } from "./tournament.ts";

export function standingsCsv(report: Report): string {
  return csvOf(
    standingRows(report).map(({ share, interval: [low, high], problem, ...row }) => ({
      ...row,
      share: rounded(share),
      share_low: rounded(low),
      share_high: rounded(high),
      error: problem,
    })),
  );
}

/** A row for each seat of each game. */
export function gamesCsv(report: Report, tournament: Tournament): string {
  return csvOf(
    report.games
      .map((game) => gameExport(game, report, tournament))
      .flatMap(({ game, stage, round, seed, players }) =>
        players.map(({ forfeit, ...player }) => ({
          game,
          stage,
          round,
          seed,
          ...player,
          forfeit: Number(forfeit),
        })),
      ),
  );
}

interface GameExport {
  readonly game: number;
  readonly stage: string;
  readonly round: number;
  readonly seed: number;
  readonly replay: string | null;
  readonly players: readonly (Readonly<Record<string, string | number | boolean | null>> & {
    readonly forfeit: boolean;
  })[];
}

export function gameExport(game: ReportedGame, { entrants }: Report, tournament: Tournament): GameExport {
  const { number, stage, round, file } = game;
  const [{ seed }, points] = [tournament.lineUpOf(game), pointsIn(game.scores)];
  const players = game.entrants.map((entrant, index) => {
    const result = tournament.resultOf(game)?.seats[index];
    return {
      seat: index + 1,
      name: entrants[entrant]?.name ?? "",
      points: rounded(points[index] ?? 0),
      score: result?.score ?? null,
      apples: result?.apples ?? 0,
      crashes: result?.crashes.length ?? 0,
      faults: result?.faults.reduce((sum, { count }) => sum + count, 0) ?? 1,
      forfeit: !result,
    };
  });
  return { game: number, stage, round, seed, replay: file && `${file}.zmeika`, players };
}
