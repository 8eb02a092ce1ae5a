import assert from "node:assert/strict";
import { DAILY_LEADERS } from "@zmeika/protocol";
import type { MatchRecord } from "@zmeika/server";
import { sql } from "kysely";
import { MOST_GUESTS } from "../../apps/server/src/features/daily/count-runs.ts";
import { dayOf } from "../../apps/server/src/features/daily/days.ts";
import { openDatabase } from "../../apps/server/src/platform/store/open.ts";
import { type Database, DAY_MS } from "../../apps/server/src/platform/store/tables.ts";
import { recordOf } from "../support/players.ts";
import * as queries from "./queries.ts";
import type { Fresh } from "./site.ts";

const NOON = Date.parse("2027-03-01T12:00:00Z");
const DAY = dayOf(NOON);

/** Calls the queries directly, with made-up runs at any time. A guest's public id is also their name. */
export function dailyTables(fresh: Fresh) {
  let db: Database;
  beforeEach(async () => void (db = await openDatabase(await fresh())));
  afterEach(() => db.destroy());

  function runOf(
    id: string,
    score: number,
    { at = NOON, lastBite = 100, kind = "person" } = {},
    changes = {},
  ) {
    return recordOf([id], {
      label: `daily ${dayOf(at)}`,
      finishedAt: new Date(at).toISOString(),
      players: [{ seat: 0, id, kind, name: id, unnamed: false }],
      standings: [{ seat: 0, score, apples: score, crashes: 0, left: false, won: true }],
      replay: JSON.stringify({ players: [{ name: id, moves: "", score }], apples: [[lastBite, [1, 1]]] }),
      ...changes,
    } as Partial<MatchRecord>);
  }
  const save = (...records: MatchRecord[]) => queries.saveMatch(db, ...records);
  const tableFor = (keyId?: string, now = NOON, isBot = false) =>
    queries.dailyTable(db, DAY, { keyId, isBot }, now);
  const leaders = async () =>
    (await tableFor()).leaders.map(
      ({ rank, name, score, bot }) => `${bot ? "bot " : ""}${rank} ${name} ${score}`,
    );
  const ghostsOf = async (keyId: string) =>
    (await queries.dailyGhosts(db, DAY, { keyId, isBot: false })).map(({ kind, name, score, replay }) => {
      assert.equal(JSON.parse(replay).players[0].name, "");
      return `${kind} ${name} ${score}`;
    });
  const claim = (keyId: string, name: string) =>
    queries.claimName(db, { keyId, name, mayBeNew: true, now: 0 });

  it("ranks each player's best run, by score, then by speed, then by time, and bots apart", async () => {
    await save(runOf("ann", 9), runOf("ann", 12), runOf("ann", 3), runOf("bob", 12, { at: NOON - 1 }));
    await save(runOf("ann", 11), runOf("cat", 12, { lastBite: 99 }), runOf("ann", 40, { kind: "bot" }));
    await save(runOf("dan", 0), runOf("bob", 12, { at: NOON + 1 }));
    assert.deepEqual(await leaders(), ["1 cat 12", "2 bob 12", "3 ann 12", "4 dan 0", "bot 1 ann 40"]);
    const [person, bot] = [await tableFor("ann"), await tableFor("ann", NOON, true)];
    assert.deepEqual(
      [person.own, bot.own, bot.entrants],
      [person.leaders[2], bot.leaders[4], { people: 4, bots: 1 }],
    );
    assert.deepEqual(
      [await ghostsOf("ann"), await ghostsOf("cat"), await ghostsOf("newcomer")],
      [["own  12", "above bob 12"], ["own  12"], ["above ann 12"]],
    );
  });

  it("counts no practice, no unfinished or late run, no server's bot and no ordinary match", async () => {
    const midnight = NOON + DAY_MS / 2;
    await save(
      runOf("practice", 5, {}, { label: `practice ${DAY}` }),
      runOf("ordinary", 5, {}, { label: undefined }),
      runOf("left", 5, {}, { reason: "abandoned" }),
      runOf("stopped", 5, {}, { reason: "interrupted" }),
      runOf("champion", 5, { kind: "server-bot" }),
      runOf("late", 5, { at: midnight + 3_600_000 }, { label: `daily ${DAY}` }),
      runOf("across", 5, { at: midnight + 60_000 }, { label: `daily ${DAY}` }),
    );
    assert.deepEqual(await leaders(), ["1 across 5"]);
  });

  it("shows a best run under its guest's latest name", async () => {
    const nameless = (id: string, name: string, score: number) =>
      runOf(id, score, {}, { players: [{ seat: 0, id, kind: "person", name, unnamed: true }] });
    await save(nameless("ann", "Player 1111", 9), nameless("bob", "Player 2222", 8));
    await save(runOf("ann", 1), nameless("bob", "Player 2222", 10));
    assert.deepEqual(await leaders(), ["1 Player 2222 10", "2 ann 9"]);
    assert.deepEqual(await ghostsOf("ann"), ["own  9", "above Player 2222 10"]);
  });

  it("gives thirty players who finish at one instant a rank each", async () => {
    const ids = Array.from({ length: 30 }, (_, index) => `guest${10 + index}`);
    await Promise.all(ids.map((id) => save(runOf(id, 7), runOf(id, 6))));
    const ranks = [];
    for (const id of ids) ranks.push((await tableFor(id)).own.rank);
    assert.deepEqual([ranks, (await leaders()).length], [ids.map((_, index) => index + 1), DAILY_LEADERS]);
  });

  it("keeps a streak through today, and a guest's runs until 30 days after their last", async () => {
    await claim("bob", "Bob");
    const daysAgo = (days: number) => ({ at: NOON - days * DAY_MS });
    await save(...[50, 25, 4, 2, 1].map((days) => runOf("ann", days, daysAgo(days))), runOf("bob", 8));
    const streaks = async () => [
      (await tableFor("ann")).streak,
      (await tableFor("ann", NOON + DAY_MS)).streak,
    ];
    assert.deepEqual(await streaks(), [2, 0]);
    await save(runOf("ann", 9));
    // With no space for guests, their matches go at once. Their rows and ghosts stay.
    await queries.expire(db, NOON + 29 * DAY_MS, 0);
    assert.deepEqual(await streaks(), [3, 3]);
    assert.deepEqual(
      (await tableFor()).leaders.map(({ match }) => match !== null),
      [false, true],
    );
    assert.deepEqual(await ghostsOf("bob"), ["own  8", "above ann 9"]);
    const days = await queries.pastDays(db, { keyId: "ann", isBot: false }, NOON + DAY_MS);
    assert.deepEqual(days.slice(2, 4), [
      { date: "2027-02-27", best: 2, own: 2 },
      { date: "2027-02-26", best: null, own: null },
    ]);
    await queries.expire(db, NOON + 30 * DAY_MS, 0);
    assert.deepEqual([await leaders(), await streaks()], [["1 Bob 8"], [0, 0]]);
  });

  it("follows a name that is claimed, changed by the operator, banned or erased", async () => {
    await save(runOf("rude", 9), runOf("ann", 5), runOf("eve", 7), runOf("phone", 8));
    await claim("ann", "Ann");
    await queries.takeGuest(db, "ann", "phone");
    await queries.addAct(db, { kind: "rename", player: "rude", newName: "Polite", minutes: 5 }, Date.now());
    assert.deepEqual(await leaders(), ["1 Polite 9", "2 Ann 8", "3 eve 7"]);
    assert.deepEqual(await ghostsOf("ann"), ["own  8", "above Polite 9"]);
    const { dailyRuns } = (await queries.exportOf(db, "ann")) as unknown as {
      dailyRuns: { date: string; score: number }[];
    };
    assert.deepEqual(
      dailyRuns.map(({ date, score }) => [date, score]),
      [[DAY, 8]],
    );

    await queries.addAct(db, { kind: "ban", player: "rude", minutes: 5 }, Date.now());
    assert.deepEqual([await ghostsOf("ann"), (await tableFor("ann")).own.rank], [["own  8"], 1]);
    for (const keyId of ["ann", "eve"]) await queries.deletePlayer(db, keyId);
    assert.deepEqual(await db.selectFrom("daily_runs").select("player").execute(), [{ player: "rude" }]);
  });

  it("drops the worst of too many guests, and no named player", async () => {
    await claim("ann", "Ann");
    await save(runOf("ann", 1), runOf("worst", 2), runOf("best", 3));
    await sql`
      insert into daily_runs
      with recursive counted (n) as (select 1 union all select n + 1 from counted where n < ${sql.lit(MOST_GUESTS - 1)})
      select day, bot, 'copy' || n, name, unnamed, score, merit, finished_at, expires_at, match_id, replay
      from daily_runs, counted where player = 'best'
    `.execute(db);
    await queries.expire(db, NOON, Infinity);
    assert.deepEqual(
      [(await tableFor("worst")).own, (await tableFor("ann")).own.rank],
      [null, MOST_GUESTS + 1],
    );
  });

  it("keeps the first secret and the first course that any process offers", async () => {
    const offers = ["a", "b", "c", "d"];
    const secrets = await Promise.all(offers.map((each) => queries.keepSecret(db, "daily", each)));
    const courses = await Promise.all(offers.map((each) => queries.keepCourse(db, DAY, each)));
    assert.deepEqual(
      [new Set(secrets).size, new Set([...courses, await queries.courseOf(db, DAY)]).size],
      [1, 1],
    );
  });
}
