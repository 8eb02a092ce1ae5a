import assert from "node:assert/strict";
import type { LobbyView } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import { refusalOf } from "../support/refusals.ts";
import { COUNTDOWN_MS, TICK_MS, useServer } from "../support/test-server.ts";

describe("the server's own bots", () => {
  const server = useServer({ limits: { maxBots: 4 } });

  it("fill a new game at once, steer through the turn queue, and stay for a rematch", async () => {
    const ann = await server.create({ name: "Ann", players: 3, duration: 10, bots: "normal" });
    assert.deepEqual(
      [ann.game.phase, ann.seat, ...ann.game.players.map(({ bot }) => bot)],
      ["countdown", 0, "", "normal", "normal"],
    );
    server.clock.advance(COUNTDOWN_MS);
    await until(() => {
      server.clock.advance(TICK_MS);
      const { phase, match } = server.gameIn(ann.id);
      if (phase === "finished") ann.rematch();
      return match.snakes.some(({ seat, turns, apples }) => seat > 0 && (turns.length > 0 || apples > 0));
    });
    server.clock.advance(13_000);
    const { round } = await until(() => server.gameIn(ann.id).result);
    ann.rematch();
    await until(() => ann.game.round === round + 1);
    assert.deepEqual([ann.game.phase, ann.seat], ["countdown", 0]);
  });

  it("are added to empty seats by the creator alone", async () => {
    const ann = await server.create({ players: 4 });
    const bob = await server.join(ann.id);
    assert.equal((await refusalOf(bob, () => bob.fillWithBots("easy"))).reason, "forbidden");
    assert.match(
      (await refusalOf(ann, () => ann.fillWithBots("./evil.mjs"))).message,
      /one of easy, steady, normal/,
    );
    await ann.leave();
    await until(() => bob.isHost);
    bob.fillWithBots("easy");
    await until(() => bob.game.phase === "countdown");
  });

  it("can be sent off by the host after a match, to make room for a friend", async () => {
    const ann = await server.create({ players: 3, duration: 10, bots: "easy" });
    server.clock.advance(COUNTDOWN_MS);
    assert.equal((await refusalOf(ann, () => ann.removeBot(1))).reason, "forbidden");
    server.clock.advance(10_000);
    await until(() => ann.removableBots.length === 2);
    assert.equal((await refusalOf(ann, () => ann.removeBot(0))).reason, "invalid");
    ann.removeBot(1);
    ann.rematch();
    await until(() => ann.isSeated);
    assert.deepEqual([(await server.join(ann.id)).seat, ann.game.players.at(-1)?.bot], [1, "easy"]);
  });

  it("are on offer in a world up to its limit, and again when one is sent off", async () => {
    const ann = await server.keep(server.client.create("world"));
    for (let bots = 0; bots < 4; bots++) ann.addBot();
    await until(() => !ann.mayAddBot);
    ann.removeBot(3);
    await until(() => ann.mayAddBot);
    ann.addBot();
    await until(() => ann.removableBots.join() === "2,3,4,5");
  });

  it("are capped for the process, and go with their game when its last person leaves", async () => {
    const ann = await server.create({ players: 4, bots: "easy" });
    server.clock.advance(COUNTDOWN_MS);
    await assert.rejects(server.create({ players: 3, bots: "easy" }), {
      reason: "limit",
      message: /at most 4 bots/,
    });
    await ann.leave();
    await until(() => !server.room(ann.id));
    assert.equal(server.clock.waiting, 0);
    assert.equal((await server.create({ players: 4, bots: "easy" })).game.phase, "countdown");
  });
});

describe("a private game", () => {
  const server = useServer();

  it("is reached by its id alone", async () => {
    const views: LobbyView[] = [];
    const stop = server.client.followLobby((view) => views.push(view));
    await until(() => views.length > 0);
    const secret = await server.create({ private: true, players: 3 });
    assert.equal((await server.join(secret.id)).game.private, true);
    await assert.rejects(server.sdk.join("match"), { code: 404 });
    const open = await server.keep(server.client.joinOrCreate("match"));
    await until(() => JSON.stringify(views).includes(open.id));
    stop();
    assert.ok(open.id !== secret.id && !JSON.stringify(views).includes(secret.id));
  });
});

describe("chat", () => {
  const server = useServer();

  it("keeps the last five lines as plain text, for late joiners too, and limits the rate", async () => {
    const ann = await server.create({ name: "Ann" });
    for (const line of ["1", "2", "3", "4", "<b>\u202eпривет\u001b"]) ann.say(line);
    assert.equal((await refusalOf(ann, () => ann.say("too soon"))).reason, "limit");
    server.clock.advance(10_000);
    ann.say("6");
    await until(() => ann.game.chat.at(-1)?.text === "6");
    const late = await server.join(ann.id, { name: "Bob", watch: true });
    late.say("hi");
    await until(() => ann.game.chat.at(-1)?.text === "hi" && late.game.chat.at(-1)?.text === "hi");
    for (const { game } of [ann, late]) {
      assert.deepEqual(
        game.chat.map(({ name, seat, text }) => `${name} ${seat} ${text}`),
        ["Ann 0 3", "Ann 0 4", "Ann 0 <b>привет", "Ann 0 6", "Bob null hi"],
      );
    }
    assert.match((await refusalOf(late, () => late.say("x".repeat(201)))).message, /1 to 200 characters/);
  });
});

describe("an invite's address", () => {
  const server = useServer();

  it("is none while the server listens on loopback", async () => {
    assert.equal((await server.client.api.invite()).origin, null);
  });
});
