import { gunzipSync } from "node:zlib";
import { isProvisional } from "@zmeika/competition/ratings";
import type { MatchPage, StoredMatch, StoredStanding } from "@zmeika/protocol";
import { type Replay, type Settings, storedSettings } from "@zmeika/rules";
import { Hook } from "../operations/hook.ts";
import { isOwn, playerByKey, playerByName } from "../players/player-rows.ts";
import { type Database, isoTime } from "../store/tables.ts";
import type { MatchRow } from "./tables.ts";

const PAGE = 20;

/** A feature adds its fields to the matches that are being read. It returns them by the match's id. */
export const matchesRead = new Hook<
  [db: Database, ids: readonly string[]],
  Record<string, Partial<StoredMatch>>
>();

export interface HistoryQuery {
  /** Without a name, the query is for the asker's own matches. */
  readonly name: string | undefined;
  /** This is the asker's public id. */
  readonly keyId: string | undefined;
  readonly before: number | undefined;
}

/** Reads the `file` of a row of `replays`. Its players have no names. */
export function storedReplay(file: Buffer): Replay {
  return JSON.parse(gunzipSync(file).toString()) as Replay;
}

/** Returns one page of a player's matches, or null if nobody has that name. */
export async function historyOf(
  db: Database,
  { name, keyId = "", before }: HistoryQuery,
): Promise<MatchPage | null> {
  const asker = await playerByKey(db, keyId);
  const player = name === undefined ? asker : await playerByName(db, name);
  if (name !== undefined && !player) return null;
  const seats = await db
    .selectFrom("seats")
    .select("match_number")
    .distinct()
    .where("player", "=", player?.id ?? keyId)
    .$if(player !== undefined && !isOwn(player, asker), (query) => query.where("private", "=", 0))
    .$if(before !== undefined, (query) => query.where("match_number", "<", before ?? 0))
    .orderBy("match_number", "desc")
    .limit(PAGE + 1)
    .execute();
  const numbers = seats.slice(0, PAGE).map(({ match_number }) => match_number);
  if (numbers.length === 0) return { matches: [], next: null };
  const rows = await db
    .selectFrom("matches")
    .selectAll()
    .where("number", "in", numbers)
    .orderBy("number", "desc")
    .execute();
  return {
    matches: await withStandings(db, rows, asker?.id ?? keyId),
    next: seats.length > PAGE ? String(numbers.at(-1)) : null,
  };
}

export async function withStandings(
  db: Database,
  rows: readonly MatchRow[],
  asker: string,
): Promise<StoredMatch[]> {
  const numbers = rows.map(({ number }) => number);
  const seats = await db
    .selectFrom("seats")
    .leftJoin("players", "players.id", "seats.player")
    .selectAll("seats")
    .select(["players.name as claimed_name", "sigma"])
    .where("match_number", "in", numbers)
    .orderBy("place")
    .orderBy("seat")
    .execute();
  const standingOf = (row: (typeof seats)[number]): StoredStanding => ({
    seat: row.seat,
    name: row.claimed_name ?? row.name,
    unnamed: row.unnamed === 1,
    claimed: row.claimed_name !== null,
    bot: row.kind !== "person",
    level: row.kind === "server-bot" ? row.player : null,
    own: row.player === asker,
    place: row.place,
    score: row.score,
    apples: row.apples,
    crashes: row.crashes,
    left: row.has_left === 1,
    won: row.won === 1,
    rating: row.rating,
    change: row.rating_change,
    provisional: row.sigma !== null && isProvisional({ sigma: row.sigma }),
  });
  const added = await matchesRead.call(
    db,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => ({
    id: row.id,
    finishedAt: isoTime(row.finished_at),
    expiresAt: row.expires_at === null ? null : isoTime(row.expires_at),
    rated: row.rated === 1,
    private: row.private === 1,
    reason: row.reason,
    settings: storedSettings(JSON.parse(row.settings) as Settings),
    map: row.map,
    standings: seats.filter(({ match_number }) => match_number === row.number).map(standingOf),
    ...added.reduce<Partial<StoredMatch>>((all, each) => ({ ...all, ...each[row.id] }), {}),
  }));
}
