import { type Act, isSanction, MOST_SHOWN, type Overview, type SaidLine } from "@zmeika/protocol";
import { keysOf } from "../../platform/players/name-keys.ts";
import { publicIdAndName } from "../../platform/players/player-rows.ts";
import type { ActRow } from "../../platform/players/tables.ts";
import { type Database, findEach, isoTime } from "../../platform/store/tables.ts";
import { searchFor } from "./search.ts";

const MOST_FOUND = 10;

/**
 * `search` is a part of a name or of an address, or a match's link. Any name that a player has or had finds all their
 * reports and acts. The texts are compared here, because SQLite knows only the case of Latin letters.
 */
export async function moderationLists(
  db: Database,
  search: string,
  now: number,
): Promise<Pick<Overview, "reports" | "acts" | "found">> {
  const reports = await db
    .selectFrom("reports")
    .leftJoin("players", "players.id", "reports.player")
    .select(["reports.id", "player", "address", "reports.name", "players.name as claimed", "key_id"])
    .orderBy("reports.created_at", "desc")
    .$if(search === "", (query) => query.limit(MOST_SHOWN))
    .execute();
  const acts = await db
    .selectFrom("acts")
    .leftJoin("players", "players.id", "acts.player")
    .selectAll("acts")
    .select("players.name as claimed")
    .orderBy((eb) => eb("ends_at", ">", now), "desc")
    .orderBy("acts.created_at", "desc")
    .$if(search === "", (query) => query.limit(MOST_SHOWN))
    .execute();
  const fits = searchFor(search);
  const players = new Set([
    ...reports.filter(({ name, claimed }) => fits(name, claimed)).map(({ player }) => player),
    ...acts
      .filter(({ name, new_name, claimed }) => fits(name, new_name, claimed))
      .map(({ player }) => player),
  ]);
  const isFound = ({ player, address }: Pick<ActRow, "player" | "address">): boolean =>
    fits(address) || (player !== null && players.has(player));
  // A guest has no row of their own, so their present name is the last one that the operator gave them.
  const given = new Map(
    acts
      .filter(({ new_name, ends_at }) => new_name && ends_at > now)
      .map((act) => [act.player, act.new_name] as const)
      .reverse(),
  );
  const shown = reports.filter(isFound).slice(0, MOST_SHOWN);
  const rows = await findEach(
    db,
    "reports",
    shown.map(({ id }) => ({ id })),
  );
  return {
    found: await find(db, search),
    reports: shown.flatMap(({ id, player, key_id, name, claimed, address }) =>
      rows
        .filter((row) => row.id === id)
        .map(({ created_at, room, reporter_name, chat }) => ({
          id,
          at: isoTime(created_at),
          room,
          player: key_id ?? player,
          name,
          ...presentNameOf(claimed ?? given.get(player), name),
          address,
          reporter: reporter_name,
          chat: JSON.parse(chat) as SaidLine[],
        })),
    ),
    acts: acts
      .filter(isFound)
      .slice(0, MOST_SHOWN)
      .map((act) => actOf(act, act.claimed ?? given.get(act.player))),
  };
}

/** Finds the named players whose names begin with the search. For a match's link, it finds that match's players. */
async function find(db: Database, search: string): Promise<Overview["found"]> {
  const [matchId] = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/.exec(search) ?? [];
  if (matchId) {
    return db
      .selectFrom("matches")
      .innerJoin("seats", "match_number", "number")
      .leftJoin("players", "players.id", "seats.player")
      .select(publicIdAndName("seats.player", "seats.name"))
      .where("seats.player", "is not", null)
      .where("matches.id", "=", matchId)
      .where("kind", "!=", "server-bot")
      .orderBy("seat")
      .execute();
  }
  const { case_key } = keysOf(search);
  const named = db.selectFrom("players").selectAll().orderBy("case_key").limit(MOST_FOUND);
  const rows = case_key === "" ? [] : await named.where("case_key", ">=", case_key).execute();
  return rows
    .filter((row) => row.case_key.startsWith(case_key))
    .map(({ id, key_id, name }) => ({ player: key_id ?? id, name }));
}

function presentNameOf(present: string | undefined, shown: string): Pick<Act, "presentName"> {
  return present === undefined || present === shown ? {} : { presentName: present };
}

function actOf({ id, kind, name, address, reason, ...row }: ActRow, present: string | undefined): Act {
  return {
    id,
    at: isoTime(row.created_at),
    kind,
    name,
    ...presentNameOf(present, row.new_name || name),
    address,
    newName: row.new_name,
    reason,
    until: !isSanction(kind) || row.lifted ? null : isoTime(row.ends_at),
    liftedAt: row.lifted ? isoTime(row.ends_at) : null,
  };
}
