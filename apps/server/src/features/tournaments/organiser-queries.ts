import { randomInt } from "node:crypto";
import { refusalFor, type TournamentTerms } from "@zmeika/protocol";
import { playerByKey } from "../../platform/players/player-rows.ts";
import { serverBot } from "../../platform/players/player.ts";
import { KEPT_MS } from "../../platform/records/expire.ts";
import { write } from "../../platform/store/open.ts";
import type { Database } from "../../platform/store/tables.ts";
import { addEntrant, removeEntrant } from "./entry-queries.ts";
import type { TournamentRow } from "./tables.ts";
import { bumpVersion, entrantsOf, isIn, readTournament, tournamentRow } from "./tournament-rows.ts";
import { mayRepeat } from "./view-queries.ts";

const MOST_UNFINISHED = 5;

export interface NewTournament {
  readonly id: string;
  readonly name: string;
  readonly terms: TournamentTerms;
  readonly listed: boolean;
  readonly startsAt: number | null;
  /** Whose limits its games count against. */
  readonly address: string;
}

export type Order =
  | { readonly kind: "start" | "pause" | "resume" | "finish" | "delete" }
  | { readonly kind: "addBot"; readonly level: string }
  | { readonly kind: "remove"; readonly entrant: string }
  | { readonly kind: "repeat"; readonly game: string };

export function createTournament(
  database: Database,
  keyId: string,
  wish: NewTournament,
  now: number,
): Promise<void> {
  return write(database, async (db) => {
    const organiser = await playerByKey(db, keyId);
    if (!organiser) throw refusalFor("nameNeededToOrganise");
    const unfinished = db
      .selectFrom("tournaments")
      .select("id")
      .where("organiser", "=", organiser.id)
      .where("phase", "!=", "finished");
    if ((await unfinished.execute()).length >= MOST_UNFINISHED)
      throw refusalFor("tooManyUnfinishedTournaments");
    const row: TournamentRow = {
      id: wish.id,
      created_at: now,
      organiser: organiser.id,
      address: wish.address,
      name: wish.name,
      terms: JSON.stringify(wish.terms),
      listed: Number(wish.listed),
      starts_at: wish.startsAt,
      phase: "open",
      round: 0,
      paused: 0,
      settled_at: now,
      version: 0,
      driver: "",
      driven_until: 0,
    };
    await db.insertInto("tournaments").values(row).execute();
  });
}

export function organise(
  database: Database,
  id: string,
  keyId: string,
  order: Order,
  now: number,
): Promise<void> {
  return write(database, async (db) => {
    const row = await tournamentRow(db, id);
    if (!row) throw refusalFor("tournamentGone");
    if ((await playerByKey(db, keyId))?.id !== row.organiser) throw refusalFor("notOrganiser");
    await carryOut(db, row, order, now);
  });
}

function carryOut(db: Database, row: TournamentRow, order: Order, now: number): Promise<void> {
  const { id, phase } = row;
  if (order.kind === "start") return phase === "open" ? start(db, id, now) : Promise.resolve();
  if (order.kind === "addBot") return addEntrant(db, row, serverBot(order.level));
  if (order.kind === "remove") return removeEntrant(db, row, order.entrant);
  // A tournament that has begun belongs to its entrants too.
  if (order.kind === "delete" && phase !== "open") throw refusalFor("tournamentStarted");
  if (order.kind === "delete") return drop(db, id);

  if (phase !== "running") throw refusalFor("tournamentNotRunning");
  if (order.kind === "repeat") return playAgain(db, id, order.game, now);
  if (order.kind === "finish") return finish(db, id);
  return bumpVersion(db, id, { paused: Number(order.kind === "pause"), settled_at: now });
}

/** For the operator. */
export function deleteTournament(database: Database, id: string): Promise<void> {
  return write(database, (db) => drop(db, id));
}

/** The entrants' numbers are drawn by lot, and with them the pairings and the byes. */
export async function start(db: Database, id: string, now: number): Promise<void> {
  const waiting = (await entrantsOf(db, id)).filter(isIn);
  if (waiting.length < 2) throw refusalFor("tooFewEntrants");
  await db
    .deleteFrom("entrants")
    .where("tournament", "=", id)
    .where("removed_after", "is not", null)
    .execute();
  for (let number = 0; waiting.length > 0; number++)
    for (const drawn of waiting.splice(randomInt(waiting.length), 1))
      await db
        .updateTable("entrants")
        .set({ number })
        .where("tournament", "=", id)
        .where("id", "=", drawn.id)
        .execute();
  await bumpVersion(db, id, { phase: "running", starts_at: null, settled_at: now });
}

/** Games that are still being played do not count, and whoever has played none gets no place. */
export async function finish(db: Database, id: string): Promise<void> {
  await db.deleteFrom("tournament_games").where("tournament", "=", id).where("scores", "is", null).execute();
  await bumpVersion(db, id, { phase: "finished", paused: 0, address: "", driver: "" });
  const standings = (await readTournament(db, id))?.schedule.standings ?? [];
  for (const { entrant, place } of standings.filter(({ games }) => games > 0))
    await db
      .updateTable("entrants")
      .set({ place })
      .where("tournament", "=", id)
      .where("number", "=", entrant)
      .execute();
}

async function playAgain(db: Database, id: string, gameId: string, now: number): Promise<void> {
  const stored = await readTournament(db, id);
  const game = stored?.schedule.played.find((each) => each.id === gameId);
  if (!stored || !game || !mayRepeat(game, stored)) throw refusalFor("gameCannotBeRepeated");
  await release(db, game.match);
  await db.deleteFrom("tournament_games").where("tournament", "=", id).where("id", "=", gameId).execute();
  await bumpVersion(db, id, { settled_at: now });
}

async function drop(db: Database, id: string): Promise<void> {
  const games = await db
    .selectFrom("tournament_games")
    .select("match_id")
    .where("tournament", "=", id)
    .execute();
  for (const { match_id } of games) await release(db, match_id);
  await db.deleteFrom("tournaments").where("id", "=", id).execute();
}

/** From now on it expires as any other does. */
async function release(db: Database, match: string | null): Promise<void> {
  const named = db
    .selectFrom("seats")
    .innerJoin("players", "players.id", "seats.player")
    .select("match_number");
  await db
    .updateTable("matches")
    .set((eb) => ({ expires_at: eb("finished_at", "+", KEPT_MS) }))
    .where("id", "=", match)
    .where((eb) => eb.not(eb.exists(named.where("match_number", "=", eb.ref("matches.number")))))
    .execute();
}
