import assert from "node:assert/strict";
import {
  CLOSED_KEPT_MS,
  type Checkpoint,
  type CheckpointStore,
} from "../../apps/server/src/platform/checkpoints/checkpoint-store.ts";
import { holderOfGame } from "../../apps/server/src/platform/checkpoints/look-ups.ts";
import * as queries from "../../apps/server/src/platform/checkpoints/queries.ts";
import type { MatchRecord } from "../../apps/server/src/platform/records/match-record.ts";
import { openDatabase } from "../../apps/server/src/platform/store/open.ts";
import {
  type Database,
  DAY_MS,
  findRow,
  findRows,
  updateRows,
} from "../../apps/server/src/platform/store/tables.ts";
import { recordOf } from "../support/players.ts";
import { checkpointOf, checkpointStore, holderIn } from "./checkpoint-store.ts";
import { expire, saveMatch } from "./queries.ts";
import type { Fresh } from "./site.ts";

export function checkpoints(fresh: Fresh) {
  let db: Database;
  const store: CheckpointStore = {
    saveBatch: (batch) => queries.saveBatch(db, batch),
    surveyLeases: () => queries.surveyLeases(db),
    endLease: (lease, wasSeenAlive) => queries.endLease(db, lease, wasSeenAlive),
    adoptGames: (adoption) => queries.adoptGames(db, adoption),
    holderOfGame: (roomId) => holderOfGame(db, roomId),
  };
  before(async () => (db = await openDatabase(await fresh())));
  after(() => db.destroy());

  checkpointStore(async () => {
    for (const table of ["leases", "checkpoints"] as const) await db.deleteFrom(table).execute();
    return store;
  });

  const [a, b, c] = ["a", "b", "c"].map((lease) => holderIn(store, lease));
  /** Makes a result of the game `one`. Without `finished`, its room has closed. */
  function resultOf(epoch: number, finished?: Partial<Checkpoint>, changes: Partial<MatchRecord> = {}) {
    const checkpoint = { roomId: "one", epoch, finished: finished && checkpointOf({ ...finished, epoch }) };
    return recordOf(["ann", "bob"], { checkpoint, ...changes });
  }
  const reasonOf = async ({ id }: MatchRecord) => (await findRow(db, "matches", { id }))?.reason;
  async function takeOver() {
    await a.save({ entries: "first" });
    await a.die();
    await b.adopt();
  }
  async function namesIn({ id }: MatchRecord) {
    const { number } = await findRow(db, "matches", { id });
    return (await findRows(db, "seats", { match_number: number })).map(({ name }) => name).sort();
  }

  it("deletes a closed game's texts at once, and its marker later", async () => {
    await a.save({ entries: "first" }, { roomId: "two" });
    await Promise.all([a.close(0), a.close(0, "two")]);
    const texts = db.selectFrom("checkpoints").select(["room", "head", "play"]).orderBy("room");
    assert.deepEqual(await db.selectFrom("checkpoint_parts").selectAll().execute(), []);
    await updateRows(db, "checkpoints", { room: "one" }, { orphaned_at: Date.now() - 2 * CLOSED_KEPT_MS });
    await b.batch();
    assert.deepEqual(await texts.execute(), [{ room: "two", head: "", play: "" }]);
  });

  it("takes an earlier epoch's result while the game is paused, and restores the room as finished", async () => {
    await takeOver();
    const result = resultOf(0, { serial: 9 });
    await saveMatch(db, result);
    assert.deepEqual(
      [await reasonOf(result), await b.save({ epoch: 1, fence: 1, serial: 20 })],
      ["time", ["one"]],
    );
    const [{ play, parts }] = await c.adopt();
    assert.deepEqual([play, parts], ["play 9", []]);
  });

  it("refuses an earlier epoch's result once play has gone on, and keeps the successor's record", async () => {
    await takeOver();
    await b.save({ epoch: 1, fence: 1, serial: 2 });
    const late = resultOf(0, { serial: 9 });
    await saveMatch(db, late);
    assert.deepEqual([await reasonOf(late), await store.holderOfGame("one")], [undefined, b.id]);
    await saveMatch(db, resultOf(1, undefined, { id: late.id, reason: "interrupted" }));
    await saveMatch(db, late);
    assert.equal(await reasonOf(late), "interrupted");
  });

  it("lets a late result replace an interrupted record, and no other", async () => {
    await takeOver();
    const late = resultOf(0, { serial: 9 });
    const interrupted = resultOf(1, undefined, { id: late.id, reason: "interrupted" });
    const sizes = [];
    for (const record of [
      interrupted,
      interrupted,
      late,
      interrupted,
      { ...late, reason: "last-standing" as const },
    ])
      sizes.push(...(await saveMatch(db, record)));
    assert.deepEqual(sizes.map(Boolean), [true, false, true, false, false]);
    assert.deepEqual([await reasonOf(late), await store.holderOfGame("one")], ["time", undefined]);
  });

  it("never lets a batch that was on its way undo a result", async () => {
    for (let round = 0; round < 24; round++) {
      const [isWritten, isClosing, isAtOnce] = [1, 2, 4].map((bit) => (round & bit) > 0);
      await db.deleteFrom("checkpoints").execute();
      if (isWritten) await a.save({});
      const saving = saveMatch(db, resultOf(0, isClosing ? undefined : { serial: 9 }));
      if (!isAtOnce) await saving;
      await Promise.all([saving, a.save({ serial: 7 })]);
      await a.move({ serial: 8 });
      await a.die();
      const plays = (await b.adopt()).map(({ play }) => play);
      // A room that has no checkpoint yet gets one only if the batch comes first.
      const isKept = !isClosing && (isWritten || plays.length > 0);
      assert.deepEqual(plays, isKept ? ["play 9"] : [], `round ${round}`);
    }
  });

  it("does not name a guest who deleted their data while the game or its result waited", async () => {
    const hourAgo = Date.now() - DAY_MS / 24;
    await db.insertInto("erasures").values({ player: "ann", erased_at: hourAgo }).execute();
    const finishedAt = (minutes: number) => ({
      finishedAt: new Date(hourAgo + minutes * 60_000).toISOString(),
    });
    const restored = resultOf(1, undefined, finishedAt(4));
    await saveMatch(db, restored);
    assert.deepEqual(await namesIn(restored), ["Player", "bob"]);

    await updateRows(db, "erasures", { player: "ann" }, { erased_at: hourAgo - DAY_MS });
    await expire(db, Date.now(), Infinity);
    const [before, after] = [-25, -23].map((hours) => recordOf(["ann", "bob"], finishedAt(hours * 60)));
    await saveMatch(db, before, after);
    assert.deepEqual(
      [await namesIn(before), await namesIn(after)],
      [
        ["Player", "Player"],
        ["ann", "bob"],
      ],
    );
  });
}
