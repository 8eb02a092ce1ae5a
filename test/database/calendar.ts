import assert from "node:assert/strict";
import { mock } from "node:test";
import { until } from "@zmeika/testkit";
import { startLocalServer } from "@zmeika/testkit/local-server";
import { DAY_MS } from "../../apps/server/src/platform/store/tables.ts";
import { guest, operator, OPERATOR_PASSWORD } from "../support/players.ts";
import { useTeardowns } from "../support/teardowns.ts";
import { type Fresh, useStoringServer } from "./site.ts";

const NEW_YEAR = Date.parse("2020-01-01T00:00:00Z");

/** The server runs in this process, so it takes the date that a test sets. */
export function calendar(fresh: Fresh) {
  let database = "";
  beforeEach(() => mock.timers.enable({ apis: ["Date"], now: NEW_YEAR - 1 }));
  afterEach(() => mock.timers.reset());
  const teardowns = useTeardowns();
  const site = useStoringServer(async () => (database = await fresh()));

  it("begins the month's ladder anew at midnight in UTC, and keeps the ratings", async () => {
    const [ann, bob, cat] = [await site.named("Ann"), await site.named("Bob"), await site.named("Cat")];
    const table = async (period?: "month") =>
      (await ann.api.ladder({ period })).players
        .map(({ name, wins, games }) => `${name} ${wins}/${games}`)
        .sort();
    await site.play([ann, bob]);
    const december = await ann.api.ladder();
    assert.deepEqual(await table("month"), ["Ann 1/1", "Bob 0/1"]);

    const sessions = await site.begin(await site.seat([cat, ann]));
    mock.timers.setTime(NEW_YEAR);
    assert.deepEqual([await table("month"), await ann.api.ladder()], [[], december]);
    for (const session of sessions.toReversed()) await session.leave();
    await site.saved(cat, sessions[0].game.matchId);
    assert.deepEqual(await table("month"), ["Ann 0/1", "Cat 1/1"]);
    assert.deepEqual(await table(), ["Ann 1/2", "Bob 0/1", "Cat 1/1"]);
  });

  it("deletes after 30 days what no named player owns, and nothing younger", async () => {
    const [ann, eve, troll] = [await site.named("Ann"), site.guest(), site.guest()];
    const { player } = await troll.account.me();
    const [old, named] = [await site.play([eve, troll]), await site.play([ann, troll])];
    for (const each of [ann, eve]) await each.account.block({ player, name: "Troll" });
    await eve.account.report((await site.seat([eve, troll], { players: 3 }))[0].id, player);
    await ann.tournaments.create({ name: "Never begun" });
    mock.timers.setTime(NEW_YEAR + 1);
    const young = await site.play([eve, troll]);
    await ann.tournaments.create({ name: "Still open" });
    await site.server.stop();

    // A server looks for expired data when it starts, and then only once a minute.
    mock.timers.setTime(NEW_YEAR + 30 * DAY_MS);
    const { origin, stop } = await startLocalServer({ database, monitorPassword: OPERATOR_PASSWORD }, {});
    teardowns.push(stop);
    const statusOf = async ({ id }: { id: string }) => (await fetch(`${origin}/api/matches/${id}`)).status;
    await until(async () => (await statusOf(old)) === 404);
    const blocksOf = async ({ key }: { key: string }) =>
      (await guest(origin, false, key).account.me()).blocks.length;
    assert.deepEqual(
      {
        matches: [await statusOf(named), await statusOf(young)],
        blocks: [await blocksOf(ann), await blocksOf(eve)],
        reports: (await operator(origin).overview()).reports,
        tournaments: (await guest(origin).tournaments.list()).map(({ name }) => name),
      },
      { matches: [200, 200], blocks: [1, 0], reports: [], tournaments: ["Still open"] },
    );
  });
}
