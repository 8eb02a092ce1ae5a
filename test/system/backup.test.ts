import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, postgresProgram, runCli, spawnServer, until } from "@zmeika/testkit";
import { sql } from "kysely";
import Sqlite from "libsql";
import { saveBatch } from "../../apps/server/src/platform/checkpoints/queries.ts";
import { saveMatch } from "../../apps/server/src/platform/records/save-match.ts";
import { copyTables } from "../../apps/server/src/platform/store/copy-tables.ts";
import { connect } from "../../apps/server/src/platform/store/engines.ts";
import { MIGRATIONS, VERSION } from "../../apps/server/src/platform/store/migrations.ts";
import { openDatabase, tablesOf, TRANSIENT, versionOf } from "../../apps/server/src/platform/store/open.ts";
import type { Database } from "../../apps/server/src/platform/store/tables.ts";
import { backUp, restore } from "../../apps/server/src/platform/store/transfer.ts";
import { checkpointOf } from "../database/checkpoint-store.ts";
import { withFieldsOf } from "../support/fields-of.ts";
import { folderWith } from "../support/folders.ts";
import { guest, named, operator, OPERATOR_PASSWORD, recordOf } from "../support/players.ts";
import { useTeardowns } from "../support/teardowns.ts";
import { onPort, POSTGRES_PASSWORD, runSql, usePostgres } from "./postgres.ts";

const FIXTURE = readFileSync(new URL("../fixtures/database-1.sqlite", import.meta.url));
const FIXTURE_CONTENTS = JSON.parse(
  readFileSync(new URL("../fixtures/database-1.json", import.meta.url), "utf8"),
);
const FIXTURE_KEY = "the-key-of-ann-in-the-fixture";

/** Leaves out the columns that later migrations add. */
function firstColumnsOf(table: string, row: object) {
  return Object.entries(row).flatMap(([column, value]) =>
    MIGRATIONS.join().includes(`alter table ${table} add column ${column} `) ? [] : [value],
  );
}

describe("backup, restore and move", () => {
  const teardowns = useTeardowns();
  const postgres = usePostgres();
  const newFile = () => join(folderWith({}), "zmeika.sqlite");
  const fileWith = (bytes: string | Uint8Array) =>
    join(folderWith({ "given.sqlite": bytes }), "given.sqlite");
  const restoreTo = (location: string, backup: string, replace = false) =>
    restore(backup, location, { replace, scratch: newFile() });

  async function serve(location: string) {
    const server = await spawnServer(["--database", location], { MONITOR_PASSWORD: OPERATOR_PASSWORD });
    teardowns.push(server.stop);
    return server;
  }
  async function command(location: string, ...args: string[]) {
    const run = runCli(["database", ...args], { DATABASE_URL: location, XDG_DATA_HOME: folderWith({}) });
    const code = await run.exited;
    assert.ok(!run.output().includes(POSTGRES_PASSWORD));
    return `${code} ${run.output()}`;
  }
  async function inside<Value>(location: string, task: (db: Database) => Promise<Value>) {
    const db = await connect(location);
    return task(db).finally(() => db.destroy());
  }
  async function contents({ origin }) {
    const ann = guest(origin, false, FIXTURE_KEY);
    const { matches } = await ann.api.history("Ann");
    return {
      data: withFieldsOf(JSON.parse(await ann.account.exportData()), FIXTURE_CONTENTS.data),
      replays: await Promise.all(matches.map(({ id }) => ann.api.storedReplay(id))),
      tournament: await ann.tournaments.get((await ann.tournaments.list())[0].id),
      ladder: (await ann.api.ladder()).players,
      acts: (await operator(origin).overview()).acts,
    };
  }
  /** Returns the first version's tables and columns, in a form that is the same for both engines. */
  const rowsOf = (location: string) =>
    inside(location, async (db) => {
      const bytesAsText = (value: unknown) =>
        value instanceof ArrayBuffer || value instanceof Buffer
          ? Buffer.from(value as Buffer).toString("hex")
          : value;
      const all = [];
      for (const table of tablesOf(1))
        for (const row of (await sql`select * from ${sql.table(table)}`.execute(db)).rows)
          all.push(JSON.stringify([table, ...firstColumnsOf(table, row).map(bytesAsText)]));
      return all.sort();
    });
  /** Returns a Postgres database as version 0.2.0 left it. */
  async function oldPostgres(url: string) {
    const target = await openDatabase(url, 1);
    await inside(fileWith(FIXTURE), (source) => copyTables(source, target, 1)).finally(() =>
      target.destroy(),
    );
    return url;
  }
  const storeAnother = (location: string) =>
    inside(location, async (db) => {
      const record = recordOf(["a", "b"]);
      await saveMatch(db, record);
      const newest = db.selectFrom("matches").select("id").orderBy("number", "desc");
      assert.equal((await newest.executeTakeFirst()).id, record.id);
    });

  it("open version 1 whole, also from a backup of the running server, and after a move to Postgres", async () => {
    const live = fileWith(FIXTURE);
    const copy = join(folderWith({}), "backups/copy.sqlite");
    const url = await postgres.fresh();
    const server = await serve(live);
    assert.deepEqual(await contents(server), FIXTURE_CONTENTS);

    assert.match(await command(live, "backup", copy), /^0 /);
    await assert.rejects(backUp(live, copy), /exists already/);
    assert.deepEqual(await contents(await serve(copy)), FIXTURE_CONTENTS);

    assert.match(await command(live, "move", url), /^1 .*Stop it first/);
    assert.match(await command(live, "restore", copy, "--replace"), /^1 .*Stop it first/);
    await server.stop();
    assert.match(await command(live, "move", url), /Players: 3\. Matches: 3\./);
    assert.match(await command(live, "move", url), /^1 .*Move into an empty one/);
    assert.deepEqual(await contents(await serve(url)), FIXTURE_CONTENTS);
    await storeAnother(url);
  });

  it("fill a site that has just started behind PgBouncer, and replace its data only when it has stopped", async () => {
    const url = onPort(await postgres.fresh(), await postgres.pooler("pool_mode = transaction"));
    const backup = fileWith(FIXTURE);
    const server = await serve(url);
    const waiting = await guest(server.origin).create("match");
    teardowns.push(() => waiting.leave());
    const isSaved = async () => (await runSql(url, "select room from checkpoints"))[0]?.room === waiting.id;
    await until(isSaved);
    assert.match(await command(url, "restore", backup), /^0 .*Players: 3\. Matches: 3\./);
    await until(isSaved);
    assert.equal(waiting.connection, "connected");
    assert.deepEqual(await contents(server), FIXTURE_CONTENTS);
    await storeAnother(url);

    const copy = newFile();
    assert.match(await command(url, "backup", copy), /^0 /);
    const backedUp = await rowsOf(url);
    await named(server.origin, "Later");
    const before = await rowsOf(url);
    await assert.rejects(restoreTo(url, copy), /already has data.*--replace/);
    await assert.rejects(restoreTo(url, copy, true), /Stop every server first/);
    assert.deepEqual(await rowsOf(url), before);

    server.child.kill("SIGKILL");
    assert.match(await command(url, "restore", copy, "--replace"), /^0 /);
    assert.deepEqual(await rowsOf(url), backedUp);
    assert.deepEqual(readFileSync(backup), FIXTURE);
    assert.equal(await isSaved(), false);
  });

  it("leave saved games out of a backup and a move, and delete those of the database that is replaced", async () => {
    const whole = [checkpointOf({ head: "a player's name", entries: "moves" })];
    const transientRows = (location: string) =>
      inside(location, async (db) =>
        (await Promise.all(TRANSIENT.map((table) => db.selectFrom(table).selectAll().execute()))).flat(),
      );
    const file = newFile();
    for (const location of [await postgres.fresh(), file]) {
      const db = await openDatabase(location);
      await saveBatch(db, { lease: "a", processId: "a", whole, progress: "", closed: [] });
      await db.destroy();
      const copy = newFile();
      assert.match(await command(location, "backup", copy), /^0 /);
      assert.ok(!readFileSync(copy).includes(whole[0].head));
      assert.deepEqual([await transientRows(copy), (await transientRows(location)).length], [[], 3]);
    }

    // A plain copy of a database has the games, and can be given as a backup too.
    const plain = newFile();
    await inside(file, (db) => sql`vacuum into ${plain}`.execute(db));
    const [replaced, moved] = [fileWith(readFileSync(plain)), fileWith(readFileSync(plain))];
    const url = await postgres.fresh();
    assert.match(await command(replaced, "restore", plain, "--replace"), /^0 /);
    assert.match(await command(moved, "move", url), /^0 /);
    assert.deepEqual([await transientRows(replaced), await transientRows(url)], [[], []]);
  });

  it("keep every row between the engines, and leave an older database at its version", async () => {
    const url = await oldPostgres(await postgres.freshIn("UTF8"));
    await runSql(url, `alter database ${new URL(url).pathname.slice(1)} set extra_float_digits = 0`);
    await runSql(
      url,
      "insert into blocks select 'guest' || n, 'b', 'Маша', n / 3.0 from generate_series(1, 1200) as n",
    );
    const original = await rowsOf(url);
    const folder = folderWith({});
    const copy = join(folder, "copy.sqlite");
    await backUp(url, copy);
    await assert.rejects(restoreTo(url, copy), /already has data/);
    assert.deepEqual(
      [await inside(url, versionOf), readdirSync(folder), statSync(copy).mode & 0o777],
      [1, ["copy.sqlite"], 0o600],
    );
    assert.ok(original.includes(JSON.stringify(["blocks", "guest1", "b", "Маша", 1 / 3])));

    const file = fileWith(FIXTURE);
    assert.match(await command(file, "restore", copy), /^1 .*already has data/);
    assert.match(await command(file, "move", await postgres.fresh()), /^0 /);
    assert.deepEqual(readFileSync(file), FIXTURE);
    assert.match(await command(file, "restore", copy, "--replace"), /^0 /);
    const other = await postgres.fresh();
    await restoreTo(other, copy);
    assert.deepEqual([await rowsOf(file), await rowsOf(other)], [original, original]);
    await storeAnother(file);
  });

  it("refuse a file that is not a whole backup, and change nothing", async () => {
    const edited = (statements: string) => {
      const file = fileWith(FIXTURE);
      new Sqlite(file).exec(statements);
      return file;
    };
    const bad: [string, RegExp][] = [
      [fileWith(""), /not a backup/],
      [fileWith(FIXTURE.subarray(0, FIXTURE.length / 2)), /damaged/],
      [edited("drop table zmeika_schema"), /no data of Zmeika/],
      [edited(`update zmeika_schema set version = ${VERSION + 1}`), /later release/],
      [edited("pragma foreign_keys = off; delete from tournaments"), /foreign key/i],
      [newFile(), /no such file/],
    ];
    const url = await postgres.fresh();
    for (const [file, why] of bad) await assert.rejects(restoreTo(url, file), why);
    assert.equal(await inside(url, versionOf), undefined);

    const file = fileWith(FIXTURE);
    const before = await rowsOf(fileWith(FIXTURE));
    assert.match(
      await command(file, "restore", bad[4][0], "--replace"),
      /^1 .*Nothing was restored.*FOREIGN KEY/,
    );
    assert.deepEqual(await rowsOf(file), before);

    await assert.rejects(restoreTo(fileWith("?".repeat(5000)), fileWith(FIXTURE), true), /Move it away/);

    const copy = newFile();
    await assert.rejects(backUp(await postgres.fresh(), copy), /no data of Zmeika/);
    assert.equal(existsSync(copy), false);
  });

  it("take a file from pg_dump by the documented steps, through pipes as in Compose", async () => {
    const source = await oldPostgres(await postgres.fresh());
    const dump = newFile();
    writeFileSync(dump, execFileSync(postgresProgram("pg_dump"), [source]));
    const site = await postgres.fresh();
    await (await openDatabase(site)).destroy();
    await assert.rejects(restoreTo(site, dump), /comes from pg_dump/);

    const old = await postgres.fresh();
    execFileSync(postgresProgram("psql"), ["-v", "ON_ERROR_STOP=1", old], { input: readFileSync(dump) });
    const home = folderWith({});
    const piped = (args: string[], input?: Buffer) => {
      const env = { ...process.env, DATABASE_URL: site, XDG_DATA_HOME: home, TMPDIR: join(home, "missing") };
      const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, "database", ...args], {
        env,
        input,
      });
      assert.equal(status, 0, `${stderr}`);
      return stdout;
    };
    piped(["restore", "-"], piped(["backup", "-", "--database", old]));
    assert.deepEqual(await rowsOf(site), await rowsOf(source));
    assert.deepEqual(readdirSync(join(home, "zmeika")), []);
  });
});
