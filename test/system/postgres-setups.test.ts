import assert from "node:assert/strict";
import { once } from "node:events";
import { type AddressInfo, connect as dial, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { makeCertificate, runCli, spawnServer, until } from "@zmeika/testkit";
import { sql } from "kysely";
import { connect } from "../../apps/server/src/platform/store/engines.ts";
import { openDatabase } from "../../apps/server/src/platform/store/open.ts";
import type { Database } from "../../apps/server/src/platform/store/tables.ts";
import * as queries from "../database/queries.ts";
import { folderWith } from "../support/folders.ts";
import { named, recordOf } from "../support/players.ts";
import { useTeardowns } from "../support/teardowns.ts";
import { onPort, POSTGRES_PASSWORD, runSql, usePostgres } from "./postgres.ts";

describe("Postgres as operators set it up", () => {
  const teardowns = useTeardowns();
  const postgres = usePostgres();
  async function kept(opening: Promise<Database>) {
    const db = await opening;
    teardowns.push(() => db.destroy());
    return db;
  }
  const open = (url: string) => kept(openDatabase(url));
  const setDefault = (url: string, setting: string) =>
    runSql(url, `alter database ${new URL(url).pathname.slice(1)} set ${setting}`);
  const tablesIn = async (url: string) =>
    (await runSql(url, "select tablename from pg_tables where schemaname = 'public'")).map(
      ({ tablename }) => tablename,
    );

  for (const [mode, settings] of Object.entries({
    "with its defaults": [],
    "in transaction mode": ["pool_mode = transaction", "default_pool_size = 2", "server_round_robin = 1"],
  }))
    it(`stores and ranks through PgBouncer ${mode}, whatever the database's own settings`, async () => {
      const direct = await postgres.fresh();
      await setDefault(direct, "extra_float_digits = 0");
      await setDefault(direct, "default_transaction_isolation = serializable");
      const url = onPort(direct, await postgres.pooler(...settings));
      const server = await spawnServer(["--database", url]);
      teardowns.push(server.stop);
      const { api } = await named(server.origin, "Маша");

      const db = await open(url);
      const names = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"];
      await Promise.all(
        names.map((name) => queries.claimName(db, { keyId: name, name, bot: false, mayBeNew: true, now: 0 })),
      );
      await Promise.all(
        names.slice(1).map((name) => queries.saveMatch(db, recordOf([name, "Ann"], { rated: true }))),
      );
      const { players } = await api.ladder();
      assert.equal(players.length, names.length);
      for (const { name, rank } of players) assert.equal((await api.profile(name)).rank, rank, name);
      assert.deepEqual((await sql`select 0.1::float8 + 0.2::float8 as sum`.execute(db)).rows, [
        { sum: 0.1 + 0.2 },
      ]);
      // Other clients of the pooler get the same sessions, and must find them unchanged.
      assert.deepEqual(await runSql(url, "show extra_float_digits"), [{ extra_float_digits: "0" }]);
    });

  it("stops the server if PgBouncer will never let it store anything", async () => {
    const url = onPort(await postgres.fresh(), await postgres.pooler("pool_mode = statement"));
    const refused = {
      "authentication failed": url.replace(POSTGRES_PASSWORD, "wrong"),
      "statement pooling": url,
    };
    for (const [why, location] of Object.entries(refused)) {
      const server = runCli(["serve", "--port", "0", "--database", location]);
      teardowns.push(server.stop);
      await until(() => server.child.exitCode !== null || server.output().includes("ready"));
      assert.match(server.output(), new RegExp(`cannot be used.*${why}`));
    }
  });

  it("replaces connections that go silent, but waits for a slow query", async () => {
    const url = await postgres.fresh();
    const sockets: Socket[] = [];
    const relay = createServer((near) => {
      const far = dial(Number(new URL(url).port), "127.0.0.1");
      for (const socket of [near, far]) sockets.push(socket.on("error", () => undefined));
      near.pipe(far).pipe(near);
    });
    await once(relay.listen(0, "127.0.0.1"), "listening");
    teardowns.push(
      () => relay.close(),
      () => sockets.forEach((socket) => socket.destroy()),
    );
    const db = await kept(connect(onPort(url, (relay.address() as AddressInfo).port)));
    const four = () => Promise.all([1, 2, 3, 4].map(() => sql`select pg_sleep(0.05)`.execute(db)));
    await four();

    const slow = sql`select pg_sleep(4)`.execute(await kept(connect(url)));
    const inTransaction = db.transaction().execute(async (transaction) => {
      for (const socket of sockets) socket.unpipe();
      await sql`select 1`.execute(transaction);
    });
    await assert.rejects(inTransaction, /does not answer/);
    // The idle connections were replaced too, so no further query fails.
    await four();
    for (const socket of sockets) socket.unpipe();
    await assert.rejects(sql`select 1`.execute(db), /does not answer/);
    await four();
    await slow;
  });

  it("gives sslmode the meaning that it has for psql", async () => {
    const url = await postgres.fresh();
    const outcome = async (query: string, host = "127.0.0.1") => {
      try {
        const db = await kept(connect(`${url.replace("127.0.0.1", host)}?${query}`));
        const { rows } = await sql<{
          ssl: boolean;
        }>`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(db);
        return rows[0].ssl ? "encrypted" : "plain";
      } catch (error) {
        return error.message as string;
      }
    };
    for (const query of ["", "sslmode=prefer", "sslmode=allow"]) assert.equal(await outcome(query), "plain");
    assert.match(await outcome("sslmode=require"), /does not support SSL/);

    const own = `sslrootcert=${await postgres.offerTls()}`;
    const other = `sslrootcert=${makeCertificate(join(folderWith({}), "other"))}`;
    const expected = {
      "": /^encrypted/,
      "sslmode=disable": /^plain/,
      "sslmode=allow": /^plain/,
      "sslmode=prefer": /^encrypted/,
      "sslmode=require": /^encrypted/,
      "application_name=a&sslmode=require&uselibpqcompat=true": /^encrypted/,
      [`sslmode=require&${own}`]: /^encrypted/,
      [`sslmode=require&${other}`]: /self-signed/,
      [`sslmode=verify-ca&${own}`]: /^encrypted/,
      [`sslmode=verify-ca&${other}`]: /self-signed/,
      "sslmode=verify-ca": /needs.*sslrootcert/,
      "sslmode=verify-full": /self-signed/,
      "sslrootcert=system": /self-signed/,
      "ssl=true": /self-signed/,
      [`sslmode=verify-full&${own}`]: /does not match/,
      "sslmode=required": /sslmode must be/,
    };
    for (const [query, result] of Object.entries(expected)) assert.match(await outcome(query), result, query);
    assert.equal(await outcome(`sslmode=verify-full&${own}`, "localhost"), "encrypted");
    process.env.PGSSLMODE = "disable";
    teardowns.push(() => delete process.env.PGSSLMODE);
    assert.deepEqual([await outcome(""), await outcome("sslmode=require")], ["plain", "encrypted"]);
  });

  it("refuses a database that is not UTF-8, and says how to make one", async () => {
    for (const encoding of ["WIN1252", "SQL_ASCII"]) {
      const url = await postgres.freshIn(encoding);
      await assert.rejects(open(url), new RegExp(`encoding is ${encoding}.*createdb --encoding=UTF8`));
      assert.deepEqual(await tablesIn(url), []);
    }
  });

  it("still opens a SQL_ASCII database that it has filled", async () => {
    const url = await postgres.fresh();
    await kept(openDatabase(url, 1));
    await runSql(
      url,
      "update pg_database set encoding = pg_char_to_encoding('SQL_ASCII') where datname = current_database()",
    );
    assert.deepEqual((await sql`show server_encoding`.execute(await open(url))).rows, [
      { server_encoding: "SQL_ASCII" },
    ]);
  });

  it("replaces a connection that can no longer write", async () => {
    const url = await postgres.fresh();
    const db = await open(url);
    const change = () => db.deleteFrom("erasures").execute();
    await sql`set default_transaction_read_only = on`.execute(db);
    await assert.rejects(change(), /read-only/);
    await change();
  });

  it("refuses a database that it may only read", async () => {
    const url = await postgres.fresh();
    await open(url);
    await runSql(url, "create role reader login; grant select on all tables in schema public to reader");
    await assert.rejects(open(url.replace("//zmeika:", "//reader:")), /may not change the table/);
    await setDefault(url, "default_transaction_read_only = on");
    await assert.rejects(open(url), /read-only/);
  });

  it("leaves another program's database alone, unless it has its own schema or its tables there", async () => {
    const url = await postgres.fresh();
    await runSql(url, "create schema shop; create table shop.orders (id integer)");
    await assert.rejects(open(url), /another program's database, with the table shop.orders/);
    await runSql(url, "alter table shop.orders set schema public");
    await assert.rejects(open(url), /another program's database, with the table orders/);
    await runSql(url, "create schema snake");
    await open(`${url}?options=-csearch_path%3Dsnake`);
    assert.deepEqual(await tablesIn(url), ["orders"]);

    const shared = await postgres.fresh();
    await runSql(shared, "create extension pg_stat_statements");
    await kept(openDatabase(shared, 1));
    await runSql(shared, "create table orders (id integer)");
    await open(shared);
  });
});
