import assert from "node:assert/strict";
import { matchMaker } from "@colyseus/core";
import type { BotOffer, GameServer, MatchSession } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import { TICK_MS } from "../support/test-server.ts";
import { type Fresh, useStoringServer } from "./site.ts";

export function ladder(fresh: Fresh) {
  const site = useStoringServer(fresh);
  const { server } = site;
  let searches: AbortController;
  beforeEach(() => (searches = new AbortController()));
  afterEach(() => searches.abort());

  function search(player: GameServer) {
    const state = { offer: null as BotOffer, session: null as MatchSession };
    void player
      .playRated({ signal: searches.signal, onOffer: (offer) => (state.offer = offer) })
      .then(async (session) => (state.session = session && (await server.keep(Promise.resolve(session)))));
    return state;
  }
  const queued = (count: number) =>
    until(async () => {
      const [room] = await matchMaker.query({ name: "ladder" });
      return (room && matchMaker.getLocalRoomById(room.roomId)?.clients.length) === count;
    });

  it("rates a public match with the default settings, in which leaving is last", async () => {
    const players = [await site.named("Ann"), await site.named("Bob"), await site.named("Cat")];
    const { rated, standings } = await site.play(players);
    assert.deepEqual([rated, standings.map(({ place }) => place)], [true, [1, 2, 2]]);
    assert.ok(
      standings[0].change > 0 && standings[1].change < 0 && standings[1].change === standings[2].change,
    );
    const { players: table } = await server.client.api.ladder();
    assert.deepEqual(table[0], {
      rank: 1,
      name: "Ann",
      bot: false,
      rating: 1500 + standings[0].change,
      provisional: true,
      games: 1,
      wins: 1,
    });
  });

  it("tells the rating which players share an address, and not the address", async () => {
    const players = [await site.named("Ann"), await site.named("Bob")];
    const sessions = await site.begin(await site.seat(players));
    for (const session of sessions) await session.leave();
    const record = await until(() => server.records[0]);
    assert.deepEqual(
      record.players.map(({ sharesAddressWith }) => sharesAddressWith),
      [[1], [0]],
    );
    assert.ok(!JSON.stringify(record.players).includes("127.0.0.1"));
  });

  it("rates no other match", async () => {
    const [ann, bob] = [await site.named("Ann"), await site.named("Bob")];
    await site.play([ann, bob]);
    const unrated = {
      private: () => site.play([ann, bob], { private: true }),
      faster: () => site.play([ann, bob], { speed: 9 }),
      "on a map": () => site.play([ann, bob], { map: "pillars" }),
      "with a guest": () => site.play([ann, site.guest()]),
      "in two tabs": () => site.play([ann, ann]),
      alone: () => site.play([ann]),
      "a program under a person's key": () => site.play([site.guest(true, ann.key), bob]),
      async "cut short"() {
        const [session] = await site.begin(await site.seat([ann, bob]));
        await server.room(session.id).disconnect();
        return site.saved(ann, session.game.matchId);
      },
    };
    for (const [name, play] of Object.entries(unrated)) assert.equal((await play()).rated, false, name);
    assert.equal((await ann.api.profile("Ann")).games, 1);
  });

  it("takes a name for a bot's only where its claim did not say", async () => {
    const [ann, bob, kaa] = [await site.named("Ann"), await site.named("Bob"), site.guest(true)];
    const headers = { authorization: `Bearer ${kaa.key}` };
    await fetch(`${server.origin}/api/me`, { method: "PUT", headers, body: '{"name":"Kaa"}' });
    await assert.rejects(
      site.guest(true, ann.key).playRated({ signal: searches.signal, onOffer() {} }),
      /a person's/,
    );
    await site.play([kaa, bob]);
    assert.deepEqual(
      (await ann.api.ladder({ kind: "bots" })).players.map(({ name }) => name),
      ["Kaa"],
    );
  });

  it("ends the search of one who is kicked", async () => {
    const searching = (await site.named("Ann")).playRated({ signal: searches.signal, onOffer() {} });
    await queued(1);
    await Promise.all([
      assert.rejects(searching, /removed you/),
      site.operator.act({ kind: "kick", address: "127.0.0.1" }),
    ]);
  });

  it("counts leaving a table of the server's bots as a loss, and never moves their ratings", async () => {
    const ann = await site.named("Ann");
    const [session] = await site.begin(await site.seat([ann], { players: 3, bots: "easy" }));
    await session.leave();
    const { rated, standings } = await site.saved(ann, session.game.matchId);
    assert.deepEqual(
      [rated, standings.map(({ place, level }) => [place, level])],
      [
        true,
        [
          [1, "easy"],
          [1, "easy"],
          [3, null],
        ],
      ],
    );
    assert.ok(standings[2].change < 0 && standings[0].change === null);
    assert.equal((await ann.api.profile("Ann")).rivals[0].losses, 1);
  });

  it("gives an owner nothing for their own bots, nor one bot for another", async () => {
    const ann = await site.named("Ann");
    const [kaa, nag] = [await ann.account.addBot("Kaa"), await ann.account.addBot("Nag")].map(({ key }) =>
      site.guest(true, key),
    );
    for (const players of [
      [ann, kaa],
      [kaa, nag],
    ])
      assert.deepEqual(
        (await site.play(players)).standings.map(({ change }) => change),
        [0, 0],
      );
    assert.deepEqual((await ann.api.ladder()).players, []);
  });

  it("shows a bot's turn only once it is made, and a person's at once", async () => {
    for (const isRated of [true, false]) {
      const players = [await site.named(`Ann${isRated}`), await site.named(`Kaa${isRated}`, true)];
      const [person, bot] = await site.begin(await site.seat(players, { private: !isRated }));
      const coming = (seat: number) => person.game.match.snakes[seat].turns[0]?.direction;
      await server.turn(person, "down");
      bot.turn("up", 2);
      // Chat publishes the whole state, after the turn has arrived.
      bot.say("done");
      await until(() => person.chat.length > 0);
      assert.deepEqual([coming(0), coming(1)], ["down", isRated ? undefined : "up"]);
      server.clock.advance(TICK_MS);
      await until(() => person.game.match.tick === 2);
      assert.equal(person.game.match.snakes[1].heading, "up");
    }
  });

  it("pairs the near at once and the far after a wait, in a match that is rated", async () => {
    const [ann, bob] = [await site.named("Ann"), await site.named("Bob")];
    await assert.rejects(site.guest().playRated({ signal: searches.signal, onOffer() {} }), {
      reason: "forbidden",
    });
    let both = [search(ann), search(bob)];
    await until(() => both.every(({ session }) => session));
    assert.ok(both[0].session.leavingLoses);
    const [won, lost] = await site.begin(both.map(({ session }) => session));
    await lost.leave();
    assert.equal((await site.saved(ann, won.game.matchId)).rated, true);

    await queued(undefined);
    both = [search(ann), search(bob)];
    await queued(2);
    server.clock.advance(1000);
    assert.equal((await site.operator.overview("")).online.filter(({ mode }) => mode === "ladder").length, 2);
    server.clock.advance(8000);
    await until(() => both.every(({ session }) => session));
    assert.equal(both[0].session.id, both[1].session.id);
  });

  it("pairs nobody with their own bot or across a block, and offers the nearest bot after 10 s", async () => {
    const [ann, bob] = [await site.named("Ann"), await site.named("Bob")];
    const kaa = site.guest(true, (await ann.account.addBot("Kaa")).key);
    for (const other of [ann, kaa])
      await bob.account.block({ player: (await other.account.me()).player, name: "" });
    const all = [ann, kaa, bob].map(search);
    await queued(3);
    server.clock.advance(10_000);
    await until(() => all.every(({ offer }) => offer));
    assert.deepEqual(
      all.map(({ offer, session }) => [offer.level, session]),
      Array(3).fill(["steady", null]),
    );
    all[0].offer.accept();
    const { game } = await until(() => all[0].session);
    assert.deepEqual([game.rated, game.players.map(({ bot }) => bot).sort()], [true, ["", "steady"]]);
  });
}
