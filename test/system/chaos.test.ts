import assert from "node:assert/strict";
import { redisIn, spawnServer, temporaryFolder, until } from "@zmeika/testkit";
import { Redis } from "ioredis";
import { type Findings, problemsIn } from "../../loadtest/src/chaos/audit.ts";
import { runChaos } from "../../loadtest/src/chaos/run-chaos.ts";

/** A key that was written an hour before Redis's clock was set back lives for that hour. */
async function outliveClockJump() {
  const redis = await redisIn(temporaryFolder());
  await redis.start();
  const admin = new Redis(redis.port, "127.0.0.1");
  await admin.set("zmeika:alive:dead", 7, "PX", 3_600_000);
  await admin.sadd("zmeika:processes", "dead");
  const server = await spawnServer([], { REDIS_URL: `redis://127.0.0.1:${redis.port}` });
  try {
    await until(async () => (await admin.sismember("zmeika:processes", "dead")) === 0);
  } finally {
    admin.disconnect();
    await server.stop();
    await redis.stop();
  }
}

describe("a site that keeps failing", () => {
  let findings: Findings;

  // They run together, since they mostly wait.
  it("ends each match in one whole record, and keeps its world", async function () {
    this.timeout(240_000);
    const [alone, shared] = await Promise.all([
      runChaos({ engine: "sqlite", seed: 1, faults: ["kill in an outage", "Ctrl-C"] }),
      runChaos({ engine: "postgres", seed: 1, faults: ["Redis flush", "kill"] }),
      outliveClockJump(),
    ]);
    assert.deepEqual([alone.problems, shared.problems], [[], []]);
    for (const { log } of [alone, shared]) assert.match(log, /Game restored/);
    findings = alone.findings;
  });

  it("would be found out if it broke a promise", () => {
    const damages: [RegExp, (match, copy) => unknown][] = [
      [/has no record/, (match) => Object.assign(match, { record: null, firstRead: undefined })],
      [/has changed/, (match) => (match.firstRead = { ...match.record, reason: "forfeit" })],
      [/other scores/, (match) => (match.record.standings[0].score++, (match.firstRead = undefined))],
      [/does not play/, (match) => (match.replay = match.replay.replaceAll(/"moves":"./g, '"moves":"'))],
      [/ended as/, (match) => ((match.record.settings.duration *= 2), (match.firstRead = undefined))],
      [/not the one that counts/, (match) => (match.pairing = "another")],
      [/changes add up/, (_, { players }) => players[0].rating++],
      [/rated records/, (_, { players }) => players[0].games++],
      [/Nobody saw/, (_, copy) => (copy.matches = [])],
      [/has lost a client/, (_, { missingRooms }) => missingRooms.push("world")],
    ];
    for (const [expected, damage] of damages) {
      const copy = structuredClone(findings);
      damage(copy.matches[0], copy);
      assert.match(problemsIn(copy).join(), expected);
    }
  });
});
