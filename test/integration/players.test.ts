import assert from "node:assert/strict";
import { GameServer, newKey } from "@zmeika/client";
import { playerIdOf } from "@zmeika/server";
import { startProxy, until } from "@zmeika/testkit";
import { ask } from "../support/http.ts";
import { refusalOf } from "../support/refusals.ts";
import { COUNTDOWN_MS, useServer } from "../support/test-server.ts";

const MONITOR = { authorization: `Basic ${btoa("admin:secret")}` };

describe("a player", () => {
  const server = useServer({ monitorPassword: "secret" });
  const key = newKey();
  const own = () => new GameServer(server.origin, { key });

  /** A plain client that then vanishes without leaving, as a closed tab does. */
  async function closedTab(id: string, name: string) {
    const room = await server.sdk.joinById(id, { name, key });
    room.reconnection.enabled = false;
    await until(() => room.state?.mapName !== undefined);
    return { room, close: () => room.connection.close() };
  }

  it("has one id in every game, while a guest is new each time", async () => {
    const match = await server.keep(own().create("match", { players: 4 }));
    const world = await server.keep(own().create("world"));
    await Promise.all([server.join(match.id), server.join(match.id)]);
    const ids = server.gameIn(match.id).players.map(({ player }) => player);
    assert.deepEqual(
      [ids[0], world.game.players[0].player, new Set(ids).size],
      [playerIdOf(key), playerIdOf(key), 3],
    );
  });

  it("is refused a bad key, which is not quoted", async () => {
    for (const bad of ["short", "x".repeat(65), `${key}=`, 7])
      await assert.rejects(
        server.sdk.create("match", { key: bad }),
        (error: Error) => /^key: /.test(error.message) && !error.message.includes(`${bad}`),
      );
  });

  it("can take two seats of one game", async () => {
    const first = await server.keep(own().create("match"));
    const second = await server.keep(own().join("match", first.id));
    assert.deepEqual([first.seat, second.seat, second.game.phase], [0, 1, "countdown"]);
  });

  it("takes back a seat that is away with the key alone, after which the old ticket is void", async () => {
    const bob = await server.create({ name: "Bob", width: 100 });
    const tab = await closedTab(bob.id, "Ann");
    server.clock.advance(COUNTDOWN_MS);
    await assert.rejects(own().enter(bob.id), { reason: "started" });
    assert.equal(await own().returnTo(bob.id), null);
    tab.close();
    await until(() => bob.game.match.snakes[1].away);
    await assert.rejects(new GameServer(server.origin, { key: newKey() }).enter(bob.id), {
      reason: "started",
    });
    assert.equal((await server.keep(own().join("match", bob.id, { watch: true }))).seat, null);

    const back = await server.sdk.joinById(bob.id, { key });
    await until(() => !bob.game.match.snakes[1].away);
    assert.deepEqual([bob.game.players[1].name, bob.game.players[1].occupant], ["Ann", back.sessionId]);
    assert.equal(await server.client.resume(tab.room.reconnectionToken), null);
    await back.leave();
  });

  it("takes back two seats that are away, one for each new tab", async () => {
    const bob = await server.create({ players: 3, width: 100 });
    const tabs = [await closedTab(bob.id, "Ann"), await closedTab(bob.id, "Ann")];
    server.clock.advance(COUNTDOWN_MS);
    for (const tab of tabs) tab.close();
    await until(() => bob.game.match.snakes.filter(({ away }) => away).length === 2);
    const back = await Promise.all(tabs.map(() => server.keep(own().join("match", bob.id))));
    assert.deepEqual(back.map(({ seat }) => seat).sort(), [1, 2]);
  });

  it("takes back a place in a world, by its id or its name", async () => {
    const bob = await server.keep(server.client.create("world", { world: "Eden" }));
    (await closedTab(bob.id, "Ann")).close();
    await until(() => bob.game.players[1]?.away);
    const back = await server.keep(own().joinOrCreate("world", { world: "eden" }));
    assert.deepEqual(
      [back.game.you.own.number, back.game.players.map(({ name }) => name)],
      [2, ["Player 1", "Ann"]],
    );
  });

  it("resumes through a server that is away for a while", async () => {
    const ann = await server.create();
    const proxy = await startProxy(server.origin, { roundTripMs: 0, jitterMs: 0 });
    try {
      proxy.setSilent(true);
      const resuming = server.keep(new GameServer(proxy.origin).resume(ann.ticket));
      await ask(`${server.origin}/healthz`);
      proxy.cut();
      proxy.setSilent(false);
      await (await resuming).leave();
      assert.equal(ann.connection, "replaced");
    } finally {
      await proxy.close();
    }
  });

  it("shows neither the key nor a whisper in the monitor", async () => {
    const ann = await server.keep(own().create("world"));
    const bob = await server.keep(server.client.join("world", ann.id, { name: "Bob" }));
    bob.say("our secret", bob.game.players[0]);
    await until(() => ann.game.you.messages.at(-1)?.text === "our secret");
    const views = await Promise.all(
      ["", `/room?roomId=${ann.id}`].map((path) => ask(`${server.origin}/monitor/api${path}`, MONITOR)),
    );
    const shown = views.map(({ body }) => body).join();
    assert.deepEqual(
      [key, "our secret", "whisper", '"privates"', "Bob"].map((text) => shown.includes(text)),
      [false, false, false, true, true],
    );
  });

  it("gets a whisper under any number, and a newcomer to the old number gets none", async () => {
    const ann = await server.keep(server.client.create("world"));
    const chosen = await server.keep(own().join("world", ann.id));
    const addressee = await until(() => ann.game.players[1]);
    await chosen.leave();
    const stranger = await server.keep(server.client.join("world", ann.id));
    assert.deepEqual(
      [stranger.game.players[1].name, stranger.game.you.own.number],
      [addressee.name, addressee.number],
    );
    const { reason, request } = await refusalOf(ann, () => ann.say("psst", addressee));
    assert.deepEqual([reason, request], ["gone", "chat"]);

    const back = await server.keep(own().join("world", ann.id));
    ann.say("psst", addressee);
    ann.say("hello");
    await until(() => [back, stranger].every(({ game }) => game.you.messages.at(-1)?.text === "hello"));
    assert.deepEqual(
      [back, stranger].map(({ game }) => game.you.messages.some(({ text }) => text === "psst")),
      [true, false],
    );
  });

  it("who is a bot has the badge, and is not a world's host while a person is there", async () => {
    const program = new GameServer(server.origin, { bot: true });
    const match = await server.keep(program.create("match"));
    const world = await server.keep(program.create("world"));
    const ann = await server.keep(server.client.join("world", world.id));
    assert.deepEqual(
      [match.game.players[0].bot, match.game.players[0].name, ann.game.players[0].bot, ann.isHost],
      ["remote", "Bot", true, true],
    );
  });
});

describe("a world's name", () => {
  const server = useServer();

  it("goes to one of those who ask for it at once", async () => {
    const create = (world?: string) => server.keep(server.client.create("world", { world }));
    const tries = await Promise.allSettled([create("Eden"), create("EDEN"), create(), create()]);
    const names = tries.map((tried) =>
      tried.status === "fulfilled" ? tried.value.game.name.toLowerCase() : tried.reason.reason,
    );
    assert.deepEqual(names.sort(), ["eden", "taken", "world", "world 2"]);
    await assert.rejects(create("Мир"), { reason: "taken" });
  });
});
