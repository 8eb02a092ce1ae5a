import assert from "node:assert/strict";
import {
  type Adoption,
  type Batch,
  type Checkpoint,
  CHECKPOINT_VERSION,
  type CheckpointStore,
  type Progress,
  progressLine,
} from "../../apps/server/src/platform/checkpoints/checkpoint-store.ts";

const HOUR_MS = 3_600_000;

/** Makes the first checkpoint of the game `one`, or with a `serial` a later one. */
export function checkpointOf(changes: Partial<Checkpoint> = {}): Checkpoint {
  return {
    ...{
      roomId: "one",
      mode: "match",
      version: CHECKPOINT_VERSION,
      epoch: 0,
      fence: 0,
      serial: 1,
      strikes: 0,
    },
    ...{ head: '{"name":"Аня \\"🐍\\""}', play: `play ${changes.serial ?? 1}`, part: 0, entries: "" },
    ...{ isReleased: false, ...changes },
  };
}

/** Acts as the process that holds one lease. */
export function holderIn(store: CheckpointStore, lease: string) {
  const holder = {
    id: { lease, processId: `process ${lease}` },
    batch: (batch: Partial<Batch> = {}) =>
      store.saveBatch({ ...holder.id, whole: [], progress: "", closed: [], ...batch }),
    /** Returns the ids of the lost games. */
    save: async (...games: Partial<Checkpoint>[]) =>
      (await holder.batch({ whole: games.map(checkpointOf) })).lost,
    move: (...games: Partial<Progress>[]) =>
      holder.batch({ progress: games.map((game) => progressLine(checkpointOf(game))).join("") }),
    close: (epoch: number, roomId = "one") => holder.batch({ closed: [{ roomId, epoch }] }),
    async die(wasSeenAlive = true) {
      const { leases } = await store.surveyLeases();
      return store.endLease(
        leases.find((each) => each.lease === lease),
        wasSeenAlive,
      );
    },
    async adopt(wish: Partial<Adoption> = {}) {
      await holder.batch();
      return store.adoptGames({ lease, most: 100, afterMs: 0, laterVersionAfterMs: HOUR_MS, ...wish });
    },
  };
  return holder;
}

/** Tests all that a `CheckpointStore` promises. `open` gives an empty store. */
export function checkpointStore(open: () => Promise<CheckpointStore>) {
  let store: CheckpointStore;
  let a: ReturnType<typeof holderIn>, b: typeof a, c: typeof a;
  beforeEach(async () => {
    store = await open();
    [a, b, c] = ["a", "b", "c"].map((lease) => holderIn(store, lease));
  });

  it("renews a lease with each batch, and ends it only at the beat that was seen", async () => {
    assert.deepEqual(await store.surveyLeases(), { leases: [], hasOrphans: false });
    assert.equal((await a.batch({ whole: [checkpointOf()] })).isNewLease, true);
    const leases = [{ ...a.id, beat: 2 }];
    assert.deepEqual(await a.batch(), {
      leases,
      hasOrphans: false,
      lost: [],
      incomplete: [],
      isNewLease: false,
    });
    assert.equal(await store.endLease({ lease: "a", beat: 1 }, true), 0);
    assert.deepEqual([await store.holderOfGame("one"), await store.holderOfGame("two")], [a.id, undefined]);
    assert.deepEqual(await b.adopt(), []);
    assert.equal(await store.endLease({ lease: "a", beat: 2 }, true), 1);
    assert.deepEqual(await store.surveyLeases(), { leases: [{ ...b.id, beat: 1 }], hasOrphans: true });
    assert.equal(await store.holderOfGame("one"), null);
    assert.deepEqual(await store.adoptGames({ lease: "a", most: 1, afterMs: 0, laterVersionAfterMs: 0 }), []);
    assert.equal((await a.batch()).isNewLease, true);
  });

  it("hands a dead process's game on with its parts, its last progress, a new epoch and a strike", async () => {
    await a.save({ entries: "first" });
    await a.save({ serial: 2, part: 1 });
    await a.save({ serial: 3, part: 1, entries: "second" });
    await a.move({ serial: 4, entries: "third" });
    await a.move({ serial: 5, entries: "third and fourth" });
    await a.die();
    const [{ orphanedMs, ...game }] = await b.adopt();
    const { roomId, mode, version, head } = checkpointOf();
    assert.deepEqual(game, {
      ...{ roomId, mode, version, head, epoch: 1, fence: 0, serial: 5, strikes: 1, play: "play 5" },
      parts: ["first", "second", "third and fourth"],
    });
    assert.ok(orphanedMs >= 0 && orphanedMs < HOUR_MS);
    assert.deepEqual(await store.holderOfGame("one"), b.id);
    await b.die();
    const [again] = await c.adopt();
    assert.deepEqual([again.epoch, again.strikes, again.parts], [2, 2, game.parts]);
  });

  it("ignores a checkpoint or progress that is not the latest, or is from another epoch", async () => {
    await a.save({ serial: 5 }, { roomId: "two" });
    assert.deepEqual(await a.save({ serial: 4, entries: "old" }), []);
    await a.move({ serial: 3, entries: "old" }, { roomId: "two", serial: 2, epoch: 1, entries: "other" });
    await a.die();
    const games = (await b.adopt()).map(({ play, parts }) => [play, ...parts].join());
    assert.deepEqual(games.sort(), ["play 1", "play 5"]);
  });

  it("replaces the parts when a new recording begins, and when a write is repeated", async () => {
    await a.save({ entries: "old 1" });
    await a.save({ serial: 2, part: 1, entries: "old 2" });
    await a.save({ serial: 3, part: 2, entries: "old 3" });
    await a.save({ serial: 4, entries: "new 1" });
    await a.save({ serial: 5, part: 1, entries: "new 2" });
    await a.save({ serial: 6, part: 1, entries: "new 2 and 3", isReleased: true });
    assert.deepEqual((await b.adopt())[0].parts, ["new 1", "new 2 and 3"]);
  });

  it("gives a game back to a process that wakes before anyone has taken it", async () => {
    await a.save({});
    await a.die();
    assert.deepEqual(await a.save({ serial: 2 }), []);
    assert.deepEqual([await store.holderOfGame("one"), await b.adopt()], [a.id, []]);
  });

  it("refuses a process that wakes after a takeover, also when the game has ended since", async () => {
    await a.save({});
    await a.die();
    await b.adopt();
    assert.deepEqual(await a.save({ serial: 9 }, { roomId: "two" }), ["one"]);
    await a.close(0);
    assert.deepEqual(await store.holderOfGame("one"), b.id);
    await b.close(1);
    assert.deepEqual(await a.save({ serial: 10 }), ["one"]);
    assert.equal(await store.holderOfGame("one"), undefined);
  });

  it("does not let a late batch bring a closed game back", async () => {
    await a.save({});
    await a.close(0);
    await a.close(0, "two");
    assert.deepEqual(await a.save({ serial: 2 }, { roomId: "two" }), ["one", "two"]);
    assert.equal(await a.die(), 0);
  });

  it("takes a game again after losing its data, but only with the whole recording", async () => {
    await a.save({ roomId: "two", entries: "of the first epoch" });
    const whole = ["one", "two"].map((roomId) =>
      checkpointOf({ roomId, epoch: 2, serial: 7, part: 1, entries: "end" }),
    );
    const { lost, incomplete } = await b.batch({ whole });
    assert.deepEqual([lost, incomplete], [[], ["one", "two"]]);
    await b.save(...whole.map((game) => ({ ...game, part: 0, entries: "all" })));
    assert.deepEqual(await a.save({ roomId: "two", serial: 9 }), ["two"]);
    assert.deepEqual([await a.die(), await b.die()], [0, 2]);
    assert.deepEqual(
      (await c.adopt()).map(({ parts }) => parts),
      [["all"], ["all"]],
    );
  });

  it("repeats an adoption whose answer was lost", async () => {
    await a.save({ isReleased: true });
    await b.adopt({ attempt: 1 });
    assert.deepEqual(
      (await b.adopt({ attempt: 1 })).map(({ epoch }) => epoch),
      [2],
    );
    assert.deepEqual(await b.adopt({ attempt: 2 }), []);
  });

  it("frees a released game at once and without a strike, and deletes a closed one", async () => {
    await a.save({}, { roomId: "two", entries: "first" });
    await a.save({ serial: 2, isReleased: true });
    assert.equal((await a.close(0, "two")).hasOrphans, true);
    assert.equal(await a.die(), 0);
    assert.deepEqual(await b.adopt({ afterMs: HOUR_MS }), []);
    const games = (await b.adopt()).map(({ roomId, strikes }) => [roomId, strikes]);
    assert.deepEqual(games, [["one", 0]]);
    assert.equal((await store.surveyLeases()).hasOrphans, false);
  });

  it("gives each game to one of two processes that adopt at once", async () => {
    const roomIds = Array.from({ length: 60 }, (_, index) => `room ${index + 10}`);
    await a.save(...roomIds.map((roomId) => ({ roomId, entries: roomId })));
    assert.deepEqual(
      (await Promise.all([1, 2].map(() => store.endLease({ lease: "a", beat: 1 }, true)))).sort(),
      [0, 60],
    );
    const taken: string[] = [];
    const adoptAll = async (holder: typeof a) => {
      for (let games; (games = await holder.adopt({ most: 7 })).length > 0;) {
        assert.ok(games.length <= 7 && games.every(({ epoch }) => epoch === 1));
        taken.push(...games.flatMap(({ parts }) => parts));
      }
    };
    await Promise.all([adoptAll(b), adoptAll(c)]);
    assert.deepEqual(taken.sort(), roomIds);
  });

  it("leaves a game of a later version to another process, until it has waited too long", async () => {
    await a.save({ version: CHECKPOINT_VERSION + 1, isReleased: true });
    await a.save({ roomId: "two", isReleased: true });
    assert.equal((await b.adopt({ most: 1 }))[0].roomId, "two");
    assert.deepEqual(await b.adopt(), []);
    assert.equal((await b.adopt({ laterVersionAfterMs: 0 }))[0].version, CHECKPOINT_VERSION + 1);
  });
}
