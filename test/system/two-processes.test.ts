import assert from "node:assert/strict";
import type { AnySession, GameServer } from "@zmeika/client";
import { redisIn, spawnServer, temporaryFolder, until } from "@zmeika/testkit";
import { squareMap } from "../support/maps.ts";
import { guest, named, operator, OPERATOR_PASSWORD } from "../support/players.ts";
import { useTeardowns } from "../support/teardowns.ts";
import { usePostgres } from "./postgres.ts";

describe("two processes on Postgres", () => {
  const stops: (() => unknown)[] = [];
  after(async () => {
    for (const stop of stops) await stop();
  });
  const postgres = usePostgres();
  const teardowns = useTeardowns();
  let [one, other] = ["", ""];

  before(async () => {
    const redis = await redisIn(temporaryFolder());
    stops.unshift(redis.stop);
    await redis.start();
    const flags = ["--redis", `redis://127.0.0.1:${redis.port}`, "--database", await postgres.fresh()];
    const serve = async () => {
      const { origin, stop } = await spawnServer(flags, { MONITOR_PASSWORD: OPERATOR_PASSWORD });
      stops.unshift(stop);
      await until(async () => (await fetch(`${origin}/readyz`)).ok);
      return origin;
    };
    [one, other] = await Promise.all([serve(), serve()]);
  });

  const atOther = ({ key }: { key: string }) => guest(other, false, key);
  async function keep<Session extends AnySession>(joining: Promise<Session>) {
    const session = await joining;
    teardowns.push(() => session.leave());
    return session;
  }

  it("give thirty first runs at one instant the same daily course", async () => {
    const runs = await Promise.all(
      Array.from({ length: 30 }, (_, index) =>
        keep(guest(index % 2 ? one : other).create("match", { daily: true })),
      ),
    );
    // Midnight may fall between the requests, so each day is counted by itself.
    const courses = runs.map(({ game: { label, place, match } }) =>
      JSON.stringify([label, place, match.settings, match.map.text]),
    );
    assert.equal(new Set(courses).size, new Set(runs.map(({ game }) => game.label)).size);
  });

  it("share a posted map, its author's list, and its removal with the games on it", async () => {
    const dan = await named(one, "Dan");
    const text = squareMap(21);
    const { id } = await dan.api.postMap(text, "Garden");
    assert.deepEqual(await atOther(dan).account.maps(), [{ id, name: "Garden", text }]);
    const match = await keep(guest(other).create("match", { map: id }));
    const world = await keep(guest(one).create("world", { map: id }));
    assert.deepEqual([(await guest(other).api.map(id)).text, world.game.map.text], [text, text]);

    await operator(one).ask("DELETE", `/maps/${id}`);
    await until(() => [match, world].every(({ connection }) => connection === "closed"));
    for (const origin of [one, other]) {
      await assert.rejects(guest(origin).create("match", { map: id }), /does not have that map/);
      await assert.rejects(guest(origin).api.postMap(text), { why: "mapRemoved" });
    }
    assert.deepEqual(await atOther(dan).account.maps(), []);
  });

  it("share a block, in the chat and in the ladder's queue", async () => {
    const [ann, bob, cat] = [await named(one, "Ann"), await named(other, "Bob"), await named(one, "Cat")];
    const { player } = await bob.account.me();
    await ann.account.block({ player, name: "Bob" });
    const device = atOther(ann);
    await device.account.me();
    const own = await keep(device.create("match", { players: 4 }));
    const [blocked, friend] = [await keep(bob.join("match", own.id)), await keep(cat.join("match", own.id))];
    blocked.say("boo");
    await until(() => friend.chat.length === 1);
    friend.say("hello");
    await until(() => own.chat.length > 0);
    assert.deepEqual(
      own.chat.map(({ text }) => text),
      ["hello"],
    );
    await Promise.all([own, blocked, friend].map((session) => session.leave()));

    const searches = new AbortController();
    teardowns.push(() => searches.abort());
    const search = async (searcher: GameServer) => {
      const session = await searcher.playRated({ signal: searches.signal, onOffer() {} });
      return session && keep(Promise.resolve(session));
    };
    const waiting = [search(ann), search(bob)];
    const queued = async () =>
      (await operator(one).overview()).online.filter(({ mode }) => mode === "ladder");
    await until(async () => (await queued()).length === 2);
    const third = await search(cat);
    assert.equal((await Promise.race(waiting)).id, third.id);
    await until(async () => (await queued()).length === 1);
  });

  it("share the ban of a player or of an address, and its end", async () => {
    const eve = await named(one, "Eve");
    const { player } = await eve.account.me();
    for (const target of [{ player }, { address: "127.0.0.1" }]) {
      const session = await keep(atOther(eve).create("match"));
      await operator(one).act({ kind: "ban", minutes: 60, ...target });
      await until(() => session.parting?.why === "banned");
      for (const banned of [eve, atOther(eve)]) {
        await assert.rejects(banned.create("world"), { why: "banned" });
        await assert.rejects(banned.api.postMap(squareMap(11)), { why: "banned" });
      }
      const [ban] = (await operator(other).overview()).acts;
      await operator(other).ask("DELETE", `/acts/${ban.id}`);
      for (const freed of [eve, atOther(eve)])
        await until(() => keep(freed.create("match")).catch(() => null));
    }
  });
});
