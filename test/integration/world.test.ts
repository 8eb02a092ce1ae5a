import assert from "node:assert/strict";
import { GameServer, type LobbyView, type WorldOptions, type WorldSession } from "@zmeika/client";
import { readWorld } from "@zmeika/protocol";
import { DIRECTIONS, isInWindow, readMap, seededRandom } from "@zmeika/rules";
import { startProxy, until } from "@zmeika/testkit";
import { TICK_MS, useServer } from "../support/test-server.ts";

const YARD = readMap(
  ["....................", "S...................", ...Array(14).fill(".")].join("\n"),
  "yard",
);

describe("a world over the network", () => {
  const server = useServer({ maps: [YARD] });
  const create = (options: WorldOptions = {}) =>
    server.keep(server.client.create("world", { map: "yard", ...options }));
  const enter = (id: string, name = "") => server.keep(server.client.join("world", id, { name }));
  const messagesOf = ({ game }: WorldSession) =>
    game.you.messages.map(({ kind, from, to, text }) =>
      [kind, from.name, to?.name, text].filter(Boolean).join(" "),
    );

  /** Gives an order for the coming tick, and plays that tick once the server has it. */
  async function act(session: WorldSession, order: (tick: number) => void) {
    const keeperTick = () => server.room(session.id).state.tick;
    await until(() => session.game.tick === keeperTick());
    order(keeperTick() + 1);
    // Messages are read in order, so the refusal of an empty one shows that the order has arrived.
    await new Promise((resolve) => {
      const stop = session.on("refused", () => resolve(stop()));
      session.say("");
    });
    server.clock.advance(TICK_MS);
    await until(() => session.game.tick === keeperTick());
  }

  it("takes nine plain clients, refuses a tenth and a spectator, and tells none of a position beyond its window", async () => {
    const rooms = [];
    while (rooms.length < 9)
      rooms.push(await server.sdk.joinOrCreate("world", rooms.length ? {} : { map: "yard" }));
    const { roomId } = rooms[0];
    await assert.rejects(server.sdk.joinById(roomId), { code: 409, message: /holds 9 players/ });
    await assert.rejects(server.sdk.joinById(roomId, { watch: true }), { message: /no spectators/ });

    const seen = { others: 0, hiddenParts: 0, outOfSight: 0, remains: 0 };
    const leaks: string[] = [];
    for (const room of rooms) {
      room.onMessage("*", (type) => leaks.push(`a ${type} message`));
      room.onStateChange((state) => {
        const { you } = readWorld(state, room.sessionId);
        if (!you || state.privates.size !== 1) return void leaks.push("another's sight");
        const cells = [...you.glimpses.flatMap(({ body }) => body), ...you.remains.map(({ cell }) => cell)];
        if (cells.some((cell) => cell && !isInWindow(you.own.eye, cell, 1))) leaks.push(JSON.stringify(you));
        seen.others += you.glimpses.length;
        seen.outOfSight += 8 - you.glimpses.length;
        seen.hiddenParts += cells.filter((cell) => !cell).length;
        seen.remains += you.remains.length;
      });
    }
    const random = seededRandom(9);
    const courses = rooms.map(() => random.pick(DIRECTIONS));
    for (let tick = 0; tick < 600; tick++) {
      rooms.forEach((room, index) => {
        if (random.below(5) === 0) courses[index] = random.pick(DIRECTIONS);
        room.send("move", { direction: courses[index] });
        room.send("strike");
      });
      await Promise.all(rooms.map((room) => new Promise((resolve) => room.ping(resolve))));
      server.clock.advance(TICK_MS);
    }
    await until(() => rooms.every(({ state }) => state.tick === 600));
    assert.deepEqual(leaks, []);
    assert.ok(
      Object.values(seen).every((count) => count > 100),
      JSON.stringify(seen),
    );
    const truth = server.room(roomId).state;
    for (const { state, sessionId } of rooms)
      assert.deepEqual(readWorld(state, sessionId), readWorld(truth, sessionId));
    // What is not private holds no cell at all.
    const { privates, players, ...commons } = rooms[0].state.toJSON();
    assert.deepEqual(
      [Object.keys(privates), Object.keys(commons), Object.keys(players[1])],
      [
        [rooms[0].sessionId],
        [
          "name",
          "unnamed",
          "mapName",
          "mapText",
          "place",
          "tick",
          "startsAt",
          "host",
          "mostBots",
          "saved",
          "paused",
        ],
        [
          "player",
          "name",
          "claimed",
          "unnamed",
          "occupant",
          "bot",
          "serverBot",
          "level",
          "deaths",
          "away",
          "pattern",
          "headShape",
        ],
      ],
    );
  });

  it("keeps two worlds apart, lists them, and frees a name when the last player leaves", async () => {
    let view: LobbyView | undefined;
    const stop = server.client.followLobby((latest) => (view = latest));
    try {
      const ann = await create({ name: "Ann", world: "Eden" });
      const bob = await create({ name: "Bob", world: "Oz" });
      await assert.rejects(create({ world: "eden" }), { reason: "taken" });
      await assert.rejects(create({ map: "maze" }), { message: /needs a spawn cell/ });
      await until(
        () =>
          view?.status === "connected" &&
          view.games
            .map(({ kind, listing }) => kind === "world" && `${listing.world} ${listing.seats}`)
            .join() === "Eden 1/9,Oz 1/9",
      );
      ann.say("hello");
      await act(ann, (tick) => ann.move("right", tick));
      await until(() => bob.game.tick === 1);
      assert.deepEqual(
        [messagesOf(bob), bob.game.you.glimpses, bob.game.you.own.eye],
        [["joined Bob"], [], YARD.spawn],
      );
      await ann.leave();
      await until(() => !server.room(ann.id));
      assert.equal((await create({ world: "Eden" })).game.name, "Eden");
    } finally {
      stop();
    }
  });

  it("gives each player their own last five messages, whispers and notices among them", async () => {
    const ann = await create({ name: "Ann" });
    const bob = await enter(ann.id, "Bob");
    const cat = await enter(ann.id, "Cat");
    // Bob is at (0,0) and Cat at (1,1). Bob steps above her and strikes.
    await act(bob, (tick) => bob.move("right", tick));
    await act(bob, (tick) => bob.move("down", tick) && bob.strike(tick));
    await until(() => cat.game.you.own.deadFor > 0);
    cat.say("ouch", cat.game.players[0]);
    await until(() => messagesOf(ann).length === 5);
    await bob.leave();
    await until(() => cat.game.players.length === 2 && ann.game.players.length === 2);
    assert.deepEqual(messagesOf(ann), [
      "joined Bob",
      "joined Cat",
      "killed Bob Cat",
      "whisper Cat Ann ouch",
      "left Bob",
    ]);
    assert.deepEqual(messagesOf(bob), ["joined Bob", "joined Cat", "killed Bob Cat"]);
  });

  it("sends a strike that follows a step off the spawn, before that step is confirmed", async () => {
    const ann = await create();
    assert.deepEqual([ann.strike(1), ann.move("right", 1), ann.strike(2)], [false, true, true]);
  });

  it("keeps a dropped player's place and sight, and gives it up after 20 s", async () => {
    const proxy = await startProxy(server.origin, { roundTripMs: 0, jitterMs: 0 });
    try {
      const bob = await create({ name: "Bob" });
      const ann = await server.keep(new GameServer(proxy.origin).join("world", bob.id));
      const returned = new Promise((resolve) =>
        ann.on("connection", (state) => state === "connected" && resolve(state)),
      );
      proxy.cut();
      await returned;
      server.clock.advance(1000);
      await act(ann, (tick) => ann.move("right", tick));
      assert.deepEqual(
        [ann.game.you.own.number, ann.game.you.own.eye, ann.game.you.glimpses.length],
        [2, { x: 1, y: 0 }, 1],
      );

      proxy.setSilent(true);
      await until(() => bob.game.players[1].away);
      server.clock.advance(20_000 + TICK_MS);
      await until(() => bob.game.players.length === 1);
      proxy.setSilent(false);
      await until(() => ann.connection === "lost");
    } finally {
      await proxy.close();
    }
  });

  it("lets a lone player add bots, which hunt, and which do not keep it alive", async () => {
    const ann = await create();
    ann.addBot();
    await until(() => ann.game.players.length === 2);
    await act(ann, (tick) => ann.move("down", tick));
    await until(() => {
      server.clock.advance(TICK_MS);
      return ann.game.you.own.deaths > 0;
    });
    await ann.leave();
    await until(() => !server.room(ann.id));
  });
});

describe("a match on a map over the network", () => {
  const server = useServer();

  it("brings its map and its hunters to every client", async () => {
    const [ann] = await server.start(["Ann"], { map: "maze" });
    server.clock.advance(TICK_MS);
    const late = await server.join(ann.id, { watch: true });
    await until(() => ann.game.match.tick === 2);
    for (const { game } of [ann, late]) assert.deepEqual(game.match, server.gameIn(ann.id).match);
    const { map, hunters } = late.frame();
    assert.deepEqual([map?.name, hunters.length, hunters[0].plan.path.length > 0], ["maze", 2, true]);
    await assert.rejects(server.create({ map: "../secret" }), { message: /map must be one of pillars/ });
  });
});
