import { setImmediate } from "node:timers/promises";
import { type Measure, measureOf, pathMeter, type Trip } from "@zmeika/competition";
import { type Replay, ReplayError, ReplayIndex } from "@zmeika/rules";
import { storedReplay } from "../../platform/records/stored-matches.ts";
import { type Database, updateRows, write } from "../../platform/store/tables.ts";
import { bumpVersion, lockTournament } from "./tournament-rows.ts";

/** One call measures at most a round of the largest tournament. */
const GAMES_AT_ONCE = 32;
/** Other queries get a turn after a replay has been played for this long. */
const SLICE_MS = 4;

/**
 * Measures the finished games that have no measures yet. The replays are played outside a transaction, because a long
 * one takes seconds.
 */
export async function measureGames(database: Database, id: string): Promise<void> {
  const games = await database
    .selectFrom("tournament_games")
    .innerJoin("matches", "matches.id", "match_id")
    .innerJoin("replays", "match_number", "matches.number")
    .select(["match_id", "file"])
    .where("tournament", "=", id)
    .where("scores", "is not", null)
    .where("measures", "is", null)
    .limit(GAMES_AT_ONCE)
    .execute();
  if (games.length === 0) return;
  const measured: { match_id: string | null; measures: string }[] = [];
  for (const { match_id, file } of games)
    measured.push({ match_id, measures: JSON.stringify(await measuresIn(storedReplay(file))) });
  await write(database, [], async (db) => {
    await lockTournament(db, id);
    for (const { match_id, measures } of measured)
      await updateRows(db, "tournament_games", { match_id }, { measures });
    await bumpVersion(db, id);
  });
}

/** A damaged replay has no measures, and must not stop its tournament. */
async function measuresIn(replay: Replay): Promise<Measure[]> {
  try {
    const index = new ReplayIndex(replay, () => true);
    const seats = replay.players.map((_, seat) => ({ meter: pathMeter(seat), trips: [] as Trip[] }));
    let match = index.at(0);
    for (let pauseAt = 0; !match.outcome && match.tick < index.lastTick;) {
      if (performance.now() > pauseAt) pauseAt = (await setImmediate(SLICE_MS)) + performance.now();
      const before = match;
      match = index.after(before);
      for (const { meter, trips } of seats) {
        const trip = meter(before, match);
        if (trip) trips.push(trip);
      }
    }
    return seats.map(({ trips }, seat) => measureOf(match, seat, trips));
  } catch (error) {
    if (error instanceof ReplayError) return [];
    throw error;
  }
}
