import { randomBytes } from "node:crypto";
import { MOST_ENTRANTS } from "@zmeika/competition";
import type { Objection, TournamentTerms } from "@zmeika/protocol";
import { BOT_NAMES, distinctName, type Fallback } from "../players/names.ts";
import { subjectOf } from "../players/player-rows.ts";
import type { Entrant } from "../players/player.ts";
import { claimedFor } from "../players/roster.ts";
import { write } from "../store/open.ts";
import type { Database, TournamentRow } from "../store/tables.ts";
import { entrantsOf, isIn, touch, touchEntered, tournamentRow } from "./tournament-rows.ts";

/** They think on the server's cores. */
const MOST_SERVER_BOTS = 16;
/** So many of the removed are remembered, to keep them out. */
const MOST_REMOVED = 200;

/** To enter again changes nothing, in any phase. */
export function enterTournament(database: Database, id: string, entrant: Entrant): Promise<Objection | null> {
  return write(database, async (db) => {
    const row = await tournamentRow(db, id);
    return row ? addEntrant(db, row, entrant) : "gone";
  });
}

export async function addEntrant(
  db: Database,
  row: TournamentRow,
  entrant: Entrant,
): Promise<Objection | null> {
  const { kind, id, account } = entrant.player;
  const player = kind === "server-bot" ? id : await subjectOf(db, id);
  const all = await entrantsOf(db, row.id);
  const former = all.find((each) => each.player === player && kind !== "server-bot");
  if (former) return isIn(former) ? null : "removed";
  if (row.phase !== "open") return "started";
  const { admits } = JSON.parse(row.terms) as TournamentTerms;
  if (admits === "people" && kind === "bot") return "peopleOnly";
  if (admits === "bots" && kind === "person") return "botsOnly";
  const present = all.filter(isIn);
  if (present.length >= MOST_ENTRANTS || all.length >= MOST_ENTRANTS + MOST_REMOVED) return "full";
  const serverBots = present.filter((each) => each.kind === "server-bot").length;
  if (kind === "server-bot" && serverBots >= MOST_SERVER_BOTS) return "manyBots";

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
  await db
    .insertInto("entrants")
    .values({
      tournament: row.id,
      id: randomBytes(6).toString("hex"),
      number: (all.at(-1)?.number ?? 0) + 1,
      player,
      kind,
      name,
      unnamed: Number(unnamed),
      removed_after: null,
      place: null,
    })
    .execute();
  await touch(db, row.id);
  return null;
}

/** Before the start they may enter again. */
export function withdraw(database: Database, id: string, keyId: string): Promise<Objection | null> {
  return write(database, async (db) => {
    const row = await tournamentRow(db, id);
    if (!row) return "gone";
    const own = (await entrantsOf(db, id)).find((each) => each.key_id === keyId && isIn(each));
    if (!own) return null;
    if (row.phase !== "open") return removeEntrant(db, row, own.id);
    await db.deleteFrom("entrants").where("tournament", "=", id).where("id", "=", own.id).execute();
    await touch(db, id);
    return null;
  });
}

export async function removeEntrant(
  db: Database,
  row: TournamentRow,
  entrant: string,
): Promise<Objection | null> {
  if (row.phase === "finished") return "finished";
  await db
    .updateTable("entrants")
    .set({ removed_after: row.round })
    .where("tournament", "=", row.id)
    .where("id", "=", entrant)
    .where("removed_after", "is", null)
    .execute();
  await touch(db, row.id);
  return null;
}

/** A tournament stays for the others, without this player's name. */
export async function eraseFromTournaments(db: Database, subject: string): Promise<void> {
  const organised = db.selectFrom("tournaments").select("id").where("organiser", "=", subject);
  await db.deleteFrom("tournaments").where("id", "in", organised).where("phase", "=", "open").execute();
  for (const { id } of await organised.execute()) await touch(db, id, { organiser: null, listed: 0 });
  for (const entry of await db
    .selectFrom("entrants")
    .select(["tournament", "id"])
    .where("player", "=", subject)
    .execute()) {
    const row = await tournamentRow(db, entry.tournament);
    if (row) await removeEntrant(db, row, entry.id);
  }
  await reassignEntries(db, subject, { player: null, name: "Player", unnamed: 1 });
}

export async function reassignEntries(
  db: Database,
  subject: string,
  changes: { readonly player?: string | null; readonly name: string; readonly unnamed: number },
): Promise<void> {
  await touchEntered(db, subject);
  await db.updateTable("entrants").set(changes).where("player", "=", subject).execute();
}
