import assert from "node:assert/strict";
import { Notes } from "../../packages/client/src/match/notes.ts";
import { parseReplay } from "@zmeika/rules";
import { playedContest } from "../support/contests.ts";
import { classWith } from "./classes.ts";
import { type Fresh, useStoringServer } from "./site.ts";

export function contests(fresh: Fresh) {
  const site = useStoringServer(fresh, { forbiddenWords: ["turnip"] });
  // Each bot prints and throws "secret of NAME". Dan's does not start.
  let played: Awaited<ReturnType<typeof playedContest>>;
  before(async () => (played = await playedContest(["Ann", "Bob", "Cat", "Dan", "Mine"], "Dan")));
  const secretsIn = (value: unknown) =>
    [...new Set(JSON.stringify(value).match(/(?<=secret of )\w+/g))].sort();
  const gameOf = (...entrants: number[]) =>
    played.report.games.find((game) => entrants.every((each) => game.entrants.includes(each))).number;

  async function open() {
    const opened = await classWith(site, "Ann", "Bob", "Cat", "Dan");
    const contest = { report: played.report, pupils: [...opened.pupils.map(({ id }) => id), null] };
    const publish = (games = played.games, report = played.report) =>
      opened.teacher.classes.publish(opened.id, { ...contest, report }, games);
    return { ...opened, contest, publish };
  }

  it("reach the teacher whole, and a pupil without a word that another bot wrote", async () => {
    const { teacher, id, pupils, contest, publish } = await open();
    const [ann, , cat, dan] = pupils;
    await assert.rejects(ann.classes.contest(id), { why: "noContest" });
    await assert.rejects(ann.classes.publish(id, contest, played.games), { why: "notTheTeacher" });
    assert.ok((await publish()).contestAt);

    assert.deepEqual(await teacher.classes.contest(id), JSON.parse(JSON.stringify(contest)));
    for (const { number, replay, notes } of played.games) {
      const game = await teacher.classes.game(id, number);
      assert.deepEqual(
        [parseReplay(game.replay), JSON.parse(game.notes)],
        [parseReplay(replay), JSON.parse(notes)],
      );
    }
    const seen = await ann.classes.contest(id);
    assert.deepEqual(
      [secretsIn(seen), seen.report.standings, seen.report.entrants[3].problem],
      [["Ann"], played.report.standings, "did not start"],
    );
    assert.deepEqual(secretsIn(await dan.classes.contest(id)), ["Dan"]);
    for (const rival of [1, 4]) {
      const game = await ann.classes.game(id, gameOf(0, rival));
      assert.deepEqual(
        [secretsIn(game), new Notes(game.notes, parseReplay(game.replay)).seats.length],
        [["Ann"], 1],
      );
    }
    await assert.rejects(cat.classes.game(id, gameOf(0, 1)), { why: "noContestGame" });
    await assert.rejects(site.guest().classes.contest(id), { why: "notAPupil" });
    await assert.rejects(site.guest().classes.game(id, gameOf(0, 4)), { why: "notAPupil" });
  });

  it("follow a new name, and forget a pupil who leaves before or after the upload", async () => {
    const { teacher, id, pupils, publish } = await open();
    const [ann, bob, cat] = pupils;
    await teacher.classes.removePupil(id, cat.id);
    await publish();
    await bob.account.deleteData();
    await teacher.classes.renamePupil(id, ann.id, "Anna");
    const contest = await teacher.classes.contest(id);
    const games = await Promise.all(played.games.map(({ number }) => teacher.classes.game(id, number)));
    assert.deepEqual(
      contest.report.entrants.map(({ name }) => name),
      ["Anna", "—", "—", "Dan", "Mine"],
    );
    assert.doesNotMatch(JSON.stringify([contest, games]), /Bob|Cat/);
    assert.match((await ann.classes.game(id, gameOf(0, 1))).replay, /"Anna"/);
  });

  it("replace the earlier one only when they are whole and sound", async () => {
    const { teacher, id, publish } = await open();
    await publish();
    const { report, games } = played;
    const [first, ...rest] = games;
    const notes = JSON.parse(first.notes);
    const replay = JSON.parse(first.replay);
    const second = { ...report, title: "Second" };
    await assert.rejects(publish(rest, second), { why: "contestGameMissing" });
    for (const damage of [
      { replay: "{}" },
      {
        replay: JSON.stringify({
          ...replay,
          players: replay.players.map((each) => ({ ...each, score: 999 })),
        }),
      },
      { notes: JSON.stringify({ ...notes, seats: [notes.seats[0], notes.seats[0]] }) },
      { notes: JSON.stringify({ ...notes, seats: [{ ...notes.seats[0], seat: 2 }] }) },
      { number: 999 },
    ])
      await assert.rejects(publish([{ ...first, ...damage }, ...rest], second), { why: "badContestGame" });
    await assert.rejects(publish(games, { ...report, podium: [5] }), { why: "numberTooLarge" });
    await assert.rejects(publish(games, { ...report, entrants: [] }), { why: "badField" });
    await assert.rejects(publish(games, { ...report, title: "Turnip cup" }), { why: "nameNotAllowed" });
    assert.equal((await teacher.classes.contest(id)).report.title, report.title);
    await publish([...games, first], second);
    assert.equal((await teacher.classes.contest(id)).report.title, "Second");
  });
}
