import { type Settings, storedSettings } from "@zmeika/rules";
import { lockPlayerRows } from "../../platform/players/player-rows.ts";
import type { SeatRow } from "../../platform/records/tables.ts";
import { type Database, deleteRows, findRow, updateRows, write } from "../../platform/store/tables.ts";
import { candidatesOf } from "./candidates.ts";
import { keepBests } from "./keep-bests.ts";

/** The migration sets this counter to the number of the last match that was stored without its records. */
const BACKLOG = { name: "records backlog" };
/** The batch is small, so that a result which waits for one of its players is hardly delayed. */
const MATCHES_AT_ONCE = 100;

/** Counts some of the matches that an earlier release stored, newest first. Returns whether more are left. */
export async function countBacklog(database: Database): Promise<boolean> {
  const last = (await findRow(database, "counters", BACKLOG))?.value;
  if (last === undefined) return false;
  const matches = await database
    .selectFrom("matches")
    .selectAll()
    .where("number", "<=", last)
    .orderBy("number", "desc")
    .limit(MATCHES_AT_ONCE)
    .execute();
  const first = matches.at(-1)?.number ?? 0;
  const seen = await seatsBetween(database, first, last);
  const subjects = (areNamed: boolean): string[] => [
    ...new Set(
      seen.flatMap(({ player, kind, bot }) =>
        player !== null && kind !== "server-bot" && (bot !== null) === areNamed ? player : [],
      ),
    ),
  ];
  return write(database, [BACKLOG.name, ...subjects(false)], async (db) => {
    await lockPlayerRows(db, subjects(true));
    const seats = await seatsBetween(db, first, last);
    // Another process has counted these matches, or a guest has claimed a name that is not locked.
    const isStale =
      (await findRow(db, "counters", BACKLOG))?.value !== last ||
      seats.some(({ player }, index) => player !== seen[index]?.player);
    if (isStale) return true;
    const judged = matches.toReversed().map((match) => ({
      ...match,
      settings: storedSettings(JSON.parse(match.settings) as Settings),
      finishedAt: match.finished_at,
      seats: seats
        .filter(({ match_number }) => match_number === match.number)
        // Addresses are not stored, so nobody is known to be a stranger.
        .map((row) => ({ row, isNamedBot: row.bot === 1, isAgainstStrangers: false })),
    }));
    await keepBests(db, candidatesOf(judged));
    const hasMore = matches.length === MATCHES_AT_ONCE;
    await (hasMore
      ? updateRows(db, "counters", BACKLOG, { value: first - 1 })
      : deleteRows(db, "counters", BACKLOG));
    return hasMore;
  });
}

/** `bot` is null unless the player has a claimed name. */
function seatsBetween(
  db: Database,
  first: number,
  last: number,
): Promise<(SeatRow & { bot: number | null })[]> {
  return db
    .selectFrom("seats")
    .leftJoin("players", "players.id", "seats.player")
    .selectAll("seats")
    .select("players.bot")
    .where("match_number", ">=", first)
    .where("match_number", "<=", last)
    .orderBy("match_number")
    .orderBy("seat")
    .execute();
}
