import assert from "node:assert/strict";
import { until } from "@zmeika/testkit";
import { useServer } from "../support/test-server.ts";

describe("a crowd", () => {
  const server = useServer({ limits: { maxRoomsPerAddress: 16 } });
  const quick = (options = {}) =>
    server.keep(server.client.joinOrCreate("match", { quick: true, ...options }));
  const atOnce = <Value>(count: number, join: () => Promise<Value>) =>
    Promise.all(Array.from({ length: count }, join));
  const roomsOf = (sessions: { id: string }[]) => new Set(sessions.map(({ id }) => id)).size;

  it("that presses Quick match at once all play", async () => {
    const sessions = await atOnce(30, quick);
    await until(() => sessions.every(({ game }) => game.phase === "countdown"));
    assert.equal(roomsOf(sessions), 15);
  });

  it("fills worlds one after another, each with a name of its own", async () => {
    const sessions = await atOnce(27, () => server.keep(server.client.joinOrCreate("world")));
    const games = await Promise.all(sessions.map(({ id }) => server.client.api.game(id)));
    assert.equal(roomsOf(sessions), 3);
    assert.deepEqual(
      new Set(games.map(({ metadata }) => metadata.world)),
      new Set(["World", "World 2", "World 3"]),
    );
  });

  it("cannot pass a limit together, and still gets the seats that are open", async () => {
    const tries = await Promise.allSettled(Array.from({ length: 40 }, quick));
    const refused = tries.flatMap((each) => (each.status === "rejected" ? each.reason.why : []));
    assert.deepEqual(refused, Array(8).fill("addressGameLimit"));
  });

  it("never hears that a world has ended because the last one is just closing", async () => {
    for (const options of [{}, { world: "Home" }]) {
      let last = await server.client.joinOrCreate("world", options);
      for (let round = 0; round < 10; round++)
        [last] = await Promise.all([server.client.joinOrCreate("world", options), last.leave()]);
      await last.leave();
    }
    await until(() => server.running.playerCount() === 0);
  });

  describe("whose rivals leave before the start", () => {
    it("is brought together, each under their own name", async () => {
      const [ann, first, bob, second] = [
        await quick({ name: "Ann" }),
        await quick(),
        await quick({ name: "Bob" }),
        await quick(),
      ];
      const left = bob.id;
      await Promise.all([first.leave(), second.leave()]);
      await until(() => ann.id === bob.id && bob.game.phase === "countdown");
      assert.deepEqual(bob.game.players.map(({ name }) => name).sort(), ["Ann", "Bob"]);
      await until(() => !server.room(left) || !server.room(ann.id === left ? first.id : left));
      server.clock.advance(3000);
      await until(() => ann.isSeated && bob.isSeated && bob.game.phase === "running");
    });

    it("goes to a host who made a game, and never takes that host away", async () => {
      const ann = await quick();
      const host = await server.create();
      const { id } = host;
      await until(() => ann.game.phase === "countdown");
      assert.deepEqual([ann.id, host.id], [id, id]);
    });

    it("does not wait for a rival whose socket never opens", async () => {
      const ann = await quick();
      const headers = { "content-type": "application/json" };
      await fetch(`${server.origin}/matchmake/joinOrCreate/match`, {
        method: "POST",
        headers,
        body: '{"quick":true}',
      });
      const { id } = ann;
      const bob = await quick();
      await until(() => ann.id === bob.id);
      assert.notEqual(ann.id, id);
    });

    it("keeps the seat of a player who first came to watch", async () => {
      const ann = await quick({ watch: true });
      ann.rematch();
      await until(() => ann.isSeated);
      const host = await server.create();
      await until(() => ann.id === host.id && ann.game.phase === "countdown");
    });

    it("goes to a client that does not follow", async () => {
      const [ann, rival] = [await quick(), await quick()];
      const plain = await server.sdk.joinOrCreate("match", { quick: true });
      plain.onMessage("*", () => undefined);
      await rival.leave();
      await until(() => ann.id === plain.roomId);
    });
  });
});
