import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { mock } from "node:test";
import { promisify } from "node:util";
import { DailyRun, type MatchOptions, type MatchSession } from "@zmeika/client";
import { DIRECTIONS, MOVE_LETTERS, parseReplay, tickMs } from "@zmeika/rules";
import { COMMAND, until } from "@zmeika/testkit";
import { siteSecret } from "../../apps/server/src/features/daily/site-secret.ts";
import { guest } from "../support/players.ts";
import { useRedis } from "../support/redis.ts";
import { refusalOf } from "../support/refusals.ts";
import { useRestartingServer } from "../support/restarting-server.ts";
import { COUNTDOWN_MS, useServer } from "../support/test-server.ts";

const MINUTE_MS = 60_000;
const MIDNIGHT = Date.parse("2020-01-02T00:00:00Z");

describe("the daily challenge", () => {
  beforeEach(() => mock.timers.enable({ apis: ["Date"], now: MIDNIGHT - 10 * MINUTE_MS }));
  afterEach(() => mock.timers.reset());

  describe("with a database", () => {
    const site = useRestartingServer();

    /** Makes these moves from the present tick up to `lastTick`. The first follows a countdown. */
    async function steer(session: MatchSession, moves: string, lastTick = moves.length) {
      const { settings, tick: first } = session.game.match;
      for (let tick = first; tick < lastTick; tick++) {
        const direction = DIRECTIONS.find((each) => MOVE_LETTERS[each] === moves[tick]);
        if (direction !== session.game.match.snakes[0].heading) {
          await until(() => session.game.match.tick === tick);
          session.turn(direction, tick + 1);
          await until(() => session.game.match.snakes[0].turns[0]?.direction === direction);
        }
        site.clock.advance(
          tick === first
            ? session.game.startsAt + tick * tickMs(settings) - site.clock.now()
            : tickMs(settings),
        );
        await until(() => session.game.match.tick === tick + 1);
      }
    }

    it("gives the par to a player who repeats the champion's moves, across a restart and midnight", async () => {
      const ann = guest(site.server.origin);
      const crowd = await Promise.all(Array.from({ length: 30 }, () => ann.daily.day()));
      assert.equal(new Set(crowd.map((day) => JSON.stringify(day))).size, 1);
      const [{ date, settings, map, place, par, secondsLeft }] = crowd;
      const session = await site.keep(ann.create("match", { daily: true, name: "Ann" }));
      const run = DailyRun.of(ann, session);
      await run.settled();
      const { match, label } = session.game;
      assert.deepEqual(
        [
          label,
          secondsLeft,
          match.settings,
          match.map.text,
          session.game.place,
          run.ghosts.map((each) => each.run.kind),
        ],
        ["daily 2020-01-01", 600, settings, map.text, place, ["par"]],
      );

      const champion = parseReplay(run.ghosts[0].run.replay);
      await steer(session, champion.players[0].moves, 100);
      await site.server.stop();
      await site.start();
      await until(
        () =>
          session.game.paused && session.connection === "connected" && session.game.startsAt < COUNTDOWN_MS,
      );
      mock.timers.setTime(MIDNIGHT);
      await steer(session, champion.players[0].moves);
      await until(() => run.settledMatch === session.game.matchId);
      const { matchId } = session.game;
      const own = {
        rank: 1,
        name: "Ann",
        unnamed: false,
        claimed: false,
        bot: false,
        own: true,
        score: par,
        match: matchId,
      };
      assert.deepEqual([run.day.date, run.day.leaders, run.day.own, run.day.streak], [date, [own], own, 1]);
      assert.deepEqual(
        run.ghosts.map((each) => each.run.kind),
        ["own", "par"],
      );
      assert.deepEqual(parseReplay(await ann.api.storedReplay(matchId)).apples, champion.apples);
      assert.equal((await refusalOf(session, () => session.rematch())).why, "dayOver");

      const bob = guest(site.server.origin);
      const practice = await site.keep(bob.create("match", { daily: date }));
      site.clock.advance(COUNTDOWN_MS + MINUTE_MS);
      await bob.api.whenSaved(practice.game.matchId, AbortSignal.timeout(45_000));
      assert.deepEqual(
        [practice.game.label, practice.game.match.map.text, (await bob.daily.day(date)).entrants.people],
        ["practice 2020-01-01", map.text, 1],
      );
    });
  });

  describe("without a database", () => {
    const server = useServer();

    it("has a course with fixed terms, a par and rematches, but no table", async () => {
      const { client } = server;
      const { hasTable, leaders, settings, date } = await client.daily.day();
      assert.deepEqual(
        [hasTable, leaders, (await client.daily.pastDays())[0].date],
        [false, [], "2019-12-31"],
      );
      const changes: MatchOptions[] = [
        { speed: 2 },
        { map: "" },
        { bots: "easy" },
        { watch: true },
        { quick: true },
      ];
      for (const change of changes)
        await assert.rejects(client.joinOrCreate("match", { daily: true, ...change }), { why: "termsFixed" });
      for (const forged of [{ label: `daily ${date}` }, { preset: { label: `daily ${date}` } }])
        await assert.rejects(client.create("match", forged as MatchOptions), { why: "unknownField" });
      await assert.rejects(client.create("match", { daily: "2020-01-02" }), { why: "noSuchDay" });
      await assert.rejects(client.daily.ghosts("2020-01-02"), { why: "noSuchDay" });
      assert.equal(DailyRun.of(client, await server.create({ ...settings, players: 2, daily: false })), null);

      const session = await server.keep(client.joinOrCreate("match", { daily: true }));
      for (const round of [1, 2]) {
        await until(() => session.game.round === round && session.game.phase === "countdown");
        server.clock.advance(COUNTDOWN_MS + MINUTE_MS);
        await until(() => session.game.phase === "finished");
        session.rematch();
      }
      const [first, second] = server.records;
      assert.deepEqual([second.label, second.replay], [`daily ${date}`, first.replay]);
    });

    it("is run by `zmeika bot --daily`, which prints the par and a line to share", async () => {
      const flags = ["bot", "--daily", "--brain", "easy", "--server", server.origin];
      const running = promisify(execFile)(process.execPath, [COMMAND, ...flags]);
      const [, id] = /game (\S+)/.exec(String(await once(running.child.stdout, "data")));
      await until(() => server.gameIn(id).phase === "countdown");
      server.clock.advance(COUNTDOWN_MS + MINUTE_MS);
      assert.match(
        (await running).stdout,
        /Daily challenge 2020-01-01\. Par (\d+)\..*\nZmeika 2020-01-01 🍎 \d+\/\1 /,
      );
    });
  });

  describe("with only Redis", () => {
    const redis = useRedis();

    it("has one secret for all processes, even after Redis has lost its data", async () => {
      const start = () => siteSecret({ store: { exists: false }, cluster: { redis: redis() } } as never);
      const processes = [start(), start()];
      const secrets = await Promise.all(processes.map((read) => read()));
      await redis().flushall();
      assert.equal(new Set([...secrets, await processes[1](), await start()()]).size, 1);
    });
  });
});
