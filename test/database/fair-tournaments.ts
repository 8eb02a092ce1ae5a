import assert from "node:assert/strict";
import { prospectOf, type Tournament } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import { attend } from "../support/tournaments.ts";
import { useOrganiser } from "./organiser.ts";
import type { Fresh } from "./site.ts";

const FOUR = ["Ann", "Bob", "Cat", "Dan"];
const SHORT = { duration: 10 };
const rowOf = ({ standings }: Tournament, name: string) => standings.find((row) => row.name === name);
const refused = (request: Promise<unknown>, why: string) => assert.rejects(request, { why });

export function fairTournaments(fresh: Fresh) {
  const { teardowns, site, server, organise, database } = useOrganiser(fresh);

  it("plays for third place, keeps the rank of one who withdraws, and counts alike on the page and the profile", async () => {
    const request = { format: "knockout", thirdPlace: true, settings: SHORT } as const;
    const { id, api, players, seat, play, playOut, now } = await organise(request, [...FOUR, "Eve"]);
    await api.order(id, "start");
    await api.order(id, "pause");
    const { entrants, next } = await api.get(id);
    await api.remove(id, entrants[next[0].entrants[0]].id);
    await api.order(id, "resume");
    while (!(await now()).ties.some(({ isForThird }) => isForThird)) await play(await seat());
    const [leaving] = (await now()).ties.find(({ isForThird }) => isForThird).entrants;
    const leaver = players[[...FOUR, "Eve"].indexOf(entrants[leaving].name)];
    await leaver.account.claim("Leaver");
    await leaver.tournaments.withdraw(id);

    const end = await playOut();
    assert.deepEqual(
      [end.standings.map(({ place }) => place), end.podium, rowOf(end, "Leaver").place],
      [[1, 2, 3, 4, 5], end.standings.slice(0, 3).map(({ entrant }) => entrant), 4],
    );
    const [listed] = (await site.guest().api.profile("Leaver")).tournaments;
    assert.deepEqual([listed.place, listed.entrantCount], [4, end.entrants.length]);
    const { applesPerMinute, pathRatio, crashes } = end.standings[0];
    assert.ok(applesPerMinute > 0 && pathRatio >= 1 && crashes >= 0, JSON.stringify(end.standings[0]));
  });

  it("corrects a result of an earlier Swiss round for all to see, and keeps the pairings", async () => {
    const { id, api, players, seat, play } = await organise({ format: "swiss", settings: SHORT }, [
      ...FOUR,
      "Eve",
      "Fay",
    ]);
    await api.order(id, "start");
    await play(await seat(), false);
    const second = await seat();
    const [game] = await api.games(id);
    const correction = { scores: [0, 7], reason: "A <b>power</b> cut" };
    await refused(players[0].tournaments.correct(id, game.id, correction), "notOrganiser");
    await refused(api.correct(id, second.playing[0].id, correction), "noSuchResult");
    await refused(api.correct(id, game.id, { ...correction, scores: [1] }), "wrongScoreCount");
    await refused(api.correct(id, game.id, { ...correction, reason: " " }), "textTooShort");
    await refused(api.correct(id, game.id, { ...correction, reason: "No homework" }), "reasonNotAllowed");
    await api.correct(id, game.id, correction);
    const seen = await site.guest().tournaments.get(id);
    assert.deepEqual(
      [
        seen.corrections.map(({ was, scores, reason }) => ({ was, scores, reason })),
        game.entrants.map((each) => seen.standings.find(({ entrant }) => entrant === each).points),
        seen.next,
      ],
      [[{ was: game.scores, ...correction }], [0, 1], []],
    );

    await api.order(id, "pause");
    await play(second, false);
    const last = (await api.games(id)).at(-1);
    await api.correct(id, last.id, correction);
    assert.equal((await api.repeat(id, last.id)).corrections.length, 1);
    await api.order(id, "finish");
    const end = await api.correct(id, game.id, { scores: [9, null], reason: "The wrong way round" });
    assert.deepEqual([end.played, (await api.games(id))[0].scores], [5, [9, null]]);
    const csv = await (await fetch(`${server.origin}/api/tournaments/${id}/games.csv`)).text();
    assert.match(csv, /was 0 : 7, The wrong way round/);
    for (const [index, name] of [...FOUR, "Eve", "Fay"].entries())
      assert.equal((await players[index].tournaments.list())[0].place, rowOf(end, name).place);
  });

  it("refuses a correction that would undo a knockout's later games, and crowns nobody after an early end", async () => {
    const { id, api, seat, play, now } = await organise({ format: "knockout", settings: SHORT }, FOUR);
    await api.order(id, "start");
    await play(await seat(), false);
    const [game, other] = await api.games(id);
    for (const each of [game, other]) await api.correct(id, each.id, { scores: [50, 0], reason: "Judged" });
    await until(async () => (await now()).corrections.length === 2);
    await until(async () => (await seat()).round === 2);
    await refused(api.correct(id, game.id, { scores: [0, 1], reason: "Late" }), "correctionChangesGames");
    await api.correct(id, game.id, { scores: [5, 0], reason: "Miscounted" });
    const end = await api.order(id, "finish");
    assert.deepEqual(
      [end.podium, end.standings.map(({ place }) => place), end.corrections.length],
      [[], [1, 1, 3, 3], 3],
    );
  });

  it("lets a latecomer into a Swiss while the organiser allows it", async () => {
    const { id, api, seat, play, playOut } = await organise(
      { format: "swiss", settings: SHORT },
      FOUR.slice(0, 3),
    );
    await api.order(id, "start");
    const first = await seat();
    const late = site.guest();
    await refused(late.tournaments.enter(id), "tournamentStarted");
    assert.equal((await api.order(id, "open-entry")).takesEntries, true);
    teardowns.push((await attend(late, id, { name: "Dan" })).stop);
    assert.equal(prospectOf(await late.tournaments.get(id)).kind, "waiting");
    await play(first);
    const second = await seat();
    assert.deepEqual([second.rounds, second.playing.length, second.takesEntries], [3, 2, true]);
    await play(second);
    assert.equal((await seat()).takesEntries, false);
    await refused(site.guest().tournaments.enter(id), "tournamentStarted");
    await refused(api.order(id, "open-entry"), "noLateEntry");
    const end = await playOut();
    assert.deepEqual([rowOf(end, "Dan").games, end.entrants.at(-1).joinedAfter], [2, 1]);
  });

  it("counts down from the latest entry if the start time has passed with one entrant", async () => {
    const { id, api } = await organise({ startsInMinutes: 0 }, ["Ann"]);
    assert.equal((await api.get(id)).breakMs, 0);
    const two = await site.guest().tournaments.enter(id);
    assert.deepEqual([two.phase, two.breakMs > 30_000], ["open", true]);
    const db = await database();
    await db
      .updateTable("tournaments")
      .set({ starts_at: Date.now() + 20_000 })
      .execute();
    assert.ok((await site.guest().tournaments.enter(id)).breakMs > 30_000);
    await db
      .updateTable("tournaments")
      .set({ overdue_at: Date.now() - 600_000 })
      .execute();
    await site.guest().tournaments.enter(id);
    await until(async () => (await api.get(id)).phase === "running");
  });

  it("keeps the first edition's ranks in a tournament that an earlier version began", async () => {
    const { id, api, playOut } = await organise({ settings: SHORT }, ["Ann"]);
    await site.guest().tournaments.enter(id, { name: "Ghost" });
    await api.order(id, "start");
    await (await database()).updateTable("tournaments").set({ edition: 1 }).execute();
    const end = await playOut(["Ghost"]);
    assert.deepEqual([rowOf(end, "Ghost").place, end.podium], [2, [rowOf(end, "Ann").entrant]]);
    assert.equal(server.records.length, 1);
  });
}
