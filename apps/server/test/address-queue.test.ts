import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { AddressQueue } from "../src/platform/store/address-queue.ts";

describe("the queue for the database's time", () => {
  it("lets another address pass a backlog", async () => {
    const queue = new AddressQueue(1);
    const served: string[] = [];
    const ask = async (address: string, busyMs: number) => {
      const end = await queue.turnOf(address);
      served.push(address);
      await setImmediate();
      end(busyMs);
    };
    await Promise.all([
      ask("greedy", 150),
      ask("greedy", 150),
      ask("greedy", 0),
      ask("modest", 1),
      ask("modest", 1),
    ]);
    assert.deepEqual(served, ["greedy", "modest", "modest", "greedy", "greedy"]);
  });

  it("makes an address rest that has used up its time, although nobody else is waiting", async () => {
    const queue = new AddressQueue(3);
    for (const end of [await queue.turnOf("greedy"), await queue.turnOf("greedy")]) end(1000);
    const first = await Promise.race(["greedy", "modest"].map((each) => queue.turnOf(each).then(() => each)));
    assert.equal(first, "modest");
  });

  it("refuses the address that has filled it, and not the newcomer", async () => {
    const queue = new AddressQueue(1);
    const end = await queue.turnOf("greedy");
    const refused: string[] = [];
    for (let query = 0; query < 1000; query++) queue.turnOf("greedy").catch(({ why }) => refused.push(why));
    const newcomer = queue.turnOf("modest");
    end(100);
    await newcomer;
    await setImmediate();
    assert.deepEqual(refused, ["addressDatabaseLimit"]);
  });
});
