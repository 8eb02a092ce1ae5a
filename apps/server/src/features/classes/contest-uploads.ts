import { randomBytes } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { ReportedGame } from "@zmeika/competition";
import { type ClassContest, type ContestGame, MAX_CONTEST_BYTES, refusalFor } from "@zmeika/protocol";
import { parseReplay } from "@zmeika/rules";
import { checkUpload } from "../../platform/code/code-input.ts";
import { type CodeSpace, ROW_BYTES, type Stored, takeCodeSpace } from "../../platform/code/code-space.ts";
import { MEGABYTE } from "../../platform/operations/limits.ts";
import {
  type Database,
  deleteRows,
  findRow,
  putRows,
  type Tables,
  updateRows,
} from "../../platform/store/tables.ts";
import { asTeacher, checkTeacher, pupilsOf, readClass, type Visit } from "./class-rows.ts";
import { checkContest, gamesShape, notesShape } from "./contest-shapes.ts";
import { redacted, REMOVED_NAME } from "./contest-views.ts";
import type { ContestRow } from "./tables.ts";

type Body = Uint8Array | undefined;

/** Nobody but the teacher may make the server take in a large body. */
export async function checkMayUpload(db: Database, visit: Visit): Promise<void> {
  checkTeacher(await readClass(db, visit));
}

/** Returns the names that the teacher chose, for the thread that ticks, which has the name filter. */
export function namesInContest(_db: Database, body: Body): string[] {
  const { report, pupils } = checkContest(body);
  const others = report.entrants.filter((_, entrant) => pupils[entrant] === null);
  return [report.title, ...others.map(({ name }) => name)];
}

/** Begins an upload in place of an unfinished one. A pupil who has been removed since the games stays nameless. */
export async function beginContest(
  database: Database,
  visit: Visit,
  body: Body,
  space: CodeSpace,
): Promise<Stored<{ upload: string }>> {
  const { report, pupils } = checkContest(body);
  const id = randomBytes(8).toString("hex");
  const entrants = report.entrants.map((each, entrant) =>
    pupils[entrant] === null ? each : { ...redacted(each), name: REMOVED_NAME },
  );
  const stored = JSON.stringify({ report: { ...report, entrants }, pupils } satisfies ClassContest);
  const uploaded = body?.length ?? 0;
  return asTeacher(database, visit, async (db) => {
    const present = await pupilIdsOf(db, visit);
    const rows = report.entrants.flatMap(({ problem, faultKinds }, entrant) => {
      const pupil = pupils[entrant] ?? "";
      const faults = JSON.stringify({ problem, faultKinds });
      return present.has(pupil) ? [{ contest: id, entrant, pupil, faults }] : [];
    });
    const bytes = uploaded + rows.length * ROW_BYTES;
    const contest = { id, class: visit.id, created_at: visit.now, published_at: null, uploaded, bytes };
    await deleteRows(db, "contests", { class: visit.id, published_at: null });
    await putRows(
      db,
      { table: "contests", rows: [{ ...contest, report: stored }] },
      { table: "contest_entrants", rows },
    );
    await takeCodeSpace(db, bytes, space);
    return { reply: { upload: id }, grown: bytes };
  });
}

/** A game that has arrived already stays as it is, so a request can be repeated. */
export async function addContestGames(
  database: Database,
  visit: Visit,
  { id, body }: { readonly id: string; readonly body: Body },
  space: CodeSpace,
): Promise<Stored<object>> {
  const contest = JSON.parse((await unfinished(database, visit, id)).report) as ClassContest;
  const reported = new Map(contest.report.games.map((game) => [game.number, game]));
  const sent = new Map(checkUpload(gamesShape, body).games.map((game) => [game.number, game]));
  const games: GameRows[] = [];
  for (const game of sent.values()) {
    games.push(rowsOf(id, contest, game, reported.get(game.number)));
    // Other queries run in between, such as those that save the running games.
    await setImmediate();
  }
  return asTeacher(database, visit, async (db) => {
    const old = await unfinished(db, visit, id);
    const uploaded = old.uploaded + (body?.length ?? 0);
    if (uploaded > MAX_CONTEST_BYTES)
      throw refusalFor("contestTooLarge", { megabytes: MAX_CONTEST_BYTES / MEGABYTE });
    const arrived = await arrivedGames(db, id);
    const present = await pupilIdsOf(db, visit);
    const added = games.filter(({ game }) => !arrived.has(game.number));
    const notes = added.flatMap(({ seats }) => seats).filter(({ pupil }) => !pupil || present.has(pupil));
    await putRows(
      db,
      { table: "contest_games", rows: added.map(({ game }) => game) },
      { table: "contest_notes", rows: notes },
    );
    const files = [...added.map(({ game }) => game.replay), ...notes.map((seat) => seat.notes)];
    const grown = files.reduce((sum, { length }) => sum + length + ROW_BYTES, 0);
    await updateRows(db, "contests", { id }, { uploaded, bytes: old.bytes + grown });
    await takeCodeSpace(db, grown, space);
    return { reply: {}, grown };
  });
}

/** Puts a whole upload in the place of the earlier contest. Publishing it a second time changes nothing. */
export function publishContest(database: Database, visit: Visit, id: string): Promise<void> {
  return asTeacher(database, visit, async (db) => {
    const row = await findRow(db, "contests", { id, class: visit.id });
    if (!row) throw refusalFor("uploadGone");
    if (row.published_at !== null) return;
    const arrived = await arrivedGames(db, id);
    const { games } = (JSON.parse(row.report) as ClassContest).report;
    const missing = games.find(({ file, number }) => file !== null && !arrived.has(number));
    if (missing) throw refusalFor("contestGameMissing", { game: missing.number });
    await db.deleteFrom("contests").where("class", "=", visit.id).where("id", "!=", id).execute();
    await updateRows(db, "contests", { id }, { published_at: visit.now });
  });
}

interface GameRows {
  readonly game: Tables["contest_games"];
  readonly seats: Tables["contest_notes"][];
}

/** Checks a game against the report. The replay gets the report's names, and so holds no pupil's. */
function rowsOf(
  contest: string,
  { report, pupils }: ClassContest,
  { number, ...texts }: ContestGame,
  reported: ReportedGame | undefined,
): GameRows {
  const refusal = (): Error => refusalFor("badContestGame", { game: number });
  if (!reported?.file) throw refusal();
  const { entrants, scores } = reported;
  try {
    const replay = parseReplay(texts.replay);
    const { seats, ...head } = notesShape.parse(JSON.parse(texts.notes));
    const fits =
      replay.players.length === scores.length &&
      replay.players.every(({ score }, seat) => score === scores[seat]) &&
      new Set(seats.map(({ seat }) => seat).filter((seat) => seat < scores.length)).size === seats.length;
    if (!fits) throw refusal();
    const seated = entrants.map((entrant) => pupils[entrant] ?? null);
    const names = entrants.map((entrant) => report.entrants[entrant]?.name);
    const players = replay.players.map((player, seat) => ({ ...player, name: names[seat] }));
    const file = packed({ ...replay, players });
    return {
      game: { contest, number, pupils: JSON.stringify(seated), notes: JSON.stringify(head), replay: file },
      seats: seats.map((notes) => {
        const { seat } = notes;
        return { contest, game: number, seat, pupil: seated[seat] ?? null, notes: packed(notes) };
      }),
    };
  } catch {
    throw refusal();
  }
}

function packed(value: object): Buffer {
  return gzipSync(JSON.stringify(value), { level: 1 });
}

async function unfinished(db: Database, visit: Visit, id: string): Promise<ContestRow> {
  const row = await findRow(db, "contests", { id, class: visit.id, published_at: null });
  if (!row) throw refusalFor("uploadGone");
  return row;
}

async function arrivedGames(db: Database, contest: string): Promise<Set<number>> {
  const rows = await db.selectFrom("contest_games").select("number").where("contest", "=", contest).execute();
  return new Set(rows.map(({ number }) => number));
}

async function pupilIdsOf(db: Database, visit: Visit): Promise<Set<string>> {
  return new Set((await pupilsOf(db, visit.id)).map(({ id }) => id));
}
