import { randomInt } from "node:crypto";
import { EDITION } from "@zmeika/competition";
import { refusalFor, type TournamentOrder, type TournamentTerms } from "@zmeika/protocol";
import { lockPlayer, playerByKey } from "../../platform/players/player-rows.ts";
import { serverBot } from "../../platform/players/player.ts";
import { KEPT_MS } from "../../platform/records/expire.ts";
import { type Database, deleteRows, findRows, write } from "../../platform/store/tables.ts";
import { correctResult, type CorrectionRequest } from "./correct-result.ts";
import { addEntrant, removeEntrant } from "./entry-queries.ts";
import type { TournamentRow } from "./tables.ts";
import {
  bumpVersion,
  entrantsOf,
  hasRoundForLatecomers,
  isActive,
  lockTournament,
  readTournament,
  requireTournament,
  setForEach,
  storePlaces,
} from "./tournament-rows.ts";
import { mayRepeat } from "./view-queries.ts";

const MOST_UNFINISHED = 5;

export interface NewTournament {
  readonly id: string;
  readonly name: string;
  readonly terms: TournamentTerms;
  readonly listed: boolean;
  readonly startsAt: number | null;
  /** The tournament's games count against the limits of this address. */
  readonly address: string;
}

export type Command =
  | { readonly kind: TournamentOrder | "delete" }
  | { readonly kind: "addBot"; readonly level: string }
  | { readonly kind: "remove"; readonly entrant: string }
  | { readonly kind: "repeat"; readonly game: string }
  | ({ readonly kind: "correct" } & CorrectionRequest);

export function createTournament(
  database: Database,
  keyId: string,
  tournament: NewTournament,
  now: number,
): Promise<void> {
  return write(database, [], async (db) => {
    const organiser = await lockPlayer(db, keyId);
    if (!organiser) throw refusalFor("nameNeededToOrganise");
    const unfinished = db
      .selectFrom("tournaments")
      .select("id")
      .where("organiser", "=", organiser.id)
      .where("phase", "!=", "finished");
    if ((await unfinished.execute()).length >= MOST_UNFINISHED)
      throw refusalFor("tooManyUnfinishedTournaments");
    const row: TournamentRow = {
      id: tournament.id,
      created_at: now,
      organiser: organiser.id,
      address: tournament.address,
      name: tournament.name,
      terms: JSON.stringify(tournament.terms),
      listed: Number(tournament.listed),
      starts_at: tournament.startsAt,
      phase: "open",
      round: 0,
      paused: 0,
      settled_at: now,
      version: 0,
      driver: "",
      driven_until: 0,
      edition: EDITION,
      pairings: "[]",
      corrections: "[]",
      late_entry: 0,
      overdue_at: null,
    };
    await db.insertInto("tournaments").values(row).execute();
  });
}

export function organise(
  database: Database,
  id: string,
  keyId: string,
  command: Command,
  now: number,
): Promise<void> {
  return write(database, [], async (db) => {
    const row = await requireTournament(db, id);
    if ((await playerByKey(db, keyId))?.id !== row.organiser) throw refusalFor("notOrganiser");
    await carryOut(db, row, command, now);
  });
}

function carryOut(db: Database, row: TournamentRow, command: Command, now: number): Promise<void> {
  const { id, phase } = row;
  if (command.kind === "start") return phase === "open" ? startTournament(db, id, now) : Promise.resolve();
  if (command.kind === "addBot") return addEntrant(db, row, serverBot(command.level));
  if (command.kind === "remove") return removeEntrant(db, row, command.entrant, "removed");
  if (command.kind === "correct") return correctResult(db, id, command, now);
  // A tournament that has begun belongs to its entrants too.
  if (command.kind === "delete" && phase !== "open") throw refusalFor("tournamentStarted");
  if (command.kind === "delete") return dropTournament(db, id);

  if (phase !== "running") throw refusalFor("tournamentNotRunning");
  if (command.kind === "repeat") return repeatGame(db, id, command.game, now);
  if (command.kind === "finish") return finishTournament(db, id);
  if (command.kind === "open-entry") return openEntry(db, id);
  if (command.kind === "close-entry") return bumpVersion(db, id, { late_entry: 0 });
  return bumpVersion(db, id, { paused: Number(command.kind === "pause"), settled_at: now });
}

/** Deletes a tournament in any phase. Only the operator may do this. */
export function deleteTournament(database: Database, id: string): Promise<void> {
  return write(database, [], async (db) => {
    if (await lockTournament(db, id)) await dropTournament(db, id);
  });
}

/** The entrants get random numbers, which decide the pairings and the byes. */
export async function startTournament(db: Database, id: string, now: number): Promise<void> {
  const waiting = (await entrantsOf(db, id)).filter(isActive);
  if (waiting.length < 2) throw refusalFor("tooFewEntrants");
  await db
    .deleteFrom("entrants")
    .where("tournament", "=", id)
    .where("removed_after", "is not", null)
    .execute();
  const drawn = [];
  while (waiting.length > 0) drawn.push(...waiting.splice(randomInt(waiting.length), 1));
  await setForEach(
    db,
    id,
    "number",
    drawn.map((each, number) => [each.id, number]),
  );
  await bumpVersion(db, id, {
    phase: "running",
    edition: EDITION,
    starts_at: null,
    overdue_at: null,
    settled_at: now,
  });
}

/** Games that are still being played do not count. */
export async function finishTournament(db: Database, id: string): Promise<void> {
  await deleteRows(db, "tournament_games", { tournament: id, scores: null });
  await bumpVersion(db, id, { phase: "finished", paused: 0, address: "", driver: "" });
  await storePlaces(db, id);
}

async function openEntry(db: Database, id: string): Promise<void> {
  const stored = await readTournament(db, id);
  if (!stored || !hasRoundForLatecomers(stored)) throw refusalFor("noLateEntry");
  await bumpVersion(db, id, { late_entry: 1 });
}

async function repeatGame(db: Database, id: string, gameId: string, now: number): Promise<void> {
  const stored = await readTournament(db, id);
  const game = stored?.schedule.played.find((each) => each.id === gameId);
  if (!stored || !game || !mayRepeat(game, stored)) throw refusalFor("gameCannotBeRepeated");
  await letMatchExpire(db, game.match);
  await deleteRows(db, "tournament_games", { tournament: id, id: gameId });
  await bumpVersion(db, id, { settled_at: now });
}

async function dropTournament(db: Database, id: string): Promise<void> {
  for (const { match_id } of await findRows(db, "tournament_games", { tournament: id }))
    await letMatchExpire(db, match_id);
  await deleteRows(db, "tournaments", { id });
}

/** The match no longer counts in a tournament, so it expires like any other match. */
async function letMatchExpire(db: Database, match: string | null): Promise<void> {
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
