import assert from "node:assert/strict";
import { setImmediate as settled } from "node:timers/promises";
import { Pool } from "../../src/features/engine/pool.ts";

function openPool() {
  const orders = [];
  const removed = [];
  const item = (name: string) => ({ name, remove: () => removed.push(name) });
  const pool = new Pool(() => new Promise((resolve, reject) => orders.push({ resolve, reject })), 2);
  return { pool, orders, removed, item };
}

describe("the pool of sandboxes", () => {
  it("hands out one that comes back, without waiting for a new one", async () => {
    const { pool, orders, item } = openPool();
    const [warming, taking] = [pool.warmUp(), pool.take()];
    pool.add(Promise.resolve(item("back")));
    await warming;
    assert.equal((await taking).name, "back");
    orders[0].resolve(item("new"));
    assert.equal((await pool.take()).name, "new");
    assert.equal(orders.length, 1);
  });

  it("makes one for each taker and none for more warming up, and replaces a useless one", async () => {
    const { pool, orders } = openPool();
    pool.add(Promise.resolve(null));
    void [pool.warmUp(), pool.warmUp(), pool.take(), pool.take()];
    assert.equal(orders.length, 1);
    await settled();
    assert.equal(orders.length, 2);
  });

  it("tells of a failure, and tries again only when it is asked again", async () => {
    const { pool, orders } = openPool();
    const waits = [pool.warmUp(), pool.take()];
    orders[0].reject(new Error("offline"));
    await Promise.all(waits.map((wait) => assert.rejects(wait, /offline/)));
    assert.equal(orders.length, 1);
    void pool.take();
    assert.equal(orders.length, 2);
  });

  it("ends what it has no room for", async () => {
    const { pool, removed, item } = openPool();
    for (const name of "abc") pool.add(Promise.resolve(item(name)));
    await settled();
    assert.deepEqual(removed, ["c"]);
    pool.keepOnly(1);
    assert.deepEqual(removed, ["c", "b"]);
  });
});
