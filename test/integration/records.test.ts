import assert from "node:assert/strict";
import { GameServer, newKey } from "@zmeika/client";
import { parseReplay, ReplayIndex } from "@zmeika/rules";
import { type MatchPlan, type MatchRecord, playerIdOf } from "@zmeika/server";
import { until } from "@zmeika/testkit";
import { ask } from "../support/http.ts";
import { refusalOf } from "../support/refusals.ts";
import { COUNTDOWN_MS, TICK_MS, useServer } from "../support/test-server.ts";

function summaryOf({ reason, players, standings, replay }: MatchRecord) {
  const index = new ReplayIndex(parseReplay(replay));
  assert.deepEqual(
    index.at(index.lastTick).outcome?.winners,
    standings
      .filter(({ won }) => won)
      .map(({ seat }) => seat)
      .sort(),
  );
  return [
    reason,
    ...standings.map(
      ({ seat, won, left }) => `${players[seat].name}${won ? " won" : ""}${left ? " left" : ""}`,
    ),
  ];
}

describe("a match's record", () => {
  const server = useServer();
  const closed = (id: string) => until(() => !server.room(id));

  it("holds the settings, the players, the standings, the reason and the replay, and comes once", async () => {
    const key = newKey();
    const ann = await server.keep(
      new GameServer(server.origin, { key }).create("match", { name: "Ann", players: 3, duration: 10 }),
    );
    const kaa = await server.keep(
      new GameServer(server.origin, { bot: true }).join("match", ann.id, { name: "Kaa" }),
    );
    ann.fillWithBots("easy");
    await until(() => ann.game.phase === "countdown");
    server.clock.advance(COUNTDOWN_MS + 10_000);
    const result = await until(() => ann.game.result);
    const replay = await server.client.api.replayOf(ann.id);
    await Promise.all([ann.leave(), kaa.leave()]);
    await closed(ann.id);

    const [record, ...more] = server.records;
    assert.deepEqual(
      [more, record.id, record.room, record.settings, record.replay],
      [[], result.matchId, ann.id, ann.game.match.settings, replay],
    );
    assert.deepEqual(
      record.players.map(({ id, name, kind }) => [id, name, kind]),
      [
        [playerIdOf(key), "Ann", "person"],
        [ann.game.players[1].player, "Kaa", "bot"],
        ["easy", "Mamba", "server-bot"],
      ],
    );
    assert.equal(summaryOf(record)[0], "time");
    assert.ok(!JSON.stringify(record).includes(key));
    assert.match(
      (await ask(`${server.origin}/metrics`)).body,
      /^zmeika_matches_finished_total\{reason="time"\} 1$/m,
    );
  });

  it("comes when the last person quits against bots", async () => {
    const ann = await server.create({ name: "Ann", players: 3, bots: "easy" });
    server.clock.advance(COUNTDOWN_MS + 3 * TICK_MS);
    await ann.leave();
    await closed(ann.id);
    assert.deepEqual(server.records.map(summaryOf), [["abandoned", "Cobra", "Mamba", "Ann left"]]);
  });

  it("has no winner when the operator closes the game or the server stops", async () => {
    const [[ann]] = [await server.start(["Ann", "Bob"]), await server.start(["Cat", "Dan"])];
    await server.room(ann.id).disconnect();
    await server.stop();
    assert.deepEqual(server.records.map(summaryOf), [
      ["interrupted", "Ann", "Bob"],
      ["interrupted", "Cat", "Dan"],
    ]);
  });

  it("does not come for a countdown that was called off", async () => {
    const ann = await server.create({ players: 1 });
    await ann.leave();
    await closed(ann.id);
    assert.deepEqual(server.records, []);
  });

  it("stays for the reader of its result, through the room's later matches", async () => {
    const [ann, bob] = await server.start(["Ann", "Bob"], { duration: 10 });
    server.clock.advance(10_000);
    const { matchId } = await until(() => bob.result);
    ann.rematch();
    await until(() => bob.wantRematch[0]?.name === "Ann");
    assert.notEqual((await server.keep(server.client.joinOrCreate("match"))).id, ann.id);
    server.clock.advance(15_000);
    await server.join(ann.id, { name: "Cat" });
    server.clock.advance(COUNTDOWN_MS + 10_000);
    await until(() => bob.game.result?.round === 2);
    assert.deepEqual(
      [bob.result?.matchId, await server.client.api.replayOf(bob.id, matchId)],
      [matchId, server.records[0].replay],
    );
    bob.putResultAway();
    assert.deepEqual([bob.result?.round, new Set(server.records.map(({ id }) => id)).size], [2, 2]);
  });
});

describe("an arranged match", () => {
  const server = useServer({ limits: { maxRoomsPerAddress: 1, maxIdleSeconds: 5 } });
  const keys = { Ann: newKey(), Bob: newKey(), Cat: newKey() };
  type Name = keyof typeof keys;
  const arrange = (names: Name[], plan: Partial<MatchPlan> = {}) =>
    server.running.arrangeMatch({
      settings: { duration: 10, width: 100, height: 100 },
      players: names.map((name) => ({ id: playerIdOf(keys[name]), name })),
      keepSeconds: 30,
      ...plan,
    });
  const come = (name: Name, roomId: string) =>
    server.keep(new GameServer(server.origin, { key: keys[name] }).join("match", roomId, { name: "x" }));

  it("keeps each player's seat, takes no one else, and has no rematch", async () => {
    const { roomId, matchId, record } = await arrange(["Ann", "Bob"]);
    server.clock.advance(29_000);
    const bob = await come("Bob", roomId);
    assert.deepEqual(
      [bob.seat, bob.game.kept.map(({ name }) => name), bob.game.matchId],
      [1, ["Ann"], matchId],
    );
    for (const stranger of [come("Cat", roomId), come("Bob", roomId), server.join(roomId)].map((joining) =>
      assert.rejects(joining, { reason: "full" }),
    ))
      await stranger;
    assert.notEqual((await server.keep(server.client.joinOrCreate("match"))).id, roomId);
    assert.equal((await refusalOf(bob, () => bob.fillWithBots("easy"))).reason, "full");
    const watching = await server.join(roomId, { watch: true });
    assert.equal((await refusalOf(watching, () => watching.rematch())).reason, "full");

    await come("Ann", roomId);
    server.clock.advance(COUNTDOWN_MS + 10_000);
    assert.deepEqual(
      [summaryOf(await record), (await record).arranged],
      [["time", "Ann won", "Bob won"], true],
    );
    assert.equal((await refusalOf(bob, () => bob.rematch())).reason, "forbidden");
  });

  it("keeps the seat again for one who leaves before the start", async () => {
    const { roomId } = await arrange(["Ann", "Bob"]);
    await (await come("Ann", roomId)).leave();
    await assert.rejects(come("Cat", roomId), { reason: "full" });
    const back = await server.keep(new GameServer(server.origin, { key: keys.Ann }).returnTo(roomId));
    assert.equal(back.isSeated, true);
  });

  it("is forfeited by those who do not come in time", async () => {
    const duel = await arrange(["Ann", "Bob"]);
    const trio = await arrange(["Ann", "Bob", "Cat"]);
    const empty = await arrange(["Ann", "Bob"]);
    await Promise.all([come("Bob", duel.roomId), come("Ann", trio.roomId), come("Cat", trio.roomId)]);
    server.clock.advance(30_000);
    assert.deepEqual(summaryOf(await duel.record), ["last-standing", "Bob won", "Ann left"]);
    assert.deepEqual(summaryOf(await empty.record), ["abandoned", "Ann left", "Bob left"]);
    await assert.rejects(come("Bob", trio.roomId), { reason: "started" });
    server.clock.advance(COUNTDOWN_MS + 10_000);
    assert.deepEqual(summaryOf(await trio.record), ["time", "Ann won", "Cat won", "Bob left"]);
    await until(() => !server.room(empty.roomId));
  });

  it("is played by the server's bots with nobody there, and reports even if it never starts", async () => {
    const bots = await arrange([], { players: [{ level: "easy" }, { level: "normal" }] });
    const waiting = await arrange(["Ann", "Bob"]);
    server.clock.advance(COUNTDOWN_MS + 10_000);
    assert.equal((await bots.record).reason, "time");
    await server.drain();
    assert.deepEqual(summaryOf(await waiting.record), ["interrupted", "Ann", "Bob"]);
  });

  it("is refused with the reason", async () => {
    await assert.rejects(arrange(["Ann", "Ann"]), /only one seat/);
    await assert.rejects(arrange([], { players: [{ id: keys.Ann, name: "Ann" }] }), /public id/);
    await assert.rejects(arrange([]), /players must be/);
    await assert.rejects(arrange(["Ann"], { keepSeconds: NaN }), /keepSeconds/);
    await assert.rejects(arrange(["Ann"], { settings: { speed: 99 } }), /speed must be/);
  });
});
