import { gunzipSync } from "node:zlib";
import { type ReportedEntrant, STATUS_TEXTS } from "@zmeika/competition";
import { type ClassContest, type ContestGame, refusalFor } from "@zmeika/protocol";
import type { Replay } from "@zmeika/rules";
import { type Database, findRow, findRows } from "../../platform/store/tables.ts";
import { isTeacher, ownPlace, pupilsOf, readClass, type Visit } from "./class-rows.ts";

/** This stands for a pupil who was removed, or has deleted their data. It needs no translation. */
export const REMOVED_NAME = "—";

/** A problem and a fault can quote a bot's code, or whatever the bot has put into an error. */
export function redacted(entrant: ReportedEntrant): ReportedEntrant {
  return { ...entrant, problem: entrant.problem === null ? null : STATUS_TEXTS.absent, faultKinds: [] };
}

interface Reading {
  readonly contest: string;
  readonly names: ReadonlyMap<string | null | undefined, string>;
  /** Returns whether the asker may read what this pupil's bot has written. Null is a level or the teacher's bot. */
  readonly maySee: (pupil: string | null | undefined) => boolean;
}

async function beginReading(db: Database, visit: Visit): Promise<Reading> {
  const visited = await readClass(db, visit);
  const own = isTeacher(visited) ? null : await ownPlace(db, visited);
  const published = await db
    .selectFrom("contests")
    .select("id")
    .where("class", "=", visit.id)
    .where("published_at", "is not", null)
    .executeTakeFirst();
  if (!published) throw refusalFor("noContest");
  return {
    contest: published.id,
    names: new Map((await pupilsOf(db, visit.id)).map(({ id, name }) => [id, name])),
    maySee: (pupil) => own === null || own.id === pupil,
  };
}

export async function contestView(db: Database, visit: Visit): Promise<ClassContest> {
  const { contest, names, maySee } = await beginReading(db, visit);
  const rows = await findRows(db, "contest_entrants", { contest });
  const stored = await findRow(db, "contests", { id: contest });
  // Another contest has just been published.
  if (!stored) return contestView(db, visit);
  const { report, pupils } = JSON.parse(stored.report) as ClassContest;
  const entrants = report.entrants.map((each, index) => {
    const faults = rows.find(({ entrant }) => entrant === index)?.faults ?? "{}";
    const whole = { ...each, ...(JSON.parse(faults) as object), name: names.get(pupils[index]) ?? each.name };
    return maySee(pupils[index]) ? whole : redacted(whole);
  });
  return { report: { ...report, entrants }, pupils: pupils.map((id) => (names.has(id) ? id : null)) };
}

export async function contestGame(db: Database, visit: Visit, number: number): Promise<ContestGame> {
  const { contest, names, maySee } = await beginReading(db, visit);
  const game = await findRow(db, "contest_games", { contest, number });
  const pupils = JSON.parse(game?.pupils ?? "[]") as (string | null)[];
  if (!game || !pupils.some(maySee)) throw refusalFor("noContestGame");
  const replay = unpacked(game.replay) as Replay;
  const players = replay.players.map((each, seat) => ({
    ...each,
    name: names.get(pupils[seat]) ?? each.name,
  }));
  const seats = (await findRows(db, "contest_notes", { contest, game: number }))
    .filter(({ pupil }) => maySee(pupil))
    .sort((a, b) => a.seat - b.seat)
    .map(({ notes }) => unpacked(notes));
  return {
    number,
    replay: JSON.stringify({ ...replay, players }),
    notes: JSON.stringify({ ...(JSON.parse(game.notes) as object), seats }),
  };
}

function unpacked(file: Buffer): unknown {
  return JSON.parse(gunzipSync(file).toString());
}
