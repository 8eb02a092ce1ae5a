import type { Profile } from "@zmeika/protocol";
import { sql } from "kysely";
import { profileRead } from "../../platform/players/hooks.ts";
import {
  botsOf,
  isOwn,
  ownerNameOf,
  playerByKey,
  playerByName,
  rankOf,
  ratedPlayerOf,
} from "../../platform/players/player-rows.ts";
import type { PlayerRow } from "../../platform/players/tables.ts";
import { type Database, DAY_MS, isoTime } from "../../platform/store/tables.ts";

const CHARTED_GAMES = 100;
const BEST_SCORES = 5;
const SHOWN = { days: 730, rivals: 100 };
const ALL = { days: 1e9, rivals: 1e9 };

/** Returns null if nobody has that name. `keyId` is the public id of the player who asks. */
export async function profileOf(db: Database, name: string, keyId = ""): Promise<Profile | null> {
  const player = await playerByName(db, name);
  return player ? read(db, player, isOwn(player, await playerByKey(db, keyId)), SHOWN) : null;
}

export function wholeProfileOf(db: Database, player: PlayerRow): Promise<Profile> {
  return read(db, player, true, ALL);
}

async function read(
  db: Database,
  player: PlayerRow,
  seesPrivate: boolean,
  most: typeof SHOWN,
): Promise<Profile> {
  const best = await db
    .selectFrom("seats")
    .innerJoin("matches", "number", "match_number")
    .select(["score", "id", "finished_at"])
    .where("player", "=", player.id)
    .where("score", ">", 0)
    .$if(!seesPrivate, (query) => query.where("seats.private", "=", 0))
    .orderBy("score", "desc")
    .orderBy("match_number", "desc")
    .limit(BEST_SCORES)
    .execute();
  const mostMet = db
    .selectFrom("rivals")
    .select(["rival", "wins", "draws", "losses", sql<number>`wins + draws + losses`.as("games")])
    .where("player", "=", player.id)
    .orderBy("games", "desc")
    .limit(most.rivals);
  const rivals = await db
    .selectFrom(mostMet.as("met"))
    .leftJoin("players", "players.id", "met.rival")
    .select(["rival", "name", "met.wins", "draws", "losses"])
    .orderBy("met.games", "desc")
    .orderBy("rival")
    .execute();
  return {
    ...ratedPlayerOf(player),
    rank: await rankOf(db, player),
    owner: await ownerNameOf(db, player),
    bots: (await botsOf(db, player.id)).map(({ name }) => name),
    ratings: await ratingsOf(db, player.id, most.days),
    tournaments: [],
    bests: [],
    achievements: [],
    ...(await profileRead.collect(db, player.id, { seesPrivate, isWhole: most === ALL })),
    bestScores: best.map(({ score, id, finished_at }) => ({ score, match: id, at: isoTime(finished_at) })),
    rivals: rivals.map(({ rival, name, ...record }) => ({
      name: name ?? rival,
      serverBot: name === null,
      ...record,
    })),
  };
}

async function ratingsOf(db: Database, player: string, mostDays: number): Promise<Profile["ratings"]> {
  const games = await db
    .selectFrom("seats")
    .innerJoin("matches", "number", "match_number")
    .select(["finished_at", "rating", "rating_change"])
    .where("player", "=", player)
    .where("rating", "is not", null)
    .orderBy("match_number", "desc")
    .limit(CHARTED_GAMES)
    .execute();
  const days = await db
    .selectFrom("rating_days")
    .select(["day", "rating"])
    .where("player", "=", player)
    .where("day", "<", Math.floor((games.at(-1)?.finished_at ?? 0) / DAY_MS))
    .orderBy("day", "desc")
    .limit(mostDays)
    .execute();
  // The chart starts at the rating that the player had before their first game.
  const first = days.length === 0 ? games.slice(-1) : [];
  const start = first.map((game) => ({ ...game, rating: (game.rating ?? 0) - (game.rating_change ?? 0) }));
  return [
    ...[...games, ...start].map(({ finished_at, rating }) => ({
      at: isoTime(finished_at),
      rating: rating ?? 0,
    })),
    ...days.map(({ day, rating }) => ({ at: isoTime((day + 1) * DAY_MS - 1), rating })),
  ].reverse();
}
