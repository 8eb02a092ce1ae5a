import assert from "node:assert/strict";
import { until } from "@zmeika/testkit";
import { useServer } from "../support/test-server.ts";

describe("the reader of a result", () => {
  const server = useServer({ limits: { maxIdleSeconds: 60 } });

  it("learns that a spectator has taken the free seat and waits", async () => {
    const [ann, bob] = await server.start(["Ann", "Bob"], { duration: 10 });
    const cat = await server.join(ann.id, { name: "Cat", watch: true });
    server.clock.advance(10_000);
    await until(() => ann.result && cat.result);
    await bob.leave();
    cat.rematch();
    await until(() => cat.isSeated && ann.game.phase === "waiting");
    await until(() => ann.wantToPlay[0]?.name === "Cat");
    assert.deepEqual([ann.wantRematch, ann.secondsKept(), cat.wantToPlay], [[], null, []]);
  });

  it("keeps it without a rematch when the idle room closes, unlike a player who waits", async () => {
    const [ann] = await server.start(["Ann", "Bob"], { duration: 10 });
    const waiting = await server.create({});
    server.clock.advance(10_000);
    await until(() => ann.mayTakeSeat);
    server.clock.advance(60_000);
    await until(() => ann.connection === "idle" && waiting.connection === "idle");
    assert.deepEqual([ann.isOnlyResultLeft, ann.mayTakeSeat, waiting.isOnlyResultLeft], [true, false, false]);
  });
});
