import assert from "node:assert/strict";
import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { RETURN_WAIT_SECONDS } from "@zmeika/protocol";
import { AWAY_LIMIT_SECONDS, seededPlacer, STANDARD_OFFER } from "@zmeika/rules";
import { HandClock } from "@zmeika/testkit";
import { pino } from "pino";
import { person } from "../../../test/support/entrants.ts";
import { useFolders } from "../../../test/support/folders.ts";
import { claimTournaments } from "../src/features/tournaments/driver-queries.ts";
import { MatchAuthority } from "../src/modes/match/match-authority.ts";
import { DiskCopy } from "../src/platform/checkpoints/disk-copy.ts";
import { KeptGame } from "../src/platform/checkpoints/kept-game.ts";
import { LeaseWatch } from "../src/platform/cluster/lease-watch.ts";
import { adoptGames, endLease, saveBatch, surveyLeases } from "../src/platform/checkpoints/queries.ts";
import { openDatabase } from "../src/platform/store/open.ts";

const COUNTDOWN_MS = 3000;
const TICK_MS = 125;
const HOUR_MS = 3_600_000;

/** Seats two players, whose countdown then begins. `confirm` says that no other process has taken the game. */
function duel(settings = {}, restored = undefined) {
  const clock = new HandClock();
  const doubters: (() => void)[] = [];
  const reports = [];
  const authority = new MatchAuthority({
    settings: { ...STANDARD_OFFER.defaults, duration: 3600, ...settings },
    restored,
    clock,
    private: false,
    map: null,
    newPlacer: () => seededPlacer(1),
    publish() {},
    publishTick() {},
    publishTurn() {},
    report: (report) => reports.push(report),
    confirmOwnership: () => new Promise((resolve) => doubters.push(resolve)),
  });
  for (const id of restored ? [] : ["a", "b"]) authority.join(id, person(id));
  const kept = new KeptGame({
    roomId: "room",
    roomName: "match",
    snapshot: (after) => ({
      head: JSON.stringify(authority.savedHead()),
      play: JSON.stringify(authority.savedPlay()),
      isPaused: authority.isPaused,
      ...(authority.recordingAfter(after) ?? { mark: undefined, entries: "" }),
    }),
    pause() {},
    handOver() {},
  });
  const confirm = () => (doubters.splice(0).forEach((resolve) => resolve()), setImmediate());
  return { authority, reports, clock, kept, confirm, tick: () => authority.game.match.tick };
}

describe("the watch over leases", () => {
  const lease = (beat: number) => [{ lease: "old", processId: "p", beat }];
  const folder = useFolders();

  it("finds a lease whose beat stands still, and never one that is renewed", () => {
    const watch = new LeaseWatch();
    const silent = [1, 2, 3, 4, 5, 6, 6, 6, 6].map(
      (beat, second) => watch.silentAmong(lease(beat), second * 1000).length,
    );
    assert.deepEqual(silent, [0, 0, 0, 0, 0, 0, 0, 0, 1]);
  });

  it("gives every holder the full time again after the watcher itself was away", () => {
    const watch = new LeaseWatch();
    const silent = [0, 1, 2, 60, 61, 62, 63].map(
      (second) => watch.silentAmong(lease(1), second * 1000).length,
    );
    assert.deepEqual(silent, [0, 0, 0, 0, 0, 0, 1]);
  });

  it("asks for a closer look only while a lease has missed a beat", () => {
    const watch = new LeaseWatch();
    const overdue = [1, 2, 2, 2, 3].map(
      (beat, second) => (watch.silentAmong(lease(beat), second * 1000), watch.hasOverdue),
    );
    assert.deepEqual(overdue, [false, false, false, true, false]);
  });

  for (const jump of [HOUR_MS, -HOUR_MS])
    it(`frees a game and a tournament whose lease was last renewed on a clock ${jump} ms off`, async () => {
      const db = await openDatabase(join(folder({}), "zmeika.sqlite"));
      const beat = (lease: string, whole = []) =>
        saveBatch(db, { lease, processId: lease, whole, progress: "", closed: [] });
      await beat("old", [duel().kept.next(false).checkpoint]);
      await beat("heir");
      const names = { id: "cup", address: "", name: "Cup", terms: "{}", phase: "running", driver: "old" };
      const numbers = { created_at: 0, listed: 1, round: 1, paused: 0, settled_at: 0, version: 1 };
      await db
        .insertInto("tournaments")
        .values({ ...names, ...numbers, driven_until: Date.now() + jump } as never)
        .execute();
      const watch = new LeaseWatch();
      const look = async (now: number) =>
        watch.silentAmong((await surveyLeases(db)).leases, now).find(({ lease }) => lease === "old");
      await look(0);
      await beat("old");
      await db
        .updateTable("leases")
        .set({ renewed_at: Date.now() + jump })
        .execute();
      for (const now of [1000, 2000, 3000]) assert.equal(await look(now), undefined);
      assert.deepEqual(await claimTournaments(db, "heir", Date.now() + jump), []);

      const dead = await look(4000);
      await endLease(db, dead, dead.wasSeenAlive);
      const games = await adoptGames(db, { lease: "heir", most: 9, afterMs: 0, laterVersionAfterMs: 0 });
      const tournaments = await claimTournaments(db, "heir", Date.now() - jump);
      await db.destroy();
      assert.deepEqual(
        [games.map(({ orphanedMs }) => orphanedMs < HOUR_MS / 2), tournaments.map(({ id }) => id)],
        [[true], ["cup"]],
      );
    });
});

describe("a kept game", () => {
  it("writes no more late in a long match than early in it, and misses no tick", () => {
    const { clock, kept, tick } = duel();
    clock.advance(COUNTDOWN_MS);
    const sizes: number[] = [];
    let moves = 0;
    for (let write = 0; write < 100; write++) {
      clock.advance(15_000);
      const { checkpoint, onStored } = kept.next(true);
      onStored();
      assert.equal(checkpoint.part, write);
      moves += JSON.parse(checkpoint.entries)
        .slice(1)
        .map(([[letters]]) => letters)
        .join("").length;
      clock.advance(1000);
      assert.equal(kept.next(false), undefined);
      sizes.push(JSON.stringify(checkpoint).length + kept.progress.length);
    }
    assert.equal(moves, tick() - 1000 / TICK_MS);
    assert.ok(Math.max(...sizes) < 1.5 * sizes[1], sizes.join());
  });

  it("comes back with the same board and the same replay, even if a part of its recording was stored twice", () => {
    const settings = { hunters: 2, width: 100, height: 40 };
    const first = duel(settings);
    first.clock.advance(COUNTDOWN_MS + 40_000);
    const inFlight = first.kept.next(true);
    first.clock.advance(2000);
    const copy = first.kept.copy();
    inFlight.onStored();
    first.authority.setAway("b", true);
    first.clock.advance(3000);
    const { head, play, entries } = first.kept.next(true).checkpoint;
    const recording = [copy.entries, entries].map((part) => JSON.parse(part));
    const { members } = first.authority;
    const second = duel(settings, {
      head: JSON.parse(head),
      play: JSON.parse(play),
      recording,
      members,
      epoch: 1,
    });
    assert.deepEqual(second.authority.game.match, first.authority.game.match);
    for (const { authority } of [first, second]) authority.close();
    assert.equal(second.reports[0].replay, first.reports[0].replay);
  });

  it("writes nothing while nothing changes", () => {
    const { kept } = duel();
    kept.next(false).onStored();
    assert.deepEqual([kept.next(false), kept.progress], [undefined, ""]);
  });
});

describe("the copy of the games on disk", () => {
  const folder = useFolders();
  const log = pino({ level: "silent" });
  const batchOf = (lease: string, whole = []) => ({
    lease,
    processId: lease,
    whole,
    progress: "",
    closed: [],
  });
  const copyIn = (path: string, lease: string) =>
    new DiskCopy({ folder: path, lease, log, take: async () => batchOf(lease, [duel().kept.copy()]) });

  it("is removed when the store has taken a later batch", async () => {
    const path = folder({});
    const copy = copyIn(path, "own");
    const before = performance.now();
    await copy.stop(before);
    await copy.noteStored(before);
    assert.deepEqual(readdirSync(path), ["own.games.json"]);
    await copy.noteStored(performance.now());
    assert.deepEqual(readdirSync(path), []);
  });

  it("gives a dead process's games to the store with their age, beside a file that cannot be read", async () => {
    const path = folder({ "broken.games.json": "{", "other.games.json": "{}" });
    await copyIn(path, "dead").stop(0);
    const anHourAgo = new Date(Date.now() - HOUR_MS);
    utimesSync(join(path, "dead.games.json"), anHourAgo, anHourAgo);
    const db = await openDatabase(join(folder({}), "zmeika.sqlite"));
    const heir = copyIn(path, "heir");
    await assert.rejects(heir.recover({ saveBatch: () => Promise.reject(new Error("away")) }), /away/);
    assert.deepEqual(await heir.recover({ saveBatch: (batch) => saveBatch(db, batch) }), ["dead"]);
    await saveBatch(db, batchOf("heir"));
    const games = await adoptGames(db, {
      lease: "heir",
      most: 9,
      afterMs: HOUR_MS - 1000,
      laterVersionAfterMs: 0,
    });
    await db.destroy();
    assert.deepEqual([games.map(({ roomId }) => roomId), readdirSync(path)], [["room"], []]);
  });
});

describe("a pause", () => {
  it("charges nobody time, and ends with a countdown once all are back", () => {
    const { authority, clock, tick } = duel();
    clock.advance(COUNTDOWN_MS + 4 * TICK_MS);
    const before = authority.game.match;
    authority.pause();
    authority.setAway("a", true);
    clock.advance(RETURN_WAIT_SECONDS * 1000 - 1);
    authority.setAway("a", false);
    clock.advance(COUNTDOWN_MS - 1);
    assert.deepEqual([authority.game.paused, authority.game.match], [true, before]);
    clock.advance(1);
    assert.deepEqual([authority.game.paused, tick()], [false, 6]);
  });

  it("gives a player who stays away their whole time after it", () => {
    const { authority, clock } = duel();
    clock.advance(COUNTDOWN_MS);
    authority.pause();
    authority.setAway("a", true);
    clock.advance((RETURN_WAIT_SECONDS + AWAY_LIMIT_SECONDS - 1) * 1000 + COUNTDOWN_MS);
    assert.deepEqual([authority.phase, authority.game.match.snakes[0].away], ["running", true]);
  });

  for (const [phase, ms, ticks] of [["countdown", 1000, 0] as const, ["match", COUNTDOWN_MS, 1] as const])
    it(`holds a ${phase} after a freeze, until no other process is known to have the game`, async () => {
      const { clock, confirm, tick } = duel();
      clock.advance(ms);
      clock.advance(COUNTDOWN_MS, 10_000);
      clock.advance(60_000);
      assert.equal(tick(), ticks);
      await confirm();
      clock.advance(COUNTDOWN_MS);
      assert.ok(tick() > ticks);
    });

  it("waits for a player whose lost connection is the first thing that a waking process hears", async () => {
    const { authority, clock, confirm, tick } = duel();
    clock.advance(COUNTDOWN_MS);
    clock.at(clock.now() + 1, () => authority.setAway("a", true));
    clock.advance(1, 10_000);
    await confirm();
    clock.advance(10_000);
    assert.deepEqual([authority.game.paused, tick()], [true, 1]);
  });
});
