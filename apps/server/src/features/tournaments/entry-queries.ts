import { randomBytes } from "node:crypto";
import { MOST_ENTRANTS } from "@zmeika/competition";
import { LATE_START_SECONDS, refusalFor } from "@zmeika/protocol";
import { identifyAll } from "../../platform/players/identify.ts";
import { BOT_NAMES, distinctName, type Fallback } from "../../platform/players/names.ts";
import { lockPlayer } from "../../platform/players/player-rows.ts";
import { type Entrant, withIdentity } from "../../platform/players/player.ts";
import { claimedFor } from "../../platform/players/roster.ts";
import { type Database, deleteRows, findRows, updateRows, write } from "../../platform/store/tables.ts";
import type { TournamentRow } from "./tables.ts";
import {
  bumpVersion,
  bumpVersionsFor,
  entrantsOf,
  hasRoundForLatecomers,
  isActive,
  lockTournamentsOf,
  readTournament,
  requireTournament,
  termsOf,
  tournamentRow,
} from "./tournament-rows.ts";

/** The number is limited because these bots use the server's processor. */
const MOST_SERVER_BOTS = 16;
/** A tournament remembers this many removed entrants, so that they cannot enter again. */
const MOST_REMOVED = 200;
/** Entries put off an overdue start for at most this long, so that nobody can put it off for ever. */
const LONGEST_DELAY_MS = 10 * 60_000;

/**
 * Entering a second time changes nothing, in any phase. The entrant is looked up in the same transaction, so the list
 * never gets an unchecked name.
 */
export function enterTournament(database: Database, id: string, entrant: Entrant): Promise<void> {
  const keyId = entrant.player.id;
  return write(database, [], async (db) => {
    await lockPlayer(db, keyId);
    const [identity] = await identifyAll(db, [{ keyId, wanted: entrant.name }]);
    await addEntrant(
      db,
      await requireTournament(db, id),
      identity ? withIdentity(entrant, identity) : entrant,
    );
  });
}

export async function addEntrant(db: Database, row: TournamentRow, entrant: Entrant): Promise<void> {
  const { kind, id, account } = entrant.player;
  const player = account?.id ?? id;
  const all = await entrantsOf(db, row.id);
  const former = all.find((each) => each.player === player && kind !== "server-bot");
  if (former && isActive(former)) return;
  if (former) throw refusalFor("removedFromTournament");
  const isLate = row.phase !== "open";
  if (isLate) {
    // Only the organiser adds the server's bots.
    const stored = row.late_entry || kind === "server-bot" ? await readTournament(db, row.id) : null;
    if (!stored || !hasRoundForLatecomers(stored)) throw refusalFor("tournamentStarted");
  }
  const { admits } = termsOf(row);
  if (admits === "people" && kind === "bot") throw refusalFor("peopleOnly");
  if (admits === "bots" && kind === "person") throw refusalFor("botsOnly");
  const present = all.filter(isActive);
  if (present.length >= MOST_ENTRANTS || all.length >= MOST_ENTRANTS + (isLate ? 0 : MOST_REMOVED))
    throw refusalFor("tournamentFull");
  const serverBots = present.filter((each) => each.kind === "server-bot").length;
  if (kind === "server-bot" && serverBots >= MOST_SERVER_BOTS) throw refusalFor("tournamentBotLimit");

  const fallback: Fallback =
    kind === "server-bot"
      ? { word: BOT_NAMES[serverBots % BOT_NAMES.length] ?? "Bot" }
      : { word: kind === "bot" ? "Bot" : "Player", number: present.length + 1 };
  const taken = present.map((each) => ({
    name: each.claimed_name ?? each.name,
    unnamed: each.unnamed === 1,
  }));
  const { name, unnamed } = account
    ? { name: "", unnamed: false }
    : distinctName(entrant.name, fallback, [...taken, ...claimedFor(entrant)]);
  const entry = {
    tournament: row.id,
    id: randomBytes(6).toString("hex"),
    number: (all.at(-1)?.number ?? 0) + 1,
    player,
    kind,
    name,
    unnamed: Number(unnamed),
    removed_after: null,
    withdrew: 0,
    joined_after: isLate ? row.round : null,
    place: null,
  };
  await db.insertInto("entrants").values(entry).execute();
  await bumpVersion(db, row.id, delayedStart(row, present.length, Date.now()));
}

/** A start whose time has passed for lack of entrants waits until the entries stop, so that a class is not shut out. */
function delayedStart(
  { starts_at, overdue_at }: TournamentRow,
  present: number,
  now: number,
): Partial<TournamentRow> {
  if (starts_at === null) return {};
  const since = starts_at <= now && present === 1 ? now : overdue_at;
  if (since === null) return {};
  return {
    overdue_at: since,
    starts_at: Math.min(now + 1000 * LATE_START_SECONDS, since + LONGEST_DELAY_MS),
  };
}

/** An entrant who withdraws before the start may enter again. */
export function withdraw(database: Database, id: string, keyId: string): Promise<void> {
  return write(database, [], async (db) => {
    const row = await requireTournament(db, id);
    const own = (await entrantsOf(db, id)).find((each) => each.key_id === keyId && isActive(each));
    if (!own) return;
    if (row.phase !== "open") {
      await removeEntrant(db, row, own.id, "withdrew");
      return;
    }
    await deleteRows(db, "entrants", { tournament: id, id: own.id });
    await bumpVersion(db, id);
  });
}

/** The organiser can also remove an entrant who has withdrawn, so that withdrawing is no way to keep a cheat's rank. */
export async function removeEntrant(
  db: Database,
  row: TournamentRow,
  entrant: string,
  how: "removed" | "withdrew",
): Promise<void> {
  if (row.phase === "finished") throw refusalFor("tournamentFinished");
  const own = { tournament: row.id, id: entrant };
  const withdrew = Number(how === "withdrew");
  await updateRows(db, "entrants", { ...own, removed_after: null }, { removed_after: row.round, withdrew });
  if (!withdrew) await updateRows(db, "entrants", own, { withdrew });
  await bumpVersion(db, row.id);
}

/** A tournament stays for its other entrants, without this player's name. */
export async function eraseFromTournaments(db: Database, subject: string): Promise<void> {
  await lockTournamentsOf(db, subject);
  const entered = db.selectFrom("entrants").select("tournament").where("player", "=", subject);
  const counted = db.selectFrom("tournament_games").select("match_id").where("tournament", "in", entered);
  // A match that counts in a tournament is kept, even if no named player is left in it.
  await db
    .updateTable("matches")
    .set({ expires_at: null })
    .where("expires_at", "is not", null)
    .where("id", "in", counted)
    .execute();
  const organised = db.selectFrom("tournaments").select("id").where("organiser", "=", subject);
  await db.deleteFrom("tournaments").where("id", "in", organised).where("phase", "=", "open").execute();
  for (const { id } of await organised.execute()) await bumpVersion(db, id, { organiser: null, listed: 0 });
  for (const entry of await findRows(db, "entrants", { player: subject })) {
    const row = await tournamentRow(db, entry.tournament);
    if (row && row.phase !== "finished") await removeEntrant(db, row, entry.id, "withdrew");
  }
  await reassignEntries(db, subject, { player: null, name: "Player", unnamed: 1 });
}

export async function reassignEntries(
  db: Database,
  subject: string,
  changes: { readonly player?: string | null; readonly name: string; readonly unnamed: number },
): Promise<void> {
  await bumpVersionsFor(db, subject);
  await updateRows(db, "entrants", { player: subject }, changes);
}
