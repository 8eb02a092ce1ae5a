import assert from "node:assert/strict";
import { MOST_BLOCKS, MOST_BOTS_OWNED, MOST_MAPS_OWNED } from "@zmeika/protocol";
import { seededRandom } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import { sql } from "kysely";
import { VERSION } from "../../apps/server/src/platform/store/migrations.ts";
import { migrate, openDatabase } from "../../apps/server/src/platform/store/open.ts";
import { type Database, DAY_MS, lockRows, write } from "../../apps/server/src/platform/store/tables.ts";
import { recordOf } from "../support/players.ts";
import * as queries from "./queries.ts";
import type { Fresh } from "./site.ts";

type Change = (db: Database) => Promise<unknown>;

/** Only Postgres runs several writes at once. */
export function races(fresh: Fresh) {
  let db: Database;
  let pools: Database[];
  let transactions: number;
  /** This many changes had to wait in the last overlap. */
  let waited: number;
  beforeEach(async () => {
    const location = await fresh();
    pools = [await openDatabase(location), await openDatabase(location), await openDatabase(location)];
    db = pools[0];
    transactions = 0;
  });
  afterEach(() => Promise.all(pools.map((pool) => pool.destroy())));

  /** Counts the pool's transactions, and calls `beforeCommit` at the end of each. */
  const watched = (pool: Database, beforeCommit = async () => {}) =>
    ({
      transaction: () => ({
        execute: (task: Change) =>
          pool.transaction().execute(async (transaction) => {
            transactions++;
            const value = await task(transaction);
            await beforeCommit();
            return value;
          }),
      }),
    }) as unknown as Database;

  async function waitingForLocks() {
    const waiting = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    return (await waiting.execute(db)).rows.length;
  }

  /**
   * Holds the first change just before its commit, until each of the others has ended or waits for a lock. Returns
   * their values, or the causes of their refusals.
   */
  async function overlap(first: Change, ...others: Change[]) {
    const outcomeOf = (running: Promise<unknown>) => running.catch((error) => error.why ?? error.message);
    let running: Promise<unknown>[];
    let ended = 0;
    const value = await first(
      watched(pools[1], async () => {
        running = others.map((other) => outcomeOf(other(watched(pools[2]))).finally(() => ended++));
        await until(async () => (await waitingForLocks()) + ended === others.length);
        waited = others.length - ended;
      }),
    );
    return [value, ...(await Promise.all(running))];
  }

  const claim =
    (keyId: string, name = keyId): Change =>
    (db) =>
      queries.claimName(db, { keyId, name, bot: false, mayBeNew: true, now: 0 });
  const claimAll = async (...names: string[]) => {
    for (const name of names) await claim(name)(db);
  };
  const save =
    (...records: ReturnType<typeof recordOf>[]): Change =>
    (db) =>
      queries.saveMatch(db, ...records);
  const erase =
    (keyId: string): Change =>
    (db) =>
      queries.deletePlayer(db, keyId);
  const old = { finishedAt: new Date(Date.now() - 31 * DAY_MS).toISOString() };
  const rowsOf = async (table: string) =>
    (await sql<Record<string, unknown>>`select * from ${sql.table(table)}`.execute(db)).rows;
  const historyOf = (keyId: string, before?: number) =>
    queries.historyOf(db, { name: undefined, keyId, before });

  /** The players joined under their claimed names, so the record has their accounts. */
  async function rated(...names: string[]) {
    const record = recordOf(names, { rated: true });
    const rows = await db.selectFrom("players").selectAll().execute();
    const players = record.players.map((player) => {
      const { id } = rows.find(({ name }) => name === player.id);
      return { ...player, account: { id, family: id, isPerson: true } };
    });
    return { ...record, players };
  }

  it("lets the matches of different players pass each other", async () => {
    await claimAll("Ann", "Bob", "Cat", "Dan");
    await overlap(
      save(await rated("Ann", "Bob")),
      save(await rated("Cat", "Dan")),
      claim("Eve"),
      erase("made up"),
    );
    assert.deepEqual([waited, (await rowsOf("matches")).length], [0, 2]);
  });

  it("stores and rates a match once when two processes hand it in at once", async () => {
    await claimAll("Ann", "Bob");
    const record = await rated("Ann", "Bob");
    const [, second] = await overlap(save(record), save(record));
    assert.deepEqual([second, transactions, (await queries.profileOf(db, "Ann")).games], [[0], 2, 1]);

    const bots = recordOf(["easy"]);
    const unlocked = { ...bots, players: [{ ...bots.players[0], kind: "server-bot" as const }] };
    assert.deepEqual((await overlap(save(unlocked), save(unlocked)))[1], [0]);
  });

  it("counts both matches of a player who is in two at once", async () => {
    await claimAll("Ann", "Bob", "Cat");
    await overlap(save(await rated("Ann", "Bob")), save(await rated("Cat", "Ann")));
    const { games, rating } = await queries.profileOf(db, "Ann");
    const changes = (await historyOf("Ann")).matches.map(
      ({ standings }) => standings.find(({ own }) => own).change,
    );
    assert.deepEqual([games, rating], [2, 1500 + changes[0] + changes[1]]);
  });

  it("takes locks in one order, so that crossing matches never deadlock", async () => {
    const locking =
      (...names: string[]): Change =>
      (db) =>
        write(db, names, async () => {});
    await overlap(locking("m"), locking("a", "m", "z"), locking("z", "m", "a"));
    assert.equal(transactions, 3);

    const names = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"];
    await claimAll(...names);
    const random = seededRandom(1);
    const records = [];
    while (records.length < 60) {
      const left = [...names];
      records.push(await rated(...[1, 2, 3].map(() => left.splice(random.below(left.length), 1)[0])));
    }
    transactions = 0;
    await Promise.all(records.map((record, index) => save(record)(watched(pools[index % 3]))));
    const games = (await rowsOf("players")).reduce((sum, row) => sum + Number(row.games), 0);
    assert.deepEqual([transactions, games], [60, 180]);
  });

  it("runs a task again after a deadlock", async () => {
    await claimAll("Ann", "Bob");
    let holding = 0;
    const crossing = (first: string, second: string) =>
      write(watched(db), [], async (db) => {
        await sql`set local deadlock_timeout = 20`.execute(db);
        await lockRows(db, "players", { name: first });
        holding++;
        await until(() => holding > 1);
        await lockRows(db, "players", { name: second });
      });
    await Promise.all([crossing("Ann", "Bob"), crossing("Bob", "Ann")]);
    assert.ok(transactions > 2);
  });

  it("gives a name to one of two who claim it, and one account to a key that claims twice", async () => {
    assert.deepEqual(await overlap(claim("a", "Ann"), claim("b", "ANN"), claim("a", "ann")), [
      "new",
      "nameTaken",
      "renamed",
    ]);
  });

  it("gives a guest's match to the name that they claim meanwhile", async () => {
    const [before, after] = [recordOf(["Ann"]), recordOf(["Bob"])];
    await overlap(save(before), claim("Ann"));
    await overlap(claim("Bob"), save(after));
    for (const name of ["Ann", "Bob"])
      assert.deepEqual(
        (await historyOf(name)).matches.map(({ expiresAt }) => expiresAt),
        [null],
        name,
      );
  });

  it("keeps both a new key and the match that is stored meanwhile", async () => {
    await claimAll("Ann", "Bob");
    await overlap((db) => queries.replaceKey(db, "Ann", "new"), save(await rated("Ann", "Bob")));
    assert.equal((await queries.meOf(db, "new")).named?.games, 1);
    const replace =
      (key: string): Change =>
      (db) =>
        queries.replaceKey(db, "Bob", key);
    assert.deepEqual(await overlap(replace("one"), replace("two")), [undefined, "nameNeeded"]);
  });

  it("leaves nothing of a player who is erased while their match is stored", async () => {
    await claimAll("Ann", "Bob", "Cat");
    await overlap(save(await rated("Ann", "Cat")), erase("Ann"));
    await overlap(erase("Bob"), save(await rated("Bob", "Cat")));
    await overlap(save(recordOf(["a", "Cat"])), erase("a"));
    await overlap(erase("b"), save(recordOf(["b", "Cat"])));
    const players = await rowsOf("players");
    assert.deepEqual(
      players.map(({ name }) => name),
      ["Cat"],
    );
    assert.deepEqual(
      new Set((await rowsOf("seats")).map(({ player }) => player)),
      new Set([null, players[0].id]),
    );
    assert.deepEqual(await rowsOf("rivals"), []);
  });

  it("deletes a match whose last two players are erased at once", async () => {
    await save(recordOf(["a", "b"]))(db);
    await overlap(erase("a"), erase("b"));
    assert.deepEqual(await rowsOf("matches"), []);
  });

  it("keeps a match for a guest who claims a name while its named player is erased", async () => {
    await claimAll("Ann");
    await save(recordOf(["Ann", "Bob"]))(db);
    await overlap(claim("Bob"), erase("Ann"));
    assert.equal((await historyOf("Bob")).matches[0].expiresAt, null);
  });

  it("holds the limit on bots, and leaves no bot of an erased owner", async () => {
    await claimAll("Ann", "Bob");
    const add =
      (owner: string, name: string): Change =>
      (db) =>
        queries.addBot(db, owner, { keyId: name, name, mayBeNew: true, now: 0 });
    for (let count = 1; count < MOST_BOTS_OWNED; count++) await add("Ann", `Kaa${count}`)(db);
    assert.deepEqual(await overlap(add("Ann", "Nag"), add("Ann", "Asp")), ["new", "tooManyOwnBots"]);
    assert.deepEqual(await overlap(add("Bob", "Boa"), erase("Bob")), ["new", ["Boa", "Bob"]]);
  });

  it("holds the limit on blocks, and moves a block to the name that its target claims meanwhile", async () => {
    const block =
      (keyId: string, player: string): Change =>
      (db) =>
        queries.block(db, keyId, { player, name: "" }, 0);
    await sql`insert into blocks select 'a', n, '', 0 from generate_series(2, ${MOST_BLOCKS}) as n`.execute(
      db,
    );
    assert.deepEqual(await overlap(block("a", "b"), block("a", "c")), [undefined, "blockListFull"]);
    await overlap(claim("Dan"), block("e", "Dan"));
    assert.deepEqual((await queries.meOf(db, "e")).blocks, [{ player: "Dan", name: "Dan" }]);
  });

  it("bans the name that a guest claims meanwhile", async () => {
    await overlap(claim("Ann"), (db) => queries.addAct(db, { kind: "ban", player: "Ann", minutes: 5 }, 0));
    await queries.replaceKey(db, "Ann", "new");
    assert.deepEqual(
      (await queries.sanctionsAt(db, 0)).map(({ target }) => target),
      ["new"],
    );
  });

  it("holds the limit on reports", async () => {
    const seen = (player: string) => ({ player, name: player, address: "192.0.2.1" });
    const report =
      (by: string, of: string): Change =>
      (db) =>
        queries.addReport(db, "room", { reporter: seen(by), reported: seen(of), chat: [] }, 0);
    await sql`insert into reports select n, 0, n, '', '', '', '', '', '[]' from generate_series(1, 4999) as n`.execute(
      db,
    );
    assert.deepEqual(await overlap(report("a", "b"), report("c", "d")), [undefined, "reportQueueFull"]);
  });

  it("holds the limits on all maps and on a player's list", async () => {
    const post =
      (id: string, keyId?: string, mostBytes = Infinity): Change =>
      (db) =>
        queries.saveMap(db, { id, text: "x".repeat(700), keyId, name: "" }, mostBytes, 0);
    assert.deepEqual(await overlap(post("a", undefined, 1500), post("b", undefined, 1500)), [
      "stored",
      "full",
    ]);
    await claimAll("Ann");
    for (let count = 1; count < MOST_MAPS_OWNED; count++) await post(`map${count}`, "Ann")(db);
    assert.deepEqual(await overlap(post("c", "Ann"), post("d", "Ann")), ["listed", "stored"]);
    assert.deepEqual(await overlap(erase("Ann"), post("map1", "Ann")), [["Ann"], "stored"]);
  });

  it("expires only what is due when two processes do it at once, or a guest claims a name meanwhile", async () => {
    const expire =
      (mostBytes: number): Change =>
      (db) =>
        queries.expire(db, Date.now(), mostBytes, 60_000);
    await save(recordOf(["Ann"], old))(db);
    await overlap(claim("Ann"), expire(Infinity));
    assert.equal((await historyOf("Ann")).matches.length, 1);

    await db.deleteFrom("counters").execute();
    await save(recordOf(["b"]))(db);
    await overlap(expire(Infinity), expire(0));
    assert.equal((await historyOf("b")).matches.length, 1);
  });

  it("numbers a player's matches in the order in which they appear, so that paging skips none", async () => {
    await claimAll("Ann", "Bob", "Cat");
    const [slow, quick] = [await rated("Ann", "Bob"), await rated("Ann", "Cat")];
    // The slow match begins first, but waits for a guest's lock while the quick one is stored.
    const guest = { seat: 2, id: "guest", kind: "person" as const, name: "", unnamed: true };
    let saving: Promise<unknown>;
    await write(db, ["guest"], async () => {
      saving = save({ ...slow, players: [...slow.players, guest] })(pools[1]);
      await until(async () => (await waitingForLocks()) === 1);
      await save(quick)(pools[2]);
    });
    await saving;
    assert.deepEqual(
      (await historyOf("Ann")).matches.map(({ id }) => id),
      [slow.id, quick.id],
    );
  });

  it("numbers matches beyond 32 bits, which a large site reaches within a year", async () => {
    await claimAll("Ann", "Bob");
    await sql`select setval('match_numbers_number_seq', 5000000000)`.execute(db);
    await save(await rated("Ann", "Bob"))(db);
    assert.equal((await historyOf("Ann")).matches[0].standings.length, 2);
    assert.deepEqual(await db.selectFrom("matches").select("number").execute(), [{ number: 5_000_000_001 }]);
  });

  it("refuses a write that waited for a later release's migration", async () => {
    const migrateFurther: Change = (db) => db.transaction().execute((db) => migrate(db, VERSION + 1));
    assert.match((await overlap(migrateFurther, claim("Ann")))[1] as string, /later release/);
  });
}
