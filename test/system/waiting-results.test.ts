import assert from "node:assert/strict";
import { existsSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { spawnServer, temporaryFolder, until } from "@zmeika/testkit";
import { guest, named } from "../support/players.ts";
import { useTeardowns } from "../support/teardowns.ts";
import { runSql, usePostgres } from "./postgres.ts";

describe("a result that waits for Postgres", () => {
  const teardowns = useTeardowns();
  const postgres = usePostgres();

  /** Each data folder stands for one machine. */
  async function serve(url: string, folder: string) {
    const server = await spawnServer(["--database", url, "--drain-seconds", "3600"], {
      XDG_DATA_HOME: folder,
    });
    teardowns.push(server.stop);
    return server;
  }
  const waitingIn = (folder: string) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
      name.endsWith(".result.json"),
    );

  async function setOpen(url: string, isOpen: boolean) {
    const name = new URL(url).pathname.slice(1);
    const admin = new URL("/postgres", url).href;
    await runSql(admin, `alter database ${name} allow_connections ${isOpen}`);
    if (!isOpen)
      await runSql(admin, `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`);
  }

  /** Ann wins a rated match while the database is away, and then the signal ends the server. */
  async function strand(signal: NodeJS.Signals) {
    const url = await postgres.fresh();
    const folder = temporaryFolder();
    const server = await serve(url, folder);
    const [ann, bob] = await Promise.all(["Ann", "Bob"].map((name) => named(server.origin, name)));
    const winner = await ann.create("match", { players: 2 });
    const loser = await bob.join("match", winner.id);
    await until(() => winner.game.phase === "running");
    // The next batch may have been made during the countdown, but the one after it holds the running match.
    const beat = async () => (await runSql(url, "select beat from leases"))[0].beat;
    const before = await beat();
    await until(async () => (await beat()) >= before + 2);
    await setOpen(url, false);
    await loser.leave();
    await until(() => waitingIn(folder).length);
    if (signal === "SIGTERM") await winner.leave();
    server.child.kill(signal);
    assert.equal(await server.exited, signal === "SIGKILL" ? null : 0);
    await winner.leave();
    await setOpen(url, true);
    assert.equal(waitingIn(folder).length, 1);
    return { url, folder };
  }

  /** Servers start on the machine at once, and each finds the result. */
  async function recover({ url, folder }: { url: string; folder: string }, servers = 1) {
    const halfWritten = join(folder, dirname(waitingIn(folder)[0]), "other.result.json.partial");
    writeFileSync(halfWritten, "{");
    utimesSync(halfWritten, 0, 0);
    const [{ origin }] = await Promise.all(Array.from({ length: servers }, () => serve(url, folder)));
    await until(() => waitingIn(folder).length === 0 && !existsSync(halfWritten));
    const { matches } = await guest(origin).api.history("Ann");
    const players = await runSql(url, "select name, games, wins from players order by name");
    assert.deepEqual(
      matches.map(({ reason, rated }) => [reason, rated]),
      [["last-standing", true]],
    );
    assert.deepEqual(players, [
      { name: "Ann", games: 1, wins: 1 },
      { name: "Bob", games: 1, wins: 0 },
    ]);
  }

  // The cases run together, since they mostly wait for the clock.
  it("is rated once after a stop, a drain or a kill, even if another machine has restored or ended its game", async () => {
    async function afterTakeover(isEnded: boolean) {
      const stranded = await strand("SIGKILL");
      const { url } = stranded;
      if (isEnded) await runSql(url, "update checkpoints set strikes = 2");
      const other = await serve(url, temporaryFolder());
      await until(async () =>
        isEnded
          ? (await runSql(url, "select from matches where reason = 'interrupted'")).length
          : other.output().includes("Game restored"),
      );
      await recover(stranded);
    }
    await Promise.all([
      strand("SIGINT").then((stranded) => recover(stranded, 2)),
      strand("SIGTERM").then(recover),
      afterTakeover(false),
      afterTakeover(true),
    ]);
  });
});
