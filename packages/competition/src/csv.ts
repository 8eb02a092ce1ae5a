import { stringify } from "csv-stringify/sync";
import type { SeatResult } from "./scoring.ts";
import type { Standing } from "./standings.ts";
import { tieBreakText } from "./tie-breaks.ts";

// Offline and live tournaments know different details. A file has only the columns that its rows have.
const STANDINGS_COLUMNS =
  "place name points games wins draws faults byes share share_low share_high error tie_break apples_per_minute path_ratio crashes status";
const GAMES_COLUMNS =
  "game stage round seed seat name points score apples crashes faults forfeit match correction";

export function standingsCsv(rows: readonly (Omit<Standing, "share"> & { readonly name: string })[]): string {
  return csvOf(
    STANDINGS_COLUMNS,
    rows.map((row) => ({
      ...row,
      tie_break: row.tieBreaks.map(tieBreakText).join("; "),
      apples_per_minute: row.applesPerMinute,
      path_ratio: row.pathRatio,
    })),
  );
}

/** The file has a row for each seat of each game. */
export function gamesCsv(
  games: readonly {
    readonly game: number;
    readonly round: number;
    readonly players: readonly SeatResult[];
  }[],
): string {
  const rows = games.flatMap(({ players, ...game }) =>
    players.map((player) => ({ ...game, ...player, forfeit: Number(player.forfeit) })),
  );
  return csvOf(GAMES_COLUMNS, rows);
}

/** The byte order mark makes Excel read UTF-8. Names are escaped, so that a spreadsheet cannot run one as a formula. */
function csvOf(columns: string, rows: readonly object[]): string {
  const [first] = rows;
  return stringify([...rows], {
    columns: first && columns.split(" ").filter((column) => column in first),
    header: true,
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: "windows",
  });
}
