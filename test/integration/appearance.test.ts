import assert from "node:assert/strict";
import { type MatchSession, Playback, PLACES, sharedFrame } from "@zmeika/client";
import { parseReplay, ReplayIndex } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import { COUNTDOWN_MS, useServer } from "../support/test-server.ts";

describe("a game's appearance", () => {
  const server = useServer();

  /** The place of each match in a row. */
  async function placesOf(session: MatchSession, matches: number) {
    const places = [];
    for (let round = 1; round <= matches; round++) {
      await until(() => session.game.round === round && session.game.phase === "countdown");
      places.push(session.game.place);
      server.clock.advance(COUNTDOWN_MS + 10_000);
      await until(() => session.game.phase === "finished");
      session.rematch();
    }
    return places;
  }

  it("is the same for everybody, and its replay of version 1 remembers it", async () => {
    const ann = await server.create({
      place: "temple",
      pattern: "hearts",
      head: "wizard",
      players: 3,
      duration: 10,
    });
    const client = server.client;
    client.wear({ head: "cat" });
    const bob = await server.keep(client.join("match", ann.id, { place: "lake" }));
    const watcher = await server.join(ann.id, { watch: true });
    ann.fillWithBots("easy");
    const expected = {
      place: "temple",
      looks: [
        { pattern: "hearts", head: "wizard" },
        { pattern: "bands", head: "cat" },
        { pattern: "stripe", head: "dragon" },
      ],
    };
    for (const session of [ann, bob, watcher]) {
      await until(() => session.game.phase === "countdown");
      assert.deepEqual(session.frame().appearance, expected);
    }
    server.clock.advance(COUNTDOWN_MS + 10_000);
    await until(() => ann.result);
    const replay = parseReplay(await client.api.replayOf(ann.id));
    assert.deepEqual(
      [replay.version, new Playback(new ReplayIndex(replay)).appearance, ann.finale?.appearance],
      [1, expected, expected],
    );

    const later = {
      ...replay,
      place: "moon",
      players: replay.players.map((player) => ({ ...player, head: "robot" })),
    };
    const { place, looks } = new Playback(new ReplayIndex(parseReplay(JSON.stringify(later)))).appearance;
    assert.deepEqual([place, looks[0]], ["garden", { pattern: "hearts", head: "round" }]);
  });

  it("stays in a chosen place, and otherwise moves on with each rematch", async () => {
    assert.deepEqual(await placesOf(await server.create({ players: 1, duration: 10, place: "lake" }), 3), [
      "lake",
      "lake",
      "lake",
    ]);
    const places = await placesOf(await server.create({ players: 1, duration: 10 }), 8);
    assert.ok(
      places.every((place, round) => PLACES.includes(place) && place !== places[round - 1]),
      places.join(),
    );
  });

  it("keeps a result in its own place for a newcomer, while a rematch waits in the next", async () => {
    const ann = await server.create({ players: 2, duration: 10 });
    await server.join(ann.id);
    const [played] = await placesOf(ann, 1);
    await until(() => ann.game.round === 2);
    const newcomer = await server.join(ann.id, { watch: true });
    assert.notEqual(newcomer.game.place, played);
    assert.equal(newcomer.finale?.appearance.place, played);
  });

  it("refuses a name that it does not know, and lists those that it does", async () => {
    await assert.rejects(server.create({ place: "moon" as "lake" }), {
      reason: "invalid",
      message: /place.*orchard/,
    });
  });

  it("reaches a world, whose bots are named by the numbers that they wear", async () => {
    const ann = await server.keep(server.client.create("world", { place: "orchard", pattern: "tiger" }));
    const bob = await server.keep(server.client.join("world", ann.id));
    ann.addBot();
    ann.addBot();
    await until(() => bob.game.players.length === 4);
    assert.deepEqual(
      bob.game.players.map(({ name, number }) => `${number} ${name}`),
      ["1 Player 1", "2 Player 2", "3 Bot 3", "4 Bot 4"],
    );
    const { place, looks } = bob.frame().appearance;
    assert.deepEqual([place, looks[0]], ["orchard", { pattern: "tiger", head: "round" }]);
  });
});

describe("a shared frame", () => {
  const server = useServer();

  it("has each player's snake as their own, with a turn before the server has confirmed it", async () => {
    const [first, second] = await server.start(["Ann", "Bob", "Cy"]);
    assert.ok(second.turn("up"));
    const { snakes } = sharedFrame(first, second);
    assert.deepEqual(
      snakes.filter(({ own }) => own).map(({ seat }) => seat),
      [0, 1],
    );
    assert.equal(snakes.length, 3);
    assert.equal(snakes.find(({ seat }) => seat === 1)?.facing, "up");
    assert.notEqual(first.frame().snakes[1].facing, "up");
  });
});
