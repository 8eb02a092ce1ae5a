import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { GameServer, MatchOptions } from "@zmeika/client";
import { locate, redisIn, runCli, spawnServer, until } from "@zmeika/testkit";
import Sqlite from "libsql";
import { useFolders } from "../support/folders.ts";
import { squareMap } from "../support/maps.ts";
import { guest, named, operator, OPERATOR_PASSWORD } from "../support/players.ts";
import { POSTGRES_PASSWORD, usePostgres } from "./postgres.ts";

describe("a server that stores", () => {
  const folderWith = useFolders();
  const postgres = usePostgres();
  const teardowns: (() => unknown)[] = [];
  afterEach(async () => {
    for (const teardown of teardowns.splice(0).reverse()) await teardown();
  });

  async function serve(args: string[], env: Record<string, string> = {}) {
    const server = await spawnServer(args, { MONITOR_PASSWORD: OPERATOR_PASSWORD, ...env });
    teardowns.push(server.stop);
    const metric = async (name: string) =>
      Number(
        new RegExp(`^zmeika_${name} (.*)`, "m").exec(
          await (await fetch(`${server.origin}/metrics`)).text(),
        )[1],
      );
    return { ...server, metric };
  }
  async function command(...args: string[]) {
    const run = runCli(args);
    return { code: await run.exited, output: run.output() };
  }
  /** Returns the way to end it, with the first as its winner, which gives its id. */
  async function begin([first, second]: GameServer[], options: MatchOptions = {}) {
    const winner = await first.create("match", { players: 2, ...options });
    const loser = await second.join("match", winner.id);
    await until(() => winner.game.phase === "running");
    return async () => {
      await loser.leave();
      await until(() => winner.result);
      await winner.leave();
      return winner.game.matchId;
    };
  }
  const saved = (player: GameServer, id: string) => player.api.whenSaved(id, AbortSignal.timeout(45_000));
  const two = (origin: string) => Promise.all([named(origin, "Ann"), named(origin, "Bob")]);

  it("keeps a private file in the data folder, and a result that was shown as saved survives SIGKILL", async () => {
    const home = folderWith({});
    const env = { DATABASE_URL: "", XDG_DATA_HOME: home, HOME: home };
    const first = await serve([], env);
    const file = /^Database: (.*)$/m.exec(
      await until(() => first.output().includes("Moderation") && first.output()),
    )[1];
    assert.deepEqual([file.startsWith(home), statSync(file).mode & 0o777], [true, 0o600]);
    const players = await two(first.origin);
    const match = await saved(players[0], await (await begin(players))());
    first.child.kill("SIGKILL");
    await first.exited;
    assert.ok(!first.output().includes(players[0].key));
    assert.deepEqual(
      await guest((await serve([], env)).origin, false, players[0].key).api.storedMatch(match.id),
      match,
    );
  });

  it("says so where it keeps none: with Redis, or with a data folder that cannot be made", async () => {
    const redis = await redisIn(folderWith({}));
    await redis.start();
    teardowns.push(redis.stop);
    const home = folderWith({ file: "" });
    const env = { DATABASE_URL: "", XDG_DATA_HOME: home };
    const shared = await serve(["--redis", `redis://127.0.0.1:${redis.port}`], env);
    await until(() => shared.output().includes("must also share a Postgres"));
    assert.deepEqual(
      [await guest(shared.origin).api.features(), existsSync(join(home, "zmeika"))],
      [{ database: false, chat: true, maps: true }, false],
    );
    await assert.rejects(named(shared.origin, "Ann"), /keeps no database/);
    const posted = await guest(shared.origin).api.postMap(squareMap(11));
    const later = await serve(["--redis", `redis://127.0.0.1:${redis.port}`], env);
    const found = await until(() =>
      guest(later.origin)
        .api.map(posted.id)
        .catch(() => null),
    );
    assert.deepEqual([posted.lasting, found.text], [false, squareMap(11)]);
    const homeless = await serve([], { ...env, XDG_DATA_HOME: join(home, "file") });
    await until(() => homeless.output().includes("cannot be written"));
  });

  it("leaves a file alone that is not its own", async () => {
    const folder = folderWith({ "notes.txt": "Not a database, though long enough to be taken for one." });
    const other = new Sqlite(join(folder, "other.db"));
    other.exec("create table recipes (name text)");
    other.close();
    for (const [name, why] of Object.entries({
      "notes.txt": /not a database/,
      "other.db": /another program's/,
    })) {
      const before = readFileSync(join(folder, name));
      const { code, output } = await command("serve", "--port", "0", "--database", join(folder, name));
      assert.deepEqual([code, why.test(output), readFileSync(join(folder, name))], [1, true, before], output);
    }
    assert.doesNotMatch((await command("serve", "--database", "mysql://me:secret@host/db")).output, /secret/);
  });

  it("plays on while the disk is full or the file is locked, and stores the result afterwards", async () => {
    const file = join(folderWith({}), "zmeika.sqlite");
    const server = await serve(["--database", file]);
    const limit = (bytes: string) =>
      execFileSync(locate("prlimit"), ["--pid", `${server.child.pid}`, `--fsize=${bytes}:`]);
    const other = new Sqlite(file);
    const players = await two(server.origin);
    const troubles = [
      [() => limit("1"), () => limit("unlimited")],
      [() => other.exec("begin immediate"), () => other.exec("rollback")],
    ];
    for (const [index, [start, end]] of troubles.entries()) {
      const finish = await begin(players);
      start();
      const id = await finish();
      await until(() => server.output().split("A result waits").length === index + 2);
      assert.deepEqual([await server.metric("results_waiting"), await server.metric("database_up")], [1, 0]);
      end();
      assert.equal((await saved(players[0], id)).rated, true);
    }
    other.close();
    assert.deepEqual(
      [(await players[0].api.profile("Ann")).games, await server.metric("database_up")],
      [2, 1],
    );
  });

  it("starts and plays while Postgres is away, where no guest passes for a named player, and catches up", async () => {
    const flags = ["--database", await postgres.fresh()];
    const server = await serve(flags);
    const players = await two(server.origin);
    const finish = await begin(players);
    await postgres.stop();
    try {
      const late = await serve(flags);
      const readiness = () =>
        Promise.all([server, late].map(async ({ origin }) => (await fetch(`${origin}/readyz`)).status));
      assert.deepEqual(await readiness(), [200, 503]);
      assert.match(late.output(), /Nothing can be stored yet/);
      assert.doesNotMatch(late.output(), /Zmeika is ready/);
      const ids = [await finish(), await (await begin(players, { name: "Ann" }))()];
      const impostor = await guest(late.origin).create("match", { name: "Ann" });
      assert.deepEqual(
        impostor.game.players.map(({ name, claimed }) => [name, claimed]),
        [["Ann?", false]],
      );
      await impostor.leave();
      await assert.rejects(players[0].api.ladder(), { reason: "unavailable" });
      assert.equal(await server.metric("results_waiting"), 2);
      await postgres.start();
      await saved(players[0], ids[1]);
      const { matches } = await guest(late.origin).api.history("Ann");
      assert.deepEqual(
        matches.map(({ id, rated }) => [id, rated]),
        [
          [ids[1], false],
          [ids[0], true],
        ],
      );
      assert.deepEqual(await readiness(), [200, 200]);
      assert.ok(!(server.output() + late.output()).includes(POSTGRES_PASSWORD));
    } catch (error) {
      await postgres.stop();
      await postgres.start();
      throw error;
    }
  });

  it("pairs, lists and bans across processes, and a bot plays the ladder there until its key is revoked", async () => {
    const redis = await redisIn(folderWith({}));
    await redis.start();
    teardowns.push(redis.stop);
    const flags = ["--redis", `redis://127.0.0.1:${redis.port}`, "--database", await postgres.fresh()];
    const [one, other] = await Promise.all([serve(flags), serve(flags)]);
    for (const { origin } of [one, other]) await until(async () => (await fetch(`${origin}/readyz`)).ok);
    const [ann, bob] = await two(one.origin);
    const { key } = await bob.account.addBot("Kaa");
    const bot = runCli(["bot", "--server", other.origin, "--ladder", "--brain", "easy"], { ZMEIKA_KEY: key });
    teardowns.push(bot.stop);
    await until(() => bot.output().includes("as Kaa, rated 1500?"));
    const session = await ann.playRated({ signal: AbortSignal.timeout(45_000), onOffer() {} });
    await until(() => session.game.phase === "running");

    const elsewhere = await guest(one.origin).create("match", { name: "Cat" });
    const { online } = await operator(other.origin).overview();
    assert.deepEqual(online.map(({ name }) => name).sort(), ["Ann", "Cat", "Kaa"]);
    for (const { player } of online.filter(({ bot }) => !bot))
      await operator(other.origin).act({ kind: "ban", player, minutes: 5 });
    await until(() => [session, elsewhere].every(({ parting }) => parting));
    await assert.rejects(ann.create("match"), /banned/);

    await until(() => /Game 1: Kaa won.*Rating 1\d+\? \(\+\d+\)/.test(bot.output()));
    await until(async () =>
      (await operator(one.origin).overview("Kaa")).online.some(({ mode }) => mode === "ladder"),
    );
    await bob.account.revokeBotKey("Kaa");
    assert.equal(await bot.exited, 1);
    const again = runCli(["bot", "--server", other.origin, "--ladder", "--name", "Nag"], { ZMEIKA_KEY: key });
    assert.equal(await again.exited, 1);
    assert.match(again.output(), /revoked/);
  });
});
