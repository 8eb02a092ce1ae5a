import assert from "node:assert/strict";
import { until } from "@zmeika/testkit";
import { recordOf } from "../../../test/support/players.ts";
import { DEFAULT_LIMITS } from "../src/platform/operations/limits.ts";
import { Archive } from "../src/platform/records/archive.ts";

describe("the archive", () => {
  let archive: Archive;
  let batches: number[];
  afterEach(() => archive.close());

  function archiveOver(save: (record) => number | Promise<number>) {
    const outcomes = { saved: 0, dropped: 0 };
    batches = [];
    const saveMatch = async (...records) => {
      batches.push(records.length);
      return Promise.all(records.map(save));
    };
    archive = new Archive({
      store: {
        exists: true,
        queries: () => ({ saveMatch, expire: async () => false }),
      },
      limits: DEFAULT_LIMITS,
      metrics: { resultHandled: (outcome) => outcomes[outcome]++ },
      log: { warn() {}, error() {} },
    } as never);
    return outcomes;
  }

  it("holds a bounded queue through an outage, in which unrated matches give way, and keeps their order", async () => {
    const stored: string[] = [];
    let isAway = true;
    const outcomes = archiveOver(({ id }) => (isAway ? assert.fail() : stored.push(id)));
    const replay = "x".repeat(10 * 1024 * 1024);
    for (const id of ["first", "second", "rated", "late", "rated too"])
      archive.keep(recordOf([], { id, replay, rated: id.startsWith("rated") }));
    assert.deepEqual([archive.waiting, outcomes.dropped], [3, 2]);
    await new Promise(setImmediate);
    isAway = false;
    await archive.emptied();
    assert.deepEqual(stored, ["second", "rated", "rated too"]);
  });

  it("stores a long queue whole before it closes", async () => {
    const outcomes = archiveOver(
      () => new Promise((resolve) => setTimeout(resolve, batches.length > 1 ? 1100 : 0, 1)),
    );
    for (let count = 0; count < 100; count++) archive.keep(recordOf([]));
    await until(() => outcomes.saved === 1);
    await archive.close();
    assert.deepEqual(outcomes, { saved: 100, dropped: 0 });
  });

  it("goes past records that the database never takes", async () => {
    const outcomes = archiveOver(({ id }) => (id.startsWith("bad") ? assert.fail() : 1));
    for (const id of ["bad1", "bad2", "bad3", "bad4", "good"]) archive.keep(recordOf([], { id }));
    await until(() => outcomes.saved === 1);
    assert.equal(archive.waiting, 4);

    const storeBurst = async () => {
      const expected = outcomes.saved + 11;
      batches = [];
      for (let count = 0; count < 11; count++) archive.keep(recordOf([]));
      await until(() => outcomes.saved === expected);
    };
    // After one more burst all the bad records are known, and no batch is halved because of them.
    await storeBurst();
    await storeBurst();
    assert.deepEqual(
      batches.filter((size) => size > 1),
      [10],
    );
  });

  it("stores the records that came meanwhile in batches of a limited size", async () => {
    archiveOver(() => 1);
    for (let count = 0; count < 111; count++) archive.keep(recordOf([]));
    archive.keep(recordOf([], { replay: "x".repeat(2 * 1024 * 1024) }));
    await archive.emptied();
    assert.deepEqual(batches, [1, 100, 10, 1]);
  });

  it("stores no more unrated matches for an address that has had its share", async () => {
    const outcomes = archiveOver(() => 30 * 1024 * 1024);
    for (const more of [{}, {}, {}, { rated: true }, { isForTable: true }, { address: "192.0.2.2" }]) {
      archive.keep(recordOf([], more));
      await archive.emptied();
    }
    assert.deepEqual(outcomes, { saved: 5, dropped: 1 });
    assert.deepEqual(
      ["192.0.2.1", "192.0.2.2"].map((address) => archive.hasShareFor(address)),
      [false, true],
    );
  });
});
