// This file runs on the database's thread, and on the thread for look-ups. Piscina calls its default export.
import { Refusal } from "@zmeika/protocol";
import { sql } from "kysely";
import { jsonBody } from "./platform/net/body.ts";
import { connect } from "./platform/store/engines.ts";
import { openDatabase } from "./platform/store/open.ts";
import type { Outcome, Reply, Task } from "./platform/store/store.ts";
import type { Database } from "./platform/store/tables.ts";

type Query = (db: Database, ...args: readonly unknown[]) => unknown;

/**
 * Matches the codes of temporary errors: those of the network, and those of a Postgres that starts, stops or is
 * full.
 */
const PASSING = /^(E(CONN|HOST|NET|TIMEDOUT|NOTFOUND|AI_|PIPE)|08|53|57)/;

/** The thread that ticks copies an answer value by value, and this many take it a few milliseconds. */
const MOST_VALUES = 20_000;
const CHARACTERS_A_VALUE = 100;

let opening: Promise<Database> | undefined;
let loading: Promise<Map<string, Query>> | undefined;

export default async function run(task: Task): Promise<Reply> {
  const before = performance.eventLoopUtilization();
  const outcome = await carryOut(task);
  return { ...outcome, busyMs: performance.eventLoopUtilization(before).active };
}

async function carryOut(task: Task): Promise<Outcome> {
  const { location, features, query, args, isLookUp, isForVisitor, asJson } = task;
  try {
    if (query === "close") return await close(isLookUp).then(() => ({ value: null }));
    const queries = await (loading ??= (isLookUp ? loadLookUps : loadQueries)(features).then(byName));
    if (query === "names") return { value: [...queries.keys()] };
    // Only one thread migrates the database.
    const db = await (opening ??= (isLookUp ? connect : openDatabase)(location).catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));
    if (query === "open") return { value: null };
    const ask = queries.get(query);
    if (!ask) throw new Error(`There is no query named ${query}`);
    const value = await ask(db, ...args);
    if (asJson) return { value: jsonBody(value) };
    if (isForVisitor && valuesIn(value) > MOST_VALUES)
      throw new Error("The answer is too large for the thread that ticks. Use jsonQueries, or return a Body");
    return { value };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error.toJSON() };
    const { message, code = "" } = error as NodeJS.ErrnoException;
    const mayPass = PASSING.test(code) || message.startsWith("Connection terminated");
    return { problem: message || code, mayPass };
  }
}

/** Loading a feature's `queries.ts` also adds its listeners to the platform's hooks. */
async function loadQueries(features: readonly string[]): Promise<object[]> {
  const modules: object[] = [
    await import("./platform/records/queries.ts"),
    await import("./platform/checkpoints/queries.ts"),
  ];
  for (const name of features) modules.push((await import(`./features/${name}/queries.ts`)) as object);
  return modules;
}

async function loadLookUps(features: readonly string[]): Promise<object[]> {
  const { identify, erasedAt, isFormerKey } = await import("./platform/players/identify.ts");
  const modules: object[] = [
    { identify, erasedAt, isFormerKey },
    await import("./platform/checkpoints/look-ups.ts"),
  ];
  for (const name of features) modules.push((await import(`./features/${name}/look-ups.ts`)) as object);
  return modules;
}

/** Bytes count as one value, because they are copied in one step. */
function valuesIn(value: unknown): number {
  if (typeof value === "string") return 1 + value.length / CHARACTERS_A_VALUE;
  if (typeof value !== "object" || value === null || value instanceof Uint8Array) return 1;
  const parts: unknown[] = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
  return parts.reduce<number>((sum, part) => sum + valuesIn(part), 1);
}

function byName(modules: readonly object[]): Map<string, Query> {
  const queries = new Map<string, Query>();
  for (const [name, query] of modules.flatMap((module) => Object.entries(module) as [string, Query][])) {
    if (queries.has(name)) throw new Error(`Two queries are named ${name}`);
    queries.set(name, query);
  }
  return queries;
}

async function close(isLookUp: boolean): Promise<void> {
  const db = await opening;
  if (!db) return;
  // libsql leaves its last checkpoint to the garbage collector. After this one, the main file holds all the data.
  // Postgres refuses the statement.
  if (!isLookUp) await sql`pragma wal_checkpoint(truncate)`.execute(db).catch(() => undefined);
  await db.destroy();
}
