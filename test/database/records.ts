import assert from "node:assert/strict";
import { type ActRequest, MOST_KINDS, MOST_RECORDS } from "@zmeika/protocol";
import { CLASSIC, STANDARD_OFFER } from "@zmeika/rules";
import type { MatchRecord } from "@zmeika/server";
import { sql } from "kysely";
import { MIGRATIONS } from "../../apps/server/src/platform/store/migrations.ts";
import { openDatabase } from "../../apps/server/src/platform/store/open.ts";
import { type Database, DAY_MS } from "../../apps/server/src/platform/store/tables.ts";
import { recordOf } from "../support/players.ts";
import * as queries from "./queries.ts";
import type { Fresh } from "./site.ts";

const { defaults } = STANDARD_OFFER;

function scoring(record: MatchRecord, score: number): MatchRecord {
  const [first, ...rest] = record.standings;
  return { ...record, standings: [{ ...first, score }, ...rest.map((each) => ({ ...each, score: 0 }))] };
}

function run(id: string, score: number, changes: Partial<MatchRecord> = {}) {
  return scoring(recordOf([id], { settings: CLASSIC, reason: "crashed", ...changes }), score);
}

function againstEasy(id: string, score: number, changes: Partial<MatchRecord> = {}) {
  const record = scoring(recordOf([id, "easy"], changes), score);
  const [own, rival] = record.players;
  return { ...record, players: [own, { ...rival, kind: "server-bot" as const }] };
}

function asBot(record: MatchRecord): MatchRecord {
  return { ...record, players: record.players.with(0, { ...record.players[0], kind: "bot" }) };
}

export function records(fresh: Fresh) {
  let db: Database;
  beforeEach(async () => (db = await openDatabase(await fresh())));
  afterEach(() => db.destroy());

  const save = (...matches: MatchRecord[]) => queries.saveMatch(db, ...matches);
  const claim = (name: string, keyId = name) =>
    queries.claimName(db, { keyId, name, bot: false, mayBeNew: true, now: 0 });
  const table = async (bot = false) =>
    (await queries.recordTable(db, bot)).records.map(({ rank, name, score }) => `${rank} ${name} ${score}`);
  const scoresOf = async (id: string) => (await queries.ownRecords(db, id)).bests.map(({ score }) => score);
  const earnedBy = async (id: string) =>
    (await queries.ownRecords(db, id)).achievements.map(({ id, match }) => [id, match]);

  it("lists each player's best run, people and bots apart, and the earlier of equal scores first", async () => {
    await claim("Ann");
    await save(run("Ann", 7), run("Bob", 9, { private: true }), asBot(run("Ann", 300)), run("Cat", 0));
    await save(run("Ann", 9), run("Bob", 9), run("Bob", 2), againstEasy("Dan", 50));
    assert.deepEqual([await table(), await table(true)], [["1 Bob 9", "2 Ann 9"], ["1 Ann 300"]]);
    assert.deepEqual(await earnedBy("Ann"), []);
  });

  it("follows claims, renames, bans and erasure", async () => {
    await save(run("Ann", 3), run("Bob", 2), run("Cat", 1));
    await claim("Anna", "Ann");
    const act = (request: ActRequest) => queries.addAct(db, { minutes: 60, ...request }, Date.now());
    await act({ kind: "rename", player: "Cat", newName: "Kit" });
    assert.deepEqual(await table(), ["1 Anna 3", "2 Bob 2", "3 Kit 1"]);
    await act({ kind: "ban", player: "Bob" });
    assert.deepEqual(await table(), ["1 Anna 3", "2 Kit 1"]);
    assert.equal((await queries.recordTable(db, false, "Bob")).own, null);
    await save(scoring(recordOf(["Ann", "Cat"]), 5));
    await queries.deletePlayer(db, "Ann");
    assert.deepEqual(await table(), ["1 Kit 1"]);
    assert.equal((await db.selectFrom("bests").selectAll().execute()).length, 2);
  });

  it("keeps a guest's match while it is shown, and ranks a player who is below the table", async () => {
    const runs = Array.from({ length: 2 * MOST_RECORDS + 1 }, (_, index) => run(`G${index}`, 300 - index));
    await save(...runs, run("G0", 301));
    const { records, own } = await queries.recordTable(db, false, "G150");
    assert.deepEqual([records.length, own.rank, own.match], [MOST_RECORDS, 151, runs[150].id]);
    for (const days of [31, 32]) await queries.expire(db, Date.now() + days * DAY_MS, Infinity);
    const stored = await Promise.all([0, 1, 200].map((index) => queries.replayOf(db, runs[index].id)));
    assert.deepEqual(stored.map(Boolean), [false, true, false]);
    assert.deepEqual((await queries.recordTable(db, false, "G150")).records, records);
    assert.deepEqual(await scoresOf("G200"), []);
  });

  it("never lets a match expire that was kept as a guest's record and has since got a name", async () => {
    const first = run("Ann", 1);
    await save(first);
    await claim("Ann");
    await save(run("Ann", 2));
    await queries.expire(db, Date.now(), Infinity);
    assert.equal((await queries.matchById(db, first.id)).expiresAt, null);
  });

  it("keeps a best score for each kind of game, and shows others only the public ones", async () => {
    await claim("Ann");
    const hour = { settings: { ...defaults, duration: 3600 } };
    const hidden = againstEasy("Ann", 8, { private: true });
    await save(againstEasy("Ann", 4), hidden, againstEasy("Ann", 3), againstEasy("Ann", 2, hour));
    await save(againstEasy("Ann", 99, { label: "a preset" }));
    const own = await queries.profileOf(db, "Ann", "Ann");
    const seen = await queries.profileOf(db, "Ann");
    const summary = ({ bests }) => bests.map(({ score, previous }) => [score, previous]).flat();
    assert.deepEqual(summary(own), [2, 0, 8, 4]);
    assert.deepEqual(summary(seen), [2, undefined, 4, undefined]);
    assert.deepEqual([own.achievements[0].match, seen.achievements[0].match], [hidden.id, null]);
  });

  it("forgets the kind that was played longest ago, and never classic Snake", async () => {
    const on = (day: number) => new Date(Date.now() + day * DAY_MS).toISOString();
    const game = (kind: number, day: number) =>
      againstEasy("Ann", kind, { settings: { ...defaults, duration: 10 + kind }, finishedAt: on(day) });
    await save(run("Ann", 99), ...Array.from({ length: MOST_KINDS }, (_, index) => game(index + 1, 1)));
    await save(game(1, 2), game(50, 2));
    const scores = await scoresOf("Ann");
    assert.deepEqual([scores.length, scores.slice(0, 3), scores.at(-1)], [MOST_KINDS + 1, [99, 50, 1], 3]);
  });

  it("awards an achievement once, even to thirty matches that end together", async () => {
    const matches = Array.from({ length: 30 }, (_, index) => run("Ann", 20 + index));
    await Promise.all(matches.map((match) => save(match)));
    const earned = await earnedBy("Ann");
    await save(run("Ann", 49));
    assert.deepEqual([earned.length, await earnedBy("Ann"), await scoresOf("Ann")], [1, earned, [49]]);
  });

  it("takes a rated win only over a final rating at another address", async () => {
    await Promise.all([claim("Ann"), claim("Bob")]);
    const duel = (sharesAddressWith: number[]) => {
      const record = recordOf(["Ann", "Bob"], { rated: true });
      return { ...record, players: record.players.with(0, { ...record.players[0], sharesAddressWith }) };
    };
    await save(duel([]));
    await db.updateTable("players").set({ sigma: 50 }).execute();
    const fair = duel([]);
    await save(duel([1]), fair);
    assert.deepEqual([await earnedBy("Ann"), await earnedBy("Bob")], [[["rated-win", fair.id]], []]);
  });

  it("exports a guest's records, and joins them to those of a name", async () => {
    await claim("Ann");
    const first = run("guest", 30);
    await save(first, run("Ann", 26), againstEasy("Ann", 4), againstEasy("guest", 3));
    assert.equal((await queries.exportOf(db, "guest"))["bests"].length, 2);
    await queries.takeGuest(db, "Ann", "guest");
    assert.deepEqual([await scoresOf("Ann"), await scoresOf("guest")], [[30, 4], []]);
    assert.deepEqual(await earnedBy("Ann"), [["classic-25", first.id]]);
  });

  it("counts the matches of an earlier release, as it counts new ones", async () => {
    await claim("Ann");
    await save(...Array.from({ length: 150 }, (_, index) => againstEasy("Ann", 1 + ((index * 7) % 40))));
    const summary = async () => [
      (await queries.ownRecords(db, "Ann")).bests[0]?.match,
      await earnedBy("Ann"),
    ];
    const counted = await summary();
    for (const name of ["bests", "achievements"] as const) await db.deleteFrom(name).execute();
    await sql.raw(MIGRATIONS[4].split(";").find((each) => each.includes("backlog"))).execute(db);
    while ((await Promise.all([queries.countBacklog(db), queries.countBacklog(db)])).includes(true));
    assert.deepEqual(await summary(), counted);
    assert.equal(counted[1].length, 3);
  });
}
