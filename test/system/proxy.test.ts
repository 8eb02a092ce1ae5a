import assert from "node:assert/strict";
import { Client } from "@colyseus/sdk";
import { GameServer, newKey } from "@zmeika/client";
import { runCli, until } from "@zmeika/testkit";
import { returnAfter, useDeployment } from "./deployment.ts";

describe("two processes behind nginx", () => {
  const site = useDeployment();

  const matchmake = (origin: string, path: string, headers = {}) =>
    fetch(`${origin}/matchmake/${path}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: "{}",
    });
  const reserve = async (origin: string, path: string) =>
    (await (await matchmake(origin, path)).json()) as Record<string, string | undefined>;

  it("each serve their own lobby, which lists the public games of both", async () => {
    const { nodes, openOn, follow } = site();
    const lobbies = await Promise.all(nodes.map(({ origin }) => reserve(origin, "joinOrCreate/lobby")));
    assert.deepEqual(
      lobbies.map(({ processId }) => processId),
      ["game1", "game2"],
    );

    const lists = nodes.map(({ client }) => follow(client));
    await openOn(0, { private: true });
    const games = [await openOn(0), await openOn(1)];
    await until(() => lists.every((list) => games.every(({ id }) => list()?.includes(id))));
    for (const list of lists) assert.equal(list()?.length, 2);
    await Promise.all(games.map((game) => game.leave()));
    await until(() => lists.every((list) => list()?.length === 0));
  });

  it("name the room's owner, and no address, whichever of them is asked", async () => {
    const { id } = await site().openOn(1, { private: true });
    const reservation = await reserve(site().nodes[0].origin, `joinById/${id}`);
    assert.equal(reservation.processId, "game2");
    assert.equal(reservation.publicAddress, undefined);
  });

  it("give a world's name to one of them, however close the race", async () => {
    const { nodes, client, keep } = site();
    for (const world of ["Eden", "Oz", "Arden", "Narnia"]) {
      const answers = await Promise.all(
        [...nodes, ...nodes].map(({ origin }) =>
          fetch(`${origin}/matchmake/create/world`, {
            method: "POST",
            headers: { "content-type": "application/json" },
            body: JSON.stringify({ world }),
          }),
        ),
      );
      assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 422, 422, 422]);
      assert.equal(
        (await keep(client.joinOrCreate("world", { world: world.toUpperCase() }))).game.name,
        world,
      );
    }
  });

  it("hand a seat back by its key, whichever of them is asked", async () => {
    const { nodes, origin, openOn } = site();
    const game = await openOn(1, { players: 3, private: true });
    const key = newKey();
    const tab = await new Client(origin).joinById(game.id, { key });
    tab.reconnection.enabled = false;
    await until(() => tab.state?.seats?.size);
    tab.connection.close();
    await until(() => game.game.match.snakes[1]?.away);
    const answer = await fetch(`${nodes[0].origin}/api/games/${game.id}`, {
      headers: { authorization: `Bearer ${key}` },
    });
    assert.equal((await answer.json()).seatWaits, true);
    const back = await new GameServer(origin, { key }).join("match", game.id);
    assert.equal(back.seat, 1);
    await back.leave();
  });

  it("play under two host names, and reconnect when nginx restarts", async () => {
    const { nginx, keep, startOn } = site();
    const [first, second] = await Promise.all([startOn(0), startOn(1)]);
    const byName = new GameServer(`localhost:${nginx.port}`);
    const players = [first[0], second[0]];
    for (const { ticket } of [first[1], second[1]]) players.push(await keep(byName.resume(ticket)));

    const stories = await returnAfter(players, () => nginx.stop().then(() => nginx.start()));
    for (const story of stories) assert.deepEqual(story, ["reconnecting", "connected"]);
    assert.deepEqual(
      players.map(({ seat }) => seat),
      [0, 0, 1, 1],
    );
    const ticks = players.map(({ game }) => game.match.tick);
    await until(() => players.every(({ game }, index) => game.match.tick > ticks[index]));
    assert.match(nginx.accessLog(), /GET \/game2\/\S+ 101/);
    assert.doesNotMatch(nginx.accessLog(), /reconnectionToken|sessionId/);
  });

  it("play a whole match over TLS, under both names", async () => {
    const { nginx, nodes, keep } = site();
    const opener = await site().openOn(1, { players: 2, duration: 10, private: true });
    const watcher = await keep(nodes[1].client.join("match", opener.id, { watch: true }));
    await opener.leave();
    const bots = ["localhost", "127.0.0.1"].map((host) =>
      runCli(["bot", "--server", `https://${host}:${nginx.tlsPort}`, "--room", watcher.id, "--games", "1"], {
        NODE_EXTRA_CA_CERTS: nginx.certificate,
      }),
    );
    for (const bot of bots) assert.equal(await bot.exited, 0, bot.output());
    await until(() => watcher.game.result);
    assert.equal(watcher.game.match.tick, 80);
  });

  it("accept the page's own origin under either name, and no other", async () => {
    for (const host of ["localhost", "127.0.0.1"]) {
      const origin = `http://${host}:${site().nginx.port}`;
      assert.equal((await matchmake(origin, "joinOrCreate/lobby", { origin })).status, 200);
      const foreign = { origin: "http://elsewhere.example" };
      assert.equal((await matchmake(origin, "joinOrCreate/lobby", foreign)).status, 403);
    }
  });

  it("serve the page, and keep the metrics to the inner network", async () => {
    const { origin, nodes } = site();
    assert.match(await (await fetch(origin)).text(), /<html/);
    assert.equal((await fetch(`${nodes[0].origin}/metrics`)).status, 200);
    for (const path of ["metrics", "METRICS", "metrics/"]) {
      assert.equal((await fetch(`${origin}/${path}`)).status, 404);
    }
  });

  it("are joined by a process without a name, which gives out its own address", async () => {
    const { serve, keep, nodes } = site();
    const nameless = await serve([]);
    const { id } = await keep(nameless.client.create("match", { private: true }));
    assert.equal((await keep(nodes[0].client.join("match", id))).seat, 1);
  });

  it("send new games past one that drains, while its players can still return", async () => {
    const { nodes, origin, nginx, startOn } = site();
    const players = await startOn(0);
    nodes[0].child.kill("SIGTERM");
    await until(async () => (await fetch(`${nodes[0].origin}/readyz`)).status === 503);
    for (let game = 0; game < 8; game++) {
      assert.equal((await reserve(origin, "create/match")).processId, "game2");
    }
    const stories = await returnAfter(players, () => nginx.stop().then(() => nginx.start()));
    for (const story of stories) assert.deepEqual(story, ["reconnecting", "connected"]);
  });
});
