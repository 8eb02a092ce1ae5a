import assert from "node:assert/strict";
import { parseMap } from "@zmeika/rules";
import { HandClock } from "@zmeika/testkit";
import { WorldAuthority } from "../../../apps/server/src/modes/world/world-authority.ts";
import { person } from "../../../test/support/entrants.ts";
import { WorldTimeline } from "../src/world/world-timeline.ts";

function start(picture: string) {
  const clock = new HandClock();
  const { map } = parseMap(picture, "test");
  const authority = new WorldAuthority({
    title: { name: "test", unnamed: false },
    map,
    clock,
    publish: () => undefined,
    publishFacing: () => undefined,
    onExpelled: () => undefined,
  });
  authority.join("ann", person("ann", "Ann"));
  const news = () => ({ ...authority.commons, you: authority.privates.get("ann") });
  const timeline = new WorldTimeline(news());
  let nowMs = 0;
  const frameAt = (own: number, rivals = 0) => timeline.frame({ own, rivals }, (nowMs += 16));
  const tick = () => {
    clock.advance(125);
    timeline.confirm(news());
  };
  return { authority, timeline, frameAt, tick };
}

describe("a move in a world", () => {
  it("swings the head at once and glides before the server has heard of it, with the window following", () => {
    const { timeline, frameAt } = start("S...");
    timeline.move("right", 1);
    assert.deepEqual(
      [frameAt(0.5).snakes[0].facing, frameAt(0.5).snakes[0].path],
      ["right", [{ x: 0, y: 0 }]],
    );
    assert.deepEqual(frameAt(1.5).sight?.eye, { x: 0.5, y: 0 });
    assert.deepEqual(frameAt(2.5).snakes[0].path[0], { x: 1, y: 0 });
  });

  it("is not made twice when the server confirms it", () => {
    const { authority, timeline, frameAt, tick } = start("S...");
    authority.move("ann", timeline.move("right", 1));
    tick();
    assert.deepEqual(frameAt(2.9, 1.5).snakes[0].path[0], { x: 1, y: 0 });
  });

  it("stops at a wall, and a kill shows only once it is confirmed", () => {
    const { authority, timeline, frameAt, tick } = start("XS..");
    timeline.move("left", 1);
    assert.deepEqual(frameAt(1.9).snakes[0].path, [{ x: 1, y: 0 }]);

    authority.join("bob", person("bob", "Bob"));
    authority.move("bob", { direction: "right" });
    for (let ticks = 0; ticks < 3; ticks++) tick();
    authority.move("ann", { direction: "right" });
    tick();
    authority.strike("bob", {});
    authority.move("bob", { direction: "left" });
    assert.deepEqual(frameAt(4.9, 4.9).cues, []);
    tick();
    const { cues, snakes, sight } = frameAt(5, 5);
    assert.deepEqual(
      cues.map(({ type, seat }) => [type, seat]),
      [
        ["strike", 1],
        ["kill", 0],
      ],
    );
    assert.deepEqual(
      [snakes.map(({ seat }) => seat), sight?.remains],
      [[1], [{ cell: { x: 2, y: 0 }, strength: 1 }]],
    );
  });
});
