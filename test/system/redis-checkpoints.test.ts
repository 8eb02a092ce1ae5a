import assert from "node:assert/strict";
import { repeatingAdoptions } from "../../apps/server/src/platform/checkpoints/choose-store.ts";
import { RedisCheckpointStore } from "../../apps/server/src/platform/checkpoints/redis-store.ts";
import { checkpointStore, holderIn } from "../database/checkpoint-store.ts";
import { useRedis } from "../support/redis.ts";

describe("checkpoints in Redis", () => {
  const redis = useRedis();

  checkpointStore(async () => {
    await redis().flushall();
    return new RedisCheckpointStore(redis());
  });

  it("lets every key expire, and keeps no text of a closed game", async () => {
    const a = holderIn(new RedisCheckpointStore(redis()), "a");
    await a.save({ entries: "first" }, { roomId: "two", isReleased: true }, { roomId: "three" });
    await a.close(0);
    const keys = await redis().keys("*");
    assert.equal(keys.length, 7);
    for (const key of keys) assert.ok((await redis().ttl(key)) > 0, key);
    const texts = await redis().hkeys("zmeika:saved:texts");
    assert.deepEqual(texts.sort(), ["three head", "three play", "two head", "two play"]);
  });

  it("asks for another adoption after one whose answer was lost", async () => {
    const plain = new RedisCheckpointStore(redis());
    const adopt = plain.adoptGames.bind(plain);
    const a = holderIn(repeatingAdoptions(plain), "a");
    await a.save({ isReleased: true });
    plain.adoptGames = (adoption) => adopt(adoption).then(() => Promise.reject(new Error("lost")));
    await assert.rejects(a.adopt(), /lost/);
    plain.adoptGames = adopt;
    assert.equal((await a.batch()).hasOrphans, true);
    assert.deepEqual(
      [(await a.adopt()).length, await a.adopt(), (await a.batch()).hasOrphans],
      [1, [], false],
    );
  });

  it("refuses while Redis is out of reach", async () => {
    const closed = redis().duplicate();
    closed.disconnect();
    await assert.rejects(new RedisCheckpointStore(closed).surveyLeases(), { why: "gameListAway" });
  });
});
