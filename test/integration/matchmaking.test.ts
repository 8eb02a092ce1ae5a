import assert from "node:assert/strict";
import { GameServer, type LobbyView, serverOrigin } from "@zmeika/client";
import { shippedMaps } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import { offerFromFlags } from "../../apps/cli/src/offer-flags.ts";
import { useServer } from "../support/test-server.ts";

describe("matchmaking", () => {
  const offer = offerFromFlags({ speedRange: "4-12" });
  const server = useServer({ offer });

  it("seats plain SDK clients that give no options", async () => {
    const first = await server.sdk.joinOrCreate("match");
    const second = await server.sdk.join("match");
    assert.equal(second.roomId, first.roomId);
    const { phase, players } = server.gameIn(first.roomId);
    assert.deepEqual([phase, ...players.map(({ name }) => name)], ["countdown", "Player 1", "Player 2"]);
  });

  it("refuses a full, started or unknown game with the reason, and lets anyone watch", async () => {
    const { id } = await server.create({ players: 1 });
    await assert.rejects(server.join(id), { reason: "full", message: /is full/ });
    server.clock.advance(3000);
    await assert.rejects(server.join(id), { reason: "started", message: /already started/ });
    await assert.rejects(server.join("nosuchone"), { reason: "gone" });
    const spectator = await server.join(id, { watch: true });
    assert.deepEqual([spectator.seat, spectator.game.spectators], [null, 1]);
  });

  it("gives the last seat to one of those who race for it, and tells the others", async () => {
    const { id } = await server.create();
    const tries = await Promise.allSettled([server.join(id), server.join(id), server.join(id)]);
    const answers = tries.map((tried) =>
      tried.status === "fulfilled" ? `seat ${tried.value.seat}` : tried.reason.reason,
    );
    assert.deepEqual(answers.sort(), ["full", "full", "seat 1"]);
  });

  it("fills games when many ask for any seat at once", async () => {
    const sessions = await Promise.all(
      Array.from({ length: 8 }, () => server.keep(server.client.joinOrCreate("match"))),
    );
    assert.equal(new Set(sessions.map(({ id }) => id)).size, 4);
  });

  it("looks only for a game with the settings that were asked for", async () => {
    const slow = await server.create({ speed: 4, players: 3 });
    assert.notEqual((await server.keep(server.client.joinOrCreate("match", { speed: 12 }))).id, slow.id);
    assert.equal((await server.keep(server.client.joinOrCreate("match", { speed: 4 }))).id, slow.id);
  });

  it("takes a quick match only to the default settings, and to a host who is seated", async () => {
    const quick = () => server.keep(server.client.joinOrCreate("match", { quick: true }));
    const unfit = await Promise.all(
      [{ width: 100, duration: 3600 }, { map: "pillars" }, { watch: true }].map(server.create),
    );
    const first = await quick();
    const second = await quick();
    assert.deepEqual([unfit.some(({ id }) => id === first.id), second.id], [false, first.id]);
  });

  for (const [options, message] of [
    [{ speed: 20 }, /speed must be a whole number from 4 to 12/],
    [{ players: "3" }, /players must be a whole number from 1 to 4/],
    [{ width: null }, /width must be a whole number from 10 to 100/],
    [{ sped: 8 }, /sped/],
    [{ name: "x".repeat(21) }, /name: at most 20 characters/],
  ] as const) {
    it(`refuses to create ${JSON.stringify(options)}`, async () => {
      await assert.rejects(server.create(options as never), { reason: "invalid", message });
    });
  }

  it("lists every game live, with the operator's offer", async () => {
    let view: LobbyView | undefined;
    const stop = server.client.followLobby((latest) => (view = latest));
    const listed = () =>
      view?.status === "connected" ? view.games.map(({ id, listing }) => ({ id, ...listing })) : undefined;
    try {
      await until(listed);
      assert.deepEqual(view, { status: "connected", offer, maps: shippedMaps(), mostBots: 180, games: [] });
      const ann = await server.create({ name: "Ann" });
      await until(() => listed()?.[0]?.names.length === 1);
      assert.deepEqual(listed(), [
        {
          ...offer.defaults,
          id: ann.id,
          phase: "waiting",
          names: ["Ann"],
          defaultNames: [],
          seats: "1/2",
          map: "",
          spectators: 0,
          attended: true,
          earlier: 0,
          open: true,
        },
      ]);
      const bob = await server.join(ann.id, { name: "Bob" });
      server.clock.advance(3000);
      await until(() => listed()?.[0].phase === "running" && !listed()?.[0].open);
      await Promise.all([ann.leave(), bob.leave()]);
      await until(() => listed()?.length === 0);
      await server.stop();
      await until(() => view?.status === "unreachable");
    } finally {
      stop();
    }
  });

  it("tells players when the server stops, and later callers that it is not there", async () => {
    const session = await server.create();
    await server.stop();
    await until(() => session.connection === "shutdown");
    await assert.rejects(new GameServer(server.origin).joinOrCreate("match"), { name: "Unreachable" });
  });
});

describe("a server address", () => {
  it("may be http, ws or bare", () => {
    assert.deepEqual(
      [" localhost:2567 ", "ws://a.test:81/", "WSS://a.test", "https://a.test/#/x", "[::1]:9"].map(
        serverOrigin,
      ),
      ["http://localhost:2567", "http://a.test:81", "https://a.test", "https://a.test", "http://[::1]:9"],
    );
    for (const bad of ["", "ftp://a.test", "a b", "javascript:alert(1)"])
      assert.throws(() => serverOrigin(bad), /looks like/);
  });
});
