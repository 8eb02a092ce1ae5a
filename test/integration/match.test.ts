import assert from "node:assert/strict";
import type { MatchSession } from "@zmeika/client";
import { readState } from "@zmeika/protocol";
import { type MatchEvent, parseReplay, ReplayIndex, seededRandom } from "@zmeika/rules";
import { until } from "@zmeika/testkit";
import { hungryTurn } from "../../packages/rules/test/random-play.ts";
import { COUNTDOWN_MS, TICK_MS, useServer } from "../support/test-server.ts";

async function verdict(session: MatchSession) {
  const { reason, standings } = await until(() => session.game.result);
  return [
    reason,
    ...standings.map(
      ({ name, score, won, left }) => `${name} ${score}${won ? " won" : ""}${left ? " left" : ""}`,
    ),
  ];
}

describe("a match over the network", () => {
  const server = useServer();

  /** On a 100 × 21 field nobody reaches a wall in the 80 ticks of the match. */
  async function firstTakesTheApple(names: string[]) {
    const players = await server.start(names, { width: 100, duration: 10 });
    const [first] = players;
    await server.turn(first, "down");
    server.clock.advance(8 * TICK_MS);
    await server.turn(first, "right");
    server.placer.apple = () => ({ x: 0, y: 0 });
    server.clock.advance(46 * TICK_MS);
    await until(() => first.game.match.snakes[0].score === 1);
    return players;
  }

  it("goes to the highest score when time runs out", async () => {
    const players = await firstTakesTheApple(["Ann", "Bob"]);
    server.clock.advance(10_000);
    for (const player of players) assert.deepEqual(await verdict(player), ["time", "Ann 1 won", "Bob 0"]);
  });

  it("goes to the one who stayed when the leader leaves", async () => {
    const [ann, bob] = await firstTakesTheApple(["Ann", "Bob"]);
    await ann.leave();
    assert.deepEqual(await verdict(bob), ["last-standing", "Bob 0 won", "Ann 1 left"]);
    const replay = new ReplayIndex(parseReplay(await server.client.api.replayOf(bob.id)));
    assert.deepEqual(
      [replay.players.map(({ name }) => name), replay.at(replay.lastTick)],
      [["Ann", "Bob"], bob.game.match],
    );
  });

  it("goes on without a leader who left, and is a draw between equal scores", async () => {
    const [ann, bob] = await firstTakesTheApple(["Ann", "Bob", "Cat"]);
    await ann.leave();
    await until(() => bob.game.match.snakes[0].body.length === 0);
    assert.equal(bob.game.phase, "running");
    server.clock.advance(10_000);
    assert.deepEqual(await verdict(bob), ["time", "Bob 0 won", "Cat 0 won", "Ann 1 left"]);
  });

  it("shows a turn to the others before the tick, and tells of a crash with its cause", async () => {
    const [ann, bob] = await server.start(["Ann", "Bob"]);
    const events: MatchEvent[] = [];
    bob.on("event", (event) => events.push(event));
    await server.turn(ann, "up");
    await until(() => bob.game.match.snakes[0].turns[0]?.direction === "up");
    assert.equal(bob.game.match.tick, 1);
    server.clock.advance(3 * TICK_MS);
    await until(() => events.length > 0);
    assert.deepEqual(events, [
      { type: "crash", seat: 0, tick: 4, cause: "wall", culprit: null, cell: { x: 3, y: -1 } },
    ]);
  });

  it("plays a rematch in the same room", async () => {
    const [ann, bob] = await server.start(["Ann", "Bob"], { duration: 10 });
    server.clock.advance(10_000);
    await verdict(bob);
    bob.rematch();
    await until(() => ann.game.phase === "waiting");
    assert.deepEqual([ann.seat, ann.game.result?.round], [null, 1]);
    ann.rematch();
    await until(() => ann.game.phase === "countdown");
    server.clock.advance(COUNTDOWN_MS);
    await until(() => ann.game.phase === "running" && bob.game.phase === "running");
    assert.deepEqual([bob.seat, ann.seat, ann.game.round, ann.game.result], [1, 0, 2, null]);
  });

  it("gives late joiners the server's own state over thousands of random ticks", async () => {
    const random = seededRandom(7);
    const first = await server.sdk.create("match", {
      players: 4,
      width: 14,
      height: 11,
      duration: 600,
      respawnPause: 0,
    });
    const players = [first];
    while (players.length < 4) players.push(await server.sdk.joinById(first.roomId));
    const everyone = [...players];
    const joins = [];
    server.clock.advance(COUNTDOWN_MS);

    for (let tick = 1; tick <= 3000; tick++) {
      // Not awaited, so that joins land at any point between turns, ticks and their patches.
      if (tick % 100 === 50)
        joins.push(server.sdk.joinById(first.roomId, { watch: true }).then((room) => everyone.push(room)));
      const { match } = server.gameIn(first.roomId);
      players.forEach((room, seat) =>
        room.send("turn", { direction: hungryTurn(match, match.snakes[seat], random) }),
      );
      await Promise.all(players.map((room) => new Promise((resolve) => room.ping(resolve))));
      server.clock.advance(TICK_MS);
      if (tick % 100 !== 0) continue;
      await Promise.all(joins);
      await until(() => everyone.every(({ state }) => state.tick === tick + 1));
      for (const { state } of everyone) assert.deepEqual(readState(state), server.gameIn(first.roomId));
    }
    assert.equal(everyone.length, 34);
    assert.ok(
      server.gameIn(first.roomId).match.snakes.every(({ apples, crashes }) => apples > 10 && crashes > 10),
    );
  });
});
