import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { parseReplay } from "@zmeika/rules";
import { runCli, until } from "@zmeika/testkit";
import { Redis } from "ioredis";
import { REDIS_PASSWORD, returnAfter, useDeployment, watchTicks } from "./deployment.ts";

const OUTAGE_MS = 30_000;
/** Far below any timeout that a game could be caught waiting for, and far above a busy machine's jitter. */
const LONGEST_WAIT_MS = 1000;

const isReady = async ({ origin }: { origin: string }) => (await fetch(`${origin}/readyz`)).ok;
const secondsSince = (time: number) => (performance.now() - time) / 1000;

describe("a process that fails", () => {
  const site = useDeployment();

  it("has its games listed again if it had only stalled", async () => {
    const { nodes, follow, origin } = site();
    const list = follow(nodes[0].client);
    // Its players lose the line meanwhile, and the room waits for them.
    const { id } = await site().openOn(1);
    await until(() => list()?.includes(id));
    nodes[1].child.kill("SIGSTOP");
    await until(() => list()?.length === 0).finally(() => nodes[1].child.kill("SIGCONT"));
    await until(() => list()?.includes(id));
    assert.ok(await isReady({ origin }));
  });

  it("is passed over by nginx while it hangs", async () => {
    const { nodes, client, keep, follow } = site();
    nodes[1].child.kill("SIGSTOP");
    const games = await Promise.all(Array.from({ length: 12 }, () => keep(client.create("match")))).finally(
      () => nodes[1].child.kill("SIGCONT"),
    );
    assert.deepEqual(new Set(games.map(({ connection }) => connection)), new Set(["connected"]));
    await Promise.all(games.map((game) => game.leave()));
    const list = follow(nodes[0].client);
    const { id } = await site().openOn(1);
    await until(() => list()?.includes(id));
  });

  it("is passed over by a quick match, though it has an open game", async () => {
    const { nodes, client, keep, openOn } = site();
    const waiting = await openOn(1, { duration: 50 });
    nodes[1].child.kill("SIGSTOP");
    const joined = await keep(client.joinOrCreate("match", { duration: 50 })).finally(() =>
      nodes[1].child.kill("SIGCONT"),
    );
    assert.notEqual(joined.id, waiting.id);
  });

  it("hands its games to the other process when killed, also after Redis has lost its data", async () => {
    const { redis, nodes, client, startOn, follow, keep } = site();
    const list = follow(nodes[0].client);
    const [[survivor], victims] = await Promise.all([startOn(0), startOn(1)]);
    const [
      {
        id,
        game: { matchId },
      },
    ] = victims;
    const admin = new Redis({ host: "127.0.0.1", port: redis.port, password: REDIS_PASSWORD });
    const isRecorded = () => admin.hexists("zmeika:saved:texts", `${id} 0`);
    await until(isRecorded);
    await admin.flushall();
    await until(isRecorded).finally(() => admin.disconnect());
    await until(() => list()?.includes(id));
    const ticks = watchTicks(survivor);

    const killedAt = performance.now();
    const { tick } = victims[0].game.match;
    nodes[1].child.kill("SIGKILL");
    await until(() => victims.every(({ connection, game }) => connection === "connected" && game.paused));
    console.log(`      back after ${secondsSince(killedAt).toFixed(1)} s`);
    await until(() => victims.every(({ game }) => !game.paused && game.match.tick > tick));
    assert.deepEqual(
      victims.map(({ seat, game }) => [seat, game.matchId]),
      [
        [0, matchId],
        [1, matchId],
      ],
    );
    await until(() => list()?.includes(id) && list()?.includes(survivor.id));
    await victims[1].leave();
    await until(() => victims[0].result);
    const replay = parseReplay(await client.api.replayOf(id, matchId));
    assert.equal(replay.players[0].moves.length, victims[0].game.match.tick);

    assert.equal(survivor.connection, "connected");
    assert.equal(ticks.missed, 0);
    assert.ok(ticks.longestWaitMs < LONGEST_WAIT_MS, `waited ${ticks.longestWaitMs} ms for a tick`);
    for (let game = 0; game < 4; game++) assert.equal((await keep(client.create("match"))).seat, 0);
  });
});

describe("Redis", () => {
  const site = useDeployment();

  it("may be away for 30 s and come back empty", async () => {
    const { redis, nginx, nodes, client, openOn, startOn, follow, keep } = site();
    const lists = nodes.map((node) => follow(node.client));
    const waiting = [await openOn(0), await openOn(1)];
    const [[short], long] = await Promise.all([startOn(0, { duration: 10 }), startOn(1)]);
    const ticks = watchTicks(short);

    await redis.stop();
    const outage = sleep(OUTAGE_MS);
    await until(async () => !(await isReady(nodes[0])) && !(await isReady(nodes[1])));
    const askedAt = performance.now();
    await assert.rejects(client.create("match"), { reason: "unavailable" });
    await assert.rejects(client.joinOrCreate("match"), { reason: "unavailable" });
    await assert.rejects(nodes[0].client.join("match", waiting[1].id), { reason: "unavailable" });
    assert.ok(secondsSince(askedAt) < 2);

    await until(() => short.game.result);
    assert.equal(short.game.match.tick, 80);
    assert.equal(ticks.missed, 0);
    assert.ok(ticks.longestWaitMs < LONGEST_WAIT_MS, `waited ${ticks.longestWaitMs} ms for a tick`);
    const stories = await returnAfter([short, ...long], () => nginx.stop().then(() => nginx.start()));
    for (const story of stories) assert.deepEqual(story, ["reconnecting", "connected"]);
    const abandoned = waiting[0];
    await abandoned.leave();

    await outage;
    await redis.start();
    const backAt = performance.now();
    await until(async () => (await isReady(nodes[0])) && (await isReady(nodes[1])));
    const fresh = await openOn(0);
    const live = [fresh.id, waiting[1].id, long[0].id];
    await until(() => lists.every((list) => live.every((id) => list()?.includes(id))));
    await until(() => lists.every((list) => !list()?.includes(abandoned.id)));
    console.log(`      listed again after ${secondsSince(backAt).toFixed(1)} s`);
    assert.equal((await keep(client.join("match", waiting[1].id))).seat, 1);
    assert.equal((await keep(client.joinOrCreate("match"))).id, fresh.id);

    for (const { output } of nodes) {
      assert.equal(output().match(/Redis is away/g)?.length, 1, output());
      assert.doesNotMatch(output(), new RegExp(`${REDIS_PASSWORD}|unhandled`, "i"));
    }
  });

  it("leaves a process with the wrong password unready, saying why without quoting it", async () => {
    const server = await site().serve([], "a-wrong-secret");
    await until(() => server.output().includes("WRONGPASS"));
    assert.equal(await isReady(server), false);
    assert.equal(await server.stop(), 0);
    assert.doesNotMatch(server.output(), /a-wrong-secret/);
  });
});

describe("a mistaken setting", () => {
  for (const [flag, value, advice] of [
    ["--redis", "user:secret@127.0.0.1", /must look like redis:/],
    ["--redis", "redis://:100%secret@127.0.0.1:1", /write a % in the user name or password as %25/],
    ["--node-name", "game/1", /only letters, digits/],
  ] as const) {
    it(`in ${flag} stops the server with advice`, async () => {
      const server = runCli(["serve", "--port", "0", flag, value]);
      assert.equal(await server.exited, 1);
      assert.match(server.output(), advice);
      assert.ok(!server.output().includes(value));
    });
  }
});
