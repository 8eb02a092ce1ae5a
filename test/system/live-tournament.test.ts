import assert from "node:assert/strict";
import { join } from "node:path";
import { entryCodeOf, keyLink } from "@zmeika/client";
import { redisIn, runCli, spawnServer, until } from "@zmeika/testkit";
import { useStoringServer } from "../database/site.ts";
import { useFolders } from "../support/folders.ts";
import { guest, named } from "../support/players.ts";
import { useTeardowns } from "../support/teardowns.ts";
import { attend, conduct } from "../support/tournaments.ts";
import { usePostgres } from "./postgres.ts";
import { useTerminals } from "./terminal.ts";

describe("a live tournament", () => {
  const folderWith = useFolders();

  describe("whose process ends in mid-round", () => {
    const teardowns = useTeardowns();
    const postgres = usePostgres();
    const serve = async (args: string[]) => {
      const server = await spawnServer(args);
      teardowns.push(server.stop);
      await until(async () => (await fetch(`${server.origin}/readyz`)).ok);
      return server;
    };

    /** Two games between the real bot and Ann, who gives each up: the second one when it goes on after the fault. */
    async function playThrough(
      first: { origin: string },
      reach: () => Promise<string>,
      fault: () => Promise<unknown>,
    ) {
      const { tournaments } = await named(first.origin, "Olga");
      const id = await tournaments.create({ name: "Cup", games: 2, settings: { duration: 600 } });
      const ann = guest(first.origin);
      const botKey = guest(first.origin, true);
      await ann.tournaments.enter(id, { name: "Ann" });
      await botKey.tournaments.enter(id, { name: "Kaa", bot: true });
      await tournaments.order(id, "start");
      // So that the first process has claimed it before there is another.
      const followed = ann.followTournament(id);
      await until(() => followed.tournament?.playing.length).finally(() => followed.close());

      const origin = await reach();
      const bot = runCli(["bot", "--server", origin, "--tournament", id, "--brain", "easy"], {
        ZMEIKA_KEY: botKey.key,
      });
      teardowns.push(bot.stop);
      const matches: string[] = [];
      const player = guest(origin, false, ann.key);
      const entrant = await attend(player, id, {}, async (session) => {
        await until(() => session.game.phase === "running");
        if (matches.push(session.game.matchId) === 2) {
          // The game has a checkpoint by then.
          await until(() => session.game.match.tick > 3 * session.game.match.settings.speed);
          await fault();
          await until(() => session.game.paused);
          await until(() => !session.game.paused);
        }
        await session.leave();
      });
      teardowns.push(entrant.stop);
      const { standings } = await entrant.done;
      assert.deepEqual(
        [await bot.exited, standings.map(({ name, points, games }) => `${name} ${points} ${games}`)],
        [0, ["Kaa 2 2", "Ann 0 2"]],
        bot.output(),
      );
      assert.match(bot.output(), /Kaa finished Cup with rank 1 of 2/);
      return (await player.tournaments.games(id)).map(({ match }) => matches.indexOf(match));
    }

    async function onSqlite() {
      const flags = ["--database", join(folderWith({}), "zmeika.sqlite")];
      const first = await serve(flags);
      return playThrough(
        first,
        async () => first.origin,
        async () => {
          first.child.kill("SIGKILL");
          await first.exited;
          await serve([...flags, "--port", new URL(first.origin).port]);
        },
      );
    }

    async function onTwo(database: string, signal: "SIGKILL" | "SIGTERM") {
      const redis = await redisIn(folderWith({}));
      await redis.start();
      teardowns.push(redis.stop);
      const flags = ["--redis", `redis://127.0.0.1:${redis.port}`, "--database", database];
      const first = await serve(flags);
      return playThrough(
        first,
        async () => (await serve(flags)).origin,
        async () => {
          first.child.kill(signal);
          assert.equal(await first.exited, signal === "SIGKILL" ? null : 0);
        },
      );
    }

    // Together, since they mostly wait for the clock.
    it("keeps its finished games, and goes on with the unfinished one after a kill or a drain", async function () {
      this.timeout(240_000);
      const one = await postgres.fresh();
      const other = await postgres.fresh();
      assert.deepEqual(await Promise.all([onSqlite(), onTwo(one, "SIGKILL"), onTwo(other, "SIGTERM")]), [
        [0, 1],
        [0, 1],
        [0, 1],
      ]);
    });
  });

  describe("on one server", () => {
    const teardowns = useTeardowns();
    const open = useTerminals();
    const site = useStoringServer(() => join(folderWith({}), "zmeika.sqlite"));
    const { server } = site;
    async function organise(format: "knockout" | "round-robin") {
      const { tournaments } = await site.named("Olga");
      const id = await tournaments.create({ name: "Cup", format });
      const conductor = conduct(server, id);
      teardowns.push(conductor.close);
      return { id, tournaments, ...conductor };
    }

    it("seats 64 entrants behind one address within the default limits, and lets those who are out watch", async () => {
      const { id, tournaments, seat, play } = await organise("knockout");
      const players = Array.from({ length: 64 }, () => site.guest());
      for (const player of players) teardowns.push((await attend(player, id)).stop);
      await assert.rejects(site.guest().tournaments.enter(id), /is full/);
      await tournaments.order(id, "start");
      const first = await seat();
      assert.equal(first.playing.length, 32);
      await play(first);
      const [{ room, entrants }] = (await seat()).playing;
      const idle = await Promise.all(players.map((player) => player.tournaments.get(id)));
      const watchers = players.filter(
        (_, index) => !idle[index].playing.some((game) => game.entrants.includes(idle[index].own)),
      );
      for (const watcher of watchers) await server.keep(watcher.join("match", room, { watch: true }));
      assert.deepEqual([entrants.length, server.gameIn(room).spectators], [2, watchers.length]);
    });

    it("is entered by its link in the terminal, which is taken to its seat and back", async () => {
      const { id, tournaments, seat, play, playOut } = await organise("round-robin");
      teardowns.push((await attend(site.guest(), id, { name: "Bob" })).stop);
      const terminal = open(["play", "--server", `${server.origin}/#/tournament/${id}`]);
      await terminal.shows("enter join");
      terminal.press("Enter");
      await terminal.shows("Your name:");
      terminal.type("Tess\r");
      await terminal.shows("You have entered");
      await tournaments.order(id, "start");
      await terminal.shows("Next: Bob");
      const game = await seat();
      await terminal.shows("Starting in");
      await play(game);
      await playOut();
      await terminal.shows(/The tournament is over.\nYour rank is \d of 2/);
      terminal.press("Escape");
      await terminal.shows("Games at");
    });

    it("is opened by its code in the terminal, which tells of a late start, a forfeit and a removal", async () => {
      const { id, tournaments, seat, play, now } = await organise("round-robin");
      for (const name of ["Bob", "Cat", "Dan"])
        teardowns.push((await attend(site.guest(), id, { name })).stop);
      const tess = await site.named("Tess");
      await tess.tournaments.enter(id);
      await tournaments.order(id, "start");
      await play(await seat(["Tess"]));
      const code = ["--tournament", ...entryCodeOf(id).toUpperCase().split(" ")];
      await open(["play", "--server", server.origin, ...code]).shows("has already started");
      const terminal = open(["play", "--server", keyLink(server.origin, tess.key), ...code]);
      await terminal.shows(/You forfeited a game[^]*Next:\s\w+/);
      await tournaments.remove(id, (await now()).entrants.find(({ name }) => name === "Tess").id);
      await terminal.shows("The organiser removed you");
    });
  });
});
