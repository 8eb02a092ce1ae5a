import assert from "node:assert/strict";
import { type MatchListing, prospectOf } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import { applyDecision, claimTournaments, expire } from "./queries.ts";
import { attend, conduct } from "../support/tournaments.ts";
import { COUNTDOWN_MS } from "../support/test-server.ts";
import { useOrganiser } from "./organiser.ts";
import type { Fresh } from "./site.ts";

export function tournaments(fresh: Fresh) {
  const { teardowns, site, server, organise, database } = useOrganiser(fresh);

  it("plays a round robin with a no-show, and keeps its games, its exports and its places", async () => {
    const { id, api, players, entrants, playOut } = await organise({ place: "temple" }, ["Ann", "=Bob"]);
    await site.guest().tournaments.enter(id, { name: "Ann" });
    await api.order(id, "start");
    await players[0].account.claim("Anna");
    const { standings, rounds } = await playOut(["Ann 2"]);
    assert.deepEqual(standings.at(-1), {
      ...standings.at(-1),
      name: "Ann 2",
      place: null,
      points: 0,
      games: 2,
      faults: 2,
    });
    assert.deepEqual([rounds, standings[0].points + standings[1].points, standings[0].faults], [3, 3, 0]);
    const { own } = await entrants[0].done;
    assert.deepEqual(
      entrants.flatMap(({ sessions }) => sessions.map(({ game }) => game.place)),
      Array(4).fill("temple"),
    );
    const { place } = standings.find(({ entrant }) => entrant === own);
    assert.deepEqual(
      (await site.guest().api.profile("Anna")).tournaments.map((each) => [each.id, each.place]),
      [[id, place]],
    );

    await expire(await database(), Date.now() + 1e10, 0);
    const games = await api.games(id);
    assert.equal(games.length, 3);
    for (const { match, scores } of games) {
      const stored = await server.client.api.storedMatch(match);
      assert.deepEqual(
        [stored.rated, scores],
        [
          false,
          stored.standings
            .toSorted((a, b) => a.seat - b.seat)
            .map(({ left, score }) => (left ? null : score)),
        ],
      );
    }
    const file = async (name: string) =>
      (await fetch(`${server.origin}/api/tournaments/${id}/${name}`)).text();
    assert.match(await file("standings.csv"), /^"place","name","points".*"'=Bob"/s);
    assert.equal((await file("games.csv")).trim().split("\n").length, 7);
    assert.deepEqual(JSON.parse(await file("tournament.json")).results, games);

    await players[0].account.deleteData();
    assert.doesNotMatch(await file("tournament.json"), /Anna/);
    assert.equal((await api.games(id)).length, 3);
  });

  for (const listed of [true, false])
    it(`names ${listed ? "a listed" : "an unlisted"} tournament in its games`, async () => {
      const { id, api, players, entrants, seat, play } = await organise({ name: "Cup", listed }, [
        "Ann",
        "Bob",
      ]);
      await api.order(id, "start");
      const called = await seat();
      const { metadata } = await players[0].api.game(called.playing[0].room);
      assert.equal((metadata as MatchListing).tournament, "Cup");
      await play(called);
      const { tournament, matchId } = entrants[0].sessions[0].game;
      assert.equal(tournament, "Cup");
      const named = { id: listed ? id : null, name: "Cup" };
      assert.deepEqual((await site.guest().api.storedMatch(matchId)).tournament, named);
      assert.deepEqual((await players[0].api.history()).matches[0].tournament, named);
    });

  it("gives a bye in a knockout, and settles a drawn tie after four more games", async () => {
    const { id, api, players, playOut, now } = await organise({ format: "knockout" }, ["Ann", "Bob", "Cat"]);
    await api.order(id, "start");
    const prospects = await Promise.all(
      players.map(async (player) => prospectOf(await player.tournaments.get(id)).kind),
    );
    assert.deepEqual(prospects.sort(), ["bye", "next", "next"]);
    const { ties, played, standings } = await playOut([], false);
    assert.deepEqual(
      [played, ties.map(({ points, through }) => [points, through])],
      [
        10,
        [
          [[2.5, 2.5], [1]],
          [[2.5, 2.5], [0]],
        ],
      ],
    );
    assert.deepEqual([standings.map(({ entrant }) => entrant), (await now()).endedEarly], [[0, 1, 2], false]);
  });

  it("pauses between rounds, has a game played again once, and goes on without a removed entrant", async () => {
    const { id, api, seat, play, playOut, now } = await organise({ format: "swiss" }, [
      "Ann",
      "Bob",
      "Cat",
      "Dan",
    ]);
    await api.order(id, "start");
    const first = await seat();
    await api.order(id, "pause");
    await play(first);
    const [game] = await api.games(id);
    await api.repeat(id, game.id);
    await until(async () => (await now()).played === 1);
    const again = await seat();
    assert.deepEqual(
      again.playing.map((each) => each.id),
      [game.id],
    );
    await play(again);
    const { entrants } = await now();
    await api.remove(id, entrants[0].id);
    assert.deepEqual([(await api.games(id)).length, (await now()).round, (await now()).paused], [2, 1, true]);

    // The organiser never comes back.
    const db = await database();
    const { driver } = await db.selectFrom("tournaments").select("driver").executeTakeFirst();
    await claimTournaments(db, driver, Date.now() + 11 * 60_000);
    const second = await seat();
    await assert.rejects(api.repeat(id, game.id), /cannot be played again/);
    await play(second);
    const { standings, played } = await playOut();
    assert.deepEqual([played, standings.at(-1).entrant, standings.at(-1).games], [4, 0, 1]);
    assert.deepEqual(standings.map(({ byes }) => byes).sort(), [0, 0, 1, 1]);
  });

  it("hides a bot's coming turn, plays a closed game again, and takes no move from another process", async () => {
    const { id, api, players, seat, now } = await organise({ listed: false, seats: 3 }, ["Ann"]);
    const bot = await attend(site.guest(true), id, { name: "Kaa", bot: true });
    teardowns.push(bot.stop);
    await api.addBot(id, "easy");
    await api.order(id, "start");
    const [{ room }] = (await seat()).playing;
    const session = await until(() => bot.sessions[0]);
    assert.deepEqual(
      server
        .gameIn(room)
        .players.map(({ name }) => name)
        .sort(),
      ["Ann", "Boa", "Kaa"],
    );
    server.clock.advance(COUNTDOWN_MS);
    await until(() => session.game.phase === "running");
    session.turn(session.seat === 2 ? "left" : "down", 3);
    await until(() => server.room(room)["authority"].roster.inSeat(session.seat).lastSerial > 0);
    assert.deepEqual(
      [server.gameIn(room).match.snakes[session.seat].turns, session.game.private],
      [[], true],
    );
    assert.deepEqual([await site.guest().tournaments.list(), (await api.list()).length], [[], 1]);

    assert.equal(
      await applyDecision(await database(), id, "another", { version: 0, lost: [session.game.matchId] }),
      false,
    );
    await server.room(room).disconnect();
    await until(async () => (await now()).playing.length === 0);
    const [{ room: again }] = (await seat()).playing;
    assert.notEqual(again, room);
    const ended = await api.order(id, "finish");
    assert.deepEqual([ended.phase, ended.endedEarly, ended.played], ["finished", true, 0]);
    await until(() => !server.room(again));
    assert.equal((await players[0].tournaments.list())[0].place, null);
  });

  it("ends the game of an entrant who is removed, and plays no tie again to which nobody came", async () => {
    const { id, api, seat, playOut, entrants } = await organise({ format: "knockout" }, ["Ann"]);
    await api.addBot(id, "easy");
    await api.order(id, "start");
    const called = await seat();
    server.clock.advance(COUNTDOWN_MS);
    await api.remove(id, called.entrants.find(({ bot }) => bot).id);
    await until(() => entrants[0].sessions[0]?.result);
    const { ties, standings } = await playOut();
    assert.deepEqual([ties[0].through, standings[0].name], [[standings[0].entrant], "Ann"]);

    const deserted = await api.create({ name: "Empty", format: "knockout" });
    for (const name of ["Cat", "Dan"]) await site.guest().tournaments.enter(deserted, { name });
    await api.order(deserted, "start");
    const conductor = conduct(server, deserted);
    teardowns.push(conductor.close);
    assert.equal((await conductor.playOut(["Cat", "Dan"])).played, 1);
  });

  it("starts by itself, and waits for nobody who has withdrawn", async () => {
    const { id, players, playOut, now } = await organise({ startsInMinutes: 60 }, ["Ann", "Bob"]);
    await (await database()).updateTable("tournaments").set({ starts_at: 0 }).execute();
    await until(async () => (await now()).phase === "running");
    await players[0].tournaments.withdraw(id);
    const { standings } = await playOut();
    assert.deepEqual(
      [server.records, standings.map(({ name, points }) => `${name} ${points}`)],
      [[], ["Bob 1", "Ann 0"]],
    );
  });

  it("goes on when two entrants have come to share a key", async () => {
    const { id, api, organiser, players, playOut } = await organise({}, ["Ann"]);
    await api.enter(id);
    await api.order(id, "start");
    await organiser.account.replaceKey(players[0].key);
    const { played, endedEarly } = await playOut();
    assert.deepEqual([played, endedEarly], [1, false]);
  });

  it("refuses what is not the asker's to do, or cannot be played", async () => {
    const {
      id,
      api,
      players: [{ tournaments: ann }],
    } = await organise({ admits: "people" }, ["Ann"]);
    for (const [request, words] of [
      [() => ann.create({ name: "Mine" }), /claimed name/],
      [() => api.create({ name: " " }), /name/],
      [() => api.create({ name: "No homework" }), /not allowed/],
      [() => api.create({ name: "Cup", seats: 5 }), /seats/],
      [() => api.create({ name: "Cup", settings: { speed: 1000 } }), /speed/],
      [() => api.create({ name: "Cup", map: "meadow", seats: 4, settings: { width: 11 } }), /meadow|width/],
      [() => ann.order(id, "start"), /organiser/],
      [() => api.order(id, "start"), /at least two/],
      [() => api.order(id, "pause"), /not running/],
      [() => site.guest().tournaments.enter(id, { bot: true }), /only people/],
      [() => ann.get("nothing"), /no such tournament/],
    ] as const)
      await assert.rejects(request, words);
    assert.equal((await ann.enter(id.toUpperCase(), { name: "Other" })).entrants.length, 1);
    await api.remove(id, (await ann.get(id)).entrants[0].id);
    await assert.rejects(ann.enter(id), /out of this tournament/);

    const followed = server.client.followTournament(id);
    teardowns.push(() => followed.close());
    await until(() => followed.tournament);
    assert.equal((await site.operator.overview("cu")).tournaments[0].id, id);
    await site.operator.ask("DELETE", `/tournaments/${id}`);
    assert.equal((await until(() => followed.refusal)).reason, "gone");
  });
}
