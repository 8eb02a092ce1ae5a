import assert from "node:assert/strict";
import { runCli, spawnServer } from "@zmeika/testkit";
import { sql } from "kysely";
import { connect } from "../../apps/server/src/platform/store/engines.ts";
import { MIGRATIONS, VERSION } from "../../apps/server/src/platform/store/migrations.ts";
import { openDatabase } from "../../apps/server/src/platform/store/open.ts";
import * as queries from "./queries.ts";
import { type Database, DAY_MS, isOnPostgres } from "../../apps/server/src/platform/store/tables.ts";
import { recordOf } from "../support/players.ts";
import type { Fresh } from "./site.ts";

export function storage(fresh: Fresh) {
  let [location, db] = ["", null as Database];
  beforeEach(async () => (db = await openDatabase((location = await fresh()))));
  afterEach(() => db.destroy());

  const claim = (name: string) =>
    queries.claimName(db, { keyId: name, name, bot: false, mayBeNew: true, now: 0 });
  const count = async (table: string) =>
    (await sql`select * from ${sql.table(table)}`.execute(db)).rows.length;
  const daysAgo = (days: number) => ({ finishedAt: new Date(Date.now() - days * DAY_MS).toISOString() });

  it("is migrated once by servers that start together", async () => {
    const flags = ["--database", await fresh()];
    const servers = await Promise.all([1, 2, 3].map(() => spawnServer(flags)));
    const answers = await Promise.all(servers.map(({ origin }) => fetch(`${origin}/api/ladder`)));
    await Promise.all(servers.map((server) => server.stop()));
    assert.deepEqual(
      answers.map(({ status }) => status),
      [200, 200, 200],
    );
  });

  it("is refused untouched if a later release has had it, also by a server that runs already", async () => {
    await db
      .updateTable("zmeika_schema")
      .set({ version: VERSION + 1 })
      .execute();
    const server = runCli(["serve", "--port", "0", "--database", location]);
    assert.equal(await server.exited, 1);
    assert.match(server.output(), /comes from a later release/);
    await assert.rejects(claim("Ann"), /later release/);
    assert.deepEqual(await db.selectFrom("zmeika_schema").selectAll().execute(), [{ version: VERSION + 1 }]);
  });

  it("stores and rates a match once, however often it is handed in", async () => {
    await Promise.all([claim("Ann"), claim("Bob")]);
    const record = recordOf(["Ann", "Bob"], { rated: true });
    await Promise.all([1, 2, 3].map(() => queries.saveMatch(db, record)));
    const { games, wins, rivals } = await queries.profileOf(db, "Ann");
    assert.deepEqual([await count("matches"), games, wins, rivals[0].wins], [1, 1, 1, 1]);
  });

  it("rates a batch as it rates the same matches one by one", async () => {
    const tables = [
      ["Ann", "Bob"],
      ["Bob", "Cat", "Ann"],
      ["Ann", "Bob"],
      ["Cat", "Ann"],
    ];
    const recordsOf = (prefix: string) =>
      tables.map((names) =>
        recordOf(
          names.map((name) => prefix + name),
          { rated: true, finishedAt: new Date(0).toISOString() },
        ),
      );
    for (const name of tables[1]) await Promise.all([claim(`a${name}`), claim(`b${name}`)]);
    for (const record of recordsOf("a")) await queries.saveMatch(db, record);
    const batch = recordsOf("b");
    await queries.saveMatch(db, batch[0]);
    assert.deepEqual((await queries.saveMatch(db, ...batch)).map(Boolean), [false, true, true, true]);
    const summaryOf = async (name: string) => {
      const { ratings, games, wins, rivals } = await queries.profileOf(db, name);
      return [
        ratings,
        games,
        wins,
        rivals.map((rival) => [rival.name.slice(1), rival.wins, rival.losses]).sort(),
      ];
    };
    for (const name of tables[1]) assert.deepEqual(await summaryOf(`b${name}`), await summaryOf(`a${name}`));
  });

  it("goes on from the matches of version 1", async () => {
    await db.destroy();
    db = await connect((location = await fresh()));
    const statements = [
      ...MIGRATIONS[0].replace("BLOB", isOnPostgres(db) ? "bytea" : "blob").split(";"),
      "create table zmeika_schema (version integer not null)",
      "insert into zmeika_schema values (1)",
      "insert into matches values (1, 'old', 0, 0, 0, 'time', '{}', '', 1, null)",
    ];
    for (const statement of statements) await sql.raw(statement).execute(db);
    await db.destroy();
    db = await openDatabase(location);
    await queries.saveMatch(db, recordOf(["a"], { id: "new" }));
    assert.deepEqual(await db.selectFrom("matches").select("id").orderBy("number").execute(), [
      { id: "old" },
      { id: "new" },
    ]);
  });

  it("numbers a new match above those that were copied in with their numbers", async () => {
    const [first, next] = [recordOf(["a"]), recordOf(["a"])];
    await queries.saveMatch(db, first);
    const row = await db.selectFrom("matches").selectAll().executeTakeFirst();
    await db
      .insertInto("matches")
      .values({ ...row, id: "copied", number: 5000 })
      .execute();
    await queries.saveMatch(db, next);
    const rows = await db.selectFrom("matches").select("id").orderBy("number").execute();
    assert.deepEqual(
      rows.map(({ id }) => id),
      [first.id, "copied", next.id],
    );
  });

  it("erases a made-up key with a few queries, and a guest wherever they are mentioned", async () => {
    let asked = 0;
    const counting = db.withPlugin({
      transformQuery: ({ node }) => node,
      transformResult: async ({ result }) => (asked++, result),
    });
    await queries.deletePlayer(counting, "made up");
    assert.equal(asked, 5);
    await queries.block(db, "a", { player: "b", name: "Bob" }, 0);
    await queries.deletePlayer(db, "b");
    assert.deepEqual((await queries.meOf(db, "a")).blocks, [{ player: "b", name: "" }]);
    await queries.deletePlayer(db, "a");
    assert.equal(await count("blocks"), 0);
  });

  it("counts the maps' bytes through every change, also in a database that has no counter yet", async () => {
    const post = (id: string, now = 0) =>
      queries.saveMap(db, { id, text: "x".repeat(700), keyId: undefined, name: "" }, 2400, now);
    await post("a");
    await db.deleteFrom("counters").execute();
    assert.deepEqual([await post("b"), await post("b"), await post("c")], ["stored", "stored", "full"]);
    await queries.removeMap(db, "a", 0);
    assert.deepEqual([await post("c"), await post("d")], ["stored", "full"]);
    const later = 31 * DAY_MS;
    assert.deepEqual(
      [await post("d", later), await post("e", later), await post("f", later)],
      ["stored", "stored", "full"],
    );
  });

  it("rests from expiring when another process has just finished", async () => {
    const now = Date.now();
    await queries.expire(db, now, Infinity, 1000);
    await queries.saveMatch(db, recordOf(["a"], daysAgo(31)));
    await queries.expire(db, now + 999, Infinity, 1000);
    assert.equal(await count("matches"), 1);
    await queries.expire(db, now + 1000, Infinity, 1000);
    assert.equal(await count("matches"), 0);
  });

  it("keeps no rating of a match that could not be stored", async () => {
    await Promise.all([claim("Ann"), claim("Bob")]);
    const record = recordOf(["Ann", "Bob"], { rated: true });
    await assert.rejects(
      queries.saveMatch(db, { ...record, players: [...record.players, record.players[0]] }),
    );
    assert.deepEqual(
      [await count("matches"), await count("rivals"), (await queries.profileOf(db, "Ann")).rating],
      [0, 0, 1500],
    );
  });

  it("expires guests' matches after 30 days, and no others", async () => {
    await Promise.all([claim("Ann"), claim("Bob")]);
    const records = {
      old: recordOf(["a", "b"], daysAgo(31)),
      young: recordOf(["a", "b"], daysAgo(29)),
      named: recordOf(["a", "Ann"], daysAgo(400)),
      rated: recordOf(["Ann", "Bob"], { rated: true, ...daysAgo(4000) }),
      claimedSince: recordOf(["Cat", "b"], daysAgo(31)),
    };
    for (const record of Object.values(records)) await queries.saveMatch(db, record);
    await claim("Cat");
    await queries.expire(db, Date.now(), Infinity);
    for (const [name, { id }] of Object.entries(records))
      assert.equal((await queries.matchById(db, id)) === null, name === "old", name);
    assert.deepEqual([await count("replays"), await count("seats")], [4, 8]);
  });

  it("drops guests' oldest matches past their share", async () => {
    const records = [3, 2, 1].map((days) => recordOf(["a"], daysAgo(days)));
    let bytes = 0;
    for (const record of records) [bytes] = await queries.saveMatch(db, record);
    await queries.expire(db, Date.now(), 2 * bytes);
    const { matches } = await queries.historyOf(db, { name: undefined, keyId: "a", before: undefined });
    assert.deepEqual(
      matches.map(({ id }) => id),
      [records[2].id, records[1].id],
    );
  });

  it("forgets an address 30 days after its report, or after the end of its ban", async () => {
    const seen = (player: string) => ({ player, name: player, address: "192.0.2.1" });
    await queries.addReport(db, "room", { reporter: seen("a"), reported: seen("b"), chat: [] }, 0);
    await queries.addAct(db, { kind: "ban", address: "192.0.2.1", minutes: 10 * 24 * 60 }, 0);
    const addressesOn = async (day: number) => {
      await queries.expire(db, day * DAY_MS, Infinity);
      const { reports, acts } = await queries.moderationLists(db, "", day * DAY_MS);
      return [...reports, ...acts].map(({ address }) => address);
    };
    assert.deepEqual(await addressesOn(29), ["192.0.2.1", "192.0.2.1"]);
    assert.deepEqual(await addressesOn(31), ["192.0.2.1"]);
    assert.deepEqual(await addressesOn(41), [""]);
  });

  it("pages the ladder with the sure first, and has a table for the month", async () => {
    const names = Array.from({ length: 60 }, (_, index) => `Eve${index}`);
    for (const name of names) await claim(name);
    await db.updateTable("players").set({ games: 5 }).execute();
    for (const [index, name] of names.slice(1).entries())
      await queries.saveMatch(
        db,
        recordOf(index % 2 ? [name, "Eve0"] : ["Eve0", name], {
          rated: true,
          ...daysAgo(index < 57 ? 40 : 0),
        }),
      );
    const first = await queries.ladderPage(db, {}, undefined, Date.now());
    const [rank, standing, id] = first.next.split("~");
    const second = await queries.ladderPage(
      db,
      {},
      { rank: Number(rank), standing: Number(standing), id },
      Date.now(),
    );
    const rows = [...first.players, ...second.players];
    assert.deepEqual(rows.map(({ name }) => name).sort(), names.sort());
    assert.deepEqual(
      [rows[0].name, rows[0].provisional, rows[1].provisional, rows[59].rank, second.next],
      ["Eve0", false, true, 60, null],
    );
    assert.equal((await queries.profileOf(db, rows[55].name)).rank, 56);

    const month = await queries.ladderPage(db, { period: "month", kind: "people" }, undefined, Date.now());
    assert.deepEqual(
      month.players.map(({ games }) => games),
      [2, 1, 1],
    );
    assert.deepEqual((await queries.ladderPage(db, { kind: "bots" }, undefined, Date.now())).players, []);
  });

  it("gives little for beating one rival again and again", async () => {
    await Promise.all([claim("Ann"), claim("Bob")]);
    for (let game = 0; game < 30; game++)
      await queries.saveMatch(db, recordOf(["Ann", "Bob"], { rated: true }));
    const { ratings, provisional } = await queries.profileOf(db, "Ann");
    assert.ok(
      ratings[0].rating === 1500 && ratings[1].rating > 1550 && ratings[30].rating - ratings[9].rating < 3,
      JSON.stringify(ratings),
    );
    assert.equal(provisional, true);
  });

  it("gives little for beating one throwaway name after another, and takes the banned off the ladder", async () => {
    await claim("Ann");
    for (let game = 0; game < 30; game++) {
      await claim(`Sock${game}`);
      await queries.saveMatch(db, recordOf(["Ann", `Sock${game}`], { rated: true }));
    }
    const { rating, provisional, rank } = await queries.profileOf(db, "Ann");
    assert.deepEqual([rating < 1800, provisional, rank], [true, true, 1]);
    await queries.addAct(db, { kind: "ban", player: "Ann", minutes: 5 }, Date.now());
    const [first] = (await queries.ladderPage(db, {}, undefined, Date.now())).players;
    const ranks = [(await queries.profileOf(db, first.name)).rank, (await queries.profileOf(db, "Ann")).rank];
    assert.deepEqual(ranks, [1, null]);
  });
}
