import {
  CLASS_DAYS,
  type ClassEntry,
  type ClassView,
  type HandIn,
  type ListedClass,
  MOST_SHOWN,
  type NamedBot,
  type OwnClasses,
  type Pupil,
  refusalFor,
} from "@zmeika/protocol";
import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import { storedCode } from "../../platform/code/code-input.ts";
import { subjectOf } from "../../platform/players/player-rows.ts";
import { type Database, DAY_MS, findRow, isoTime, type Tables } from "../../platform/store/tables.ts";
import { searchFor } from "../moderation/search.ts";
import {
  asTeacher,
  checkTeacher,
  findOwnPlace,
  isTeacher,
  ownPlace,
  pupilsOf,
  readClass,
  type Visit,
} from "./class-rows.ts";
import type { HandInRow, PupilRow } from "./tables.ts";

/** The operator's search reads this many of the newest classes. A code finds a class of any age. */
const MOST_SEARCHED = 5000;

type Condition = (eb: ExpressionBuilder<Tables, "classes">) => Expression<SqlBool>;

export async function classView(db: Database, visit: Visit): Promise<ClassView> {
  const { id, now } = visit;
  const visited = await readClass(db, visit);
  const { deadline, asker } = visited;
  const teaches = isTeacher(visited);
  let usedAt = visited.used_at;
  // A full disk must not keep a teacher from their class.
  if (teaches && usedAt < now - DAY_MS)
    usedAt = await asTeacher(db, visit, () => Promise.resolve(now)).catch(() => usedAt);
  const [listed] = await listOf(db, (eb) => eb("id", "=", id));
  if (!listed) throw refusalFor("classGone");
  const rows = teaches ? await pupilsOf(db, id) : [(await findOwnPlace(db, visited)) ?? []].flat();
  const pupils = await withVersions(db, id, rows);
  const contest = await db
    .selectFrom("contests")
    .select("published_at")
    .where("class", "=", id)
    .where("published_at", "is not", null)
    .executeTakeFirst();
  return {
    ...listed,
    takesPupils: visited.takes_pupils === 1,
    now: isoTime(now),
    deadline: deadline === null ? null : isoTime(deadline),
    msLeft: deadline === null ? null : Math.max(0, deadline - now),
    expiresAt: isoTime(usedAt + CLASS_DAYS * DAY_MS),
    contestAt: contest ? isoTime(contest.published_at ?? 0) : null,
    isTeacher: teaches,
    own: pupils[rows.findIndex(({ player }) => player === asker)] ?? null,
    pupils: teaches ? pupils : [],
  };
}

/** Takes one pupil of a class, or all of them. */
async function withVersions(db: Database, id: string, rows: readonly PupilRow[]): Promise<Pupil[]> {
  const [first] = rows;
  if (!first) return [];
  const versions = await db
    .selectFrom("hand_ins")
    .innerJoin("pupils", "pupils.id", "hand_ins.pupil")
    .select(["pupil", "hand_ins.number", "created_at", "hand_ins.name", "language", "bytes"])
    .where("class", "=", id)
    .$if(rows.length === 1, (query) => query.where("pupil", "=", first.id))
    .orderBy("hand_ins.number", "desc")
    .execute();
  return rows.map((row) => ({
    id: row.id,
    name: row.name,
    joinedAt: isoTime(row.joined_at),
    lessons: JSON.parse(row.lessons) as string[],
    versions: versions.filter(({ pupil }) => pupil === row.id).map(handInOf),
  }));
}

export function handInOf({ number, created_at, name, language, bytes }: Omit<HandInRow, "code">): HandIn {
  return { number, at: isoTime(created_at), name, language, bytes };
}

function botOf({ name, language, code }: HandInRow): NamedBot {
  return { name, language, code: storedCode(code) };
}

export async function handedIn(db: Database, visit: Visit, pupil: string, number: number): Promise<NamedBot> {
  const visited = await readClass(db, visit);
  if (!isTeacher(visited) && (await ownPlace(db, visited)).id !== pupil) throw refusalFor("notTheTeacher");
  if (!(await findRow(db, "pupils", { id: pupil, class: visit.id }))) throw refusalFor("pupilGone");
  const row = await findRow(db, "hand_ins", { pupil, number });
  if (!row) throw refusalFor("versionGone");
  return botOf(row);
}

export async function classEntries(db: Database, visit: Visit): Promise<{ entries: ClassEntry[] }> {
  checkTeacher(await readClass(db, visit));
  const rows = await db
    .selectFrom("pupils")
    .innerJoin("hand_ins", "hand_ins.pupil", "pupils.id")
    .selectAll("hand_ins")
    .select("pupils.name as pupil_name")
    .where("class", "=", visit.id)
    .where("hand_ins.number", "=", (eb) =>
      eb
        .selectFrom("hand_ins as own")
        .select((own) => own.fn.max("own.number").as("newest"))
        .whereRef("own.pupil", "=", "pupils.id"),
    )
    .orderBy("pupils.number")
    .execute();
  return {
    entries: rows.map((row) => ({
      pupil: { id: row.pupil, name: row.pupil_name },
      number: row.number,
      bot: botOf(row),
    })),
  };
}

export async function ownClasses(db: Database, keyId: string): Promise<OwnClasses> {
  const subject = await subjectOf(db, keyId);
  return {
    teaching: await listOf(db, (eb) => eb("teacher", "=", subject)),
    attending: await listOf(db, (eb) =>
      eb("id", "in", eb.selectFrom("pupils").select("class").where("player", "=", subject)),
    ),
  };
}

/** Finds classes for the operator, by their code, their name or their teacher's name. */
export async function classesLike(db: Database, search: string, id: string): Promise<ListedClass[]> {
  const byCode = await listOf(db, (eb) => eb("id", "=", id));
  if (byCode.length > 0) return byCode;
  const fits = searchFor(search);
  const latest = await listOf(db, (eb) => eb.and([]), search === "" ? MOST_SHOWN / 4 : MOST_SEARCHED);
  return latest.filter(({ name, teacher }) => fits(name, teacher)).slice(0, MOST_SHOWN);
}

async function listOf(db: Database, condition: Condition, most = MOST_SHOWN): Promise<ListedClass[]> {
  const rows = await db
    .selectFrom("classes")
    .select(["id", "name", "created_at"])
    .select((eb) => [
      eb.selectFrom("players").select("players.name").whereRef("players.id", "=", "teacher").as("teacher"),
      eb
        .selectFrom("pupils")
        .select(eb.fn.countAll().as("n"))
        .whereRef("class", "=", "classes.id")
        .as("count"),
    ])
    .where(condition)
    .orderBy("created_at", "desc")
    .limit(most)
    .execute();
  return rows.map(({ id, name, teacher, created_at, count }) => ({
    id,
    name,
    teacher: teacher ?? "",
    createdAt: isoTime(created_at),
    pupilCount: Number(count),
  }));
}
