import assert from "node:assert/strict";
import type { Point } from "@zmeika/client";
import { type Direction, movesBetween } from "@zmeika/rules";
import { ServerClock } from "../src/connection/server-clock.ts";
import { simulate } from "./simulation.ts";

const LOCAL = { up: 0.2, down: 0.2, jitter: 0 };
const SLOW = { up: 75, down: 75, jitter: 20 };
const STEADY = { ...SLOW, jitter: 0 };
const START = 3000;
const TICK = 125;

/** The cell that a head on its way right or down is gliding into. */
const entering = ({ x, y }: Point) => ({ x: Math.ceil(x - 1e-9), y: Math.ceil(y - 1e-9) });

describe("a turn", () => {
  it("swings the own head at once, and the rival's view of it when the news arrives, before the tick", () => {
    const { clock, authority, players } = simulate([LOCAL, LOCAL]);
    const [ann, bob] = players;
    clock.advance(START + 4 * TICK + 20);
    ann.press("down");
    assert.deepEqual([ann.sees(0).facing, bob.sees(0).facing], ["down", "right"]);
    clock.advance(1);
    assert.deepEqual([bob.sees(0).facing, authority.game.match.snakes[0].heading], ["down", "right"]);
  });

  for (const [name, link] of Object.entries({
    "150 ms ± 20": SLOW,
    "a lopsided link": { up: 130, down: 20, jitter: 5 },
  })) {
    it(`is made on the cell into which the drawn head was gliding, over ${name}`, () => {
      let misses = 0;
      const { clock, authority, players, random } = simulate([link]);
      const drawFor = (ms: number) => {
        for (let elapsed = 0; elapsed < ms; elapsed += 7) {
          clock.advance(7);
          players[0].frame();
        }
      };
      drawFor(START + 2 * TICK);
      for (let press = 0; press < 30; press++) {
        const meant = entering(players[0].sees(0).path[0]);
        const direction: Direction = press % 2 ? "right" : "down";
        players[0].press(direction);
        while (authority.game.match.snakes[0].heading !== direction) drawFor(1);
        misses += movesBetween(authority.game.match.snakes[0].body[1], meant);
        drawFor(TICK + random.below(2 * TICK));
      }
      assert.equal(misses, 0);
    });
  }

  it("made twice inside one tick is made on consecutive ticks, and cannot reverse the snake", () => {
    const { clock, authority, players } = simulate([SLOW]);
    clock.advance(START + 6 * TICK);
    assert.deepEqual(["left", "down", "left", "right"].map(players[0].press), [false, true, true, false]);
    clock.advance(4 * TICK);
    const { heading, body, crashes } = authority.game.match.snakes[0];
    assert.deepEqual([heading, body[0].y, crashes], ["left", 4, 0]);
  });

  it("made before the news of a crash is void", () => {
    const { clock, authority, players } = simulate([STEADY, STEADY], { width: 21, height: 21 });
    clock.advance(START - 1000);
    // Ann goes down column 2; Bob goes left along row 18, and they meet in the corner on tick 16.
    players[0].press("down");
    clock.advance(1000 + 15 * TICK + 60);
    assert.deepEqual(
      [authority.game.match.snakes[0].crashes, players[0].session.game.match.snakes[0].crashes],
      [1, 0],
    );
    assert.ok(players[0].press("right") && players[1].press("up"));
    clock.advance(2 * TICK);
    assert.deepEqual(
      authority.game.match.snakes.map(({ turns }) => turns),
      [[], []],
    );
    assert.equal(players[0].sees(0).facing, authority.game.match.snakes[0].heading);
  });
});

describe("the drawn snakes", () => {
  for (const frameMs of [1000 / 144, 1000 / 60, 1000 / 23]) {
    it(`glide at an even speed under jitter at ${Math.round(1000 / frameMs)} frames a second`, () => {
      const { clock, players } = simulate([SLOW, SLOW]);
      clock.advance(START + 3 * TICK);
      let last = players[0].frame().snakes;
      for (let elapsed = 0; elapsed < 8000; elapsed += frameMs) {
        clock.advance(frameMs);
        const { snakes } = players[0].frame();
        for (const seat of [0, 1]) {
          for (const end of [0, -1]) {
            const cellsPerTick =
              (movesBetween(snakes[seat].path.at(end), last[seat].path.at(end)) * TICK) / frameMs;
            assert.ok(Math.abs(cellsPerTick - 1) < 0.05, `${cellsPerTick} cells a tick at ${elapsed} ms`);
          }
        }
        last = snakes;
      }
    });
  }

  it("have the rival at the confirmed tick, and the own snake ahead by the round trip", () => {
    const { clock, players } = simulate([STEADY, STEADY]);
    clock.advance(START + 10 * TICK + 75 + 1);
    const ticksRun = [players[0].sees(0).path[0].x - 3, 97 - players[0].sees(1).path[0].x];
    assert.equal(players[0].session.game.match.tick, 11);
    assert.ok(Math.abs(ticksRun[1] - 10) < 0.02, `${ticksRun}`);
    assert.ok(Math.abs(ticksRun[0] - ticksRun[1] - 153 / TICK) < 0.02, `${ticksRun}`);
  });

  it("ease a correction when a turn arrives late", () => {
    const { clock, authority, players } = simulate([STEADY]);
    const [ann] = players;
    const deliver = authority.turn.bind(authority);
    authority.turn = (id, turn) => void clock.at(clock.now() + TICK, () => deliver(id, turn));
    clock.advance(START + 5 * TICK);
    const meant = entering(ann.sees(0).path[0]);
    ann.press("down");
    let [head] = ann.sees(0).path;
    for (let frame = 0; frame < 120; frame++) {
      clock.advance(8);
      const [next] = ann.sees(0).path;
      assert.ok(Math.hypot(next.x - head.x, next.y - head.y) < 0.3, `a jump on frame ${frame}`);
      head = next;
    }
    assert.deepEqual([head.x, authority.game.match.snakes[0].body[0].x], [meant.x + 1, meant.x + 1]);
  });

  it("wait at a wall until the crash is confirmed, then reappear without sliding", () => {
    const { clock, authority, players } = simulate([{ up: 150, down: 150, jitter: 0 }]);
    const [ann] = players;
    clock.advance(START - 1000);
    ann.press("up");
    while (ann.session.game.match.snakes[0].crashes === 0) {
      const { cues, snakes } = ann.frame();
      assert.deepEqual([cues, snakes[0].life], [[], 0]);
      assert.ok(snakes[0].path[0].y >= -0.5);
      clock.advance(5);
    }
    const { cues, snakes } = ann.frame();
    assert.deepEqual(
      cues.map(({ type, path }) => [type, path[0]]),
      [["crash", { x: 3, y: -0.5 }]],
    );
    assert.deepEqual([snakes[0].path, snakes[0].state], [authority.game.match.snakes[0].body, "paused"]);
    assert.deepEqual(ann.frame().cues, []);
  });

  it("take the apple when the drawn head gets there, and not before the server agrees", () => {
    for (const link of [LOCAL, STEADY]) {
      const { clock, players } = simulate([link], { width: 21, height: 21 });
      const [ann] = players;
      clock.advance(START - 1000);
      ann.press("down");
      while (ann.sees(0).path[0].y < 9.2) clock.advance(5);
      ann.press("right");
      let frame = ann.frame();
      for (; frame.cues.length === 0; frame = ann.frame()) {
        assert.deepEqual(frame.apple, { x: 10, y: 10 });
        clock.advance(5);
      }
      assert.ok(frame.snakes[0].path[0].x >= 9.5);
      assert.deepEqual([frame.cues[0].type, ann.session.game.match.snakes[0].score], ["apple", 1]);
      assert.deepEqual(frame.apple, ann.session.game.match.apple);
    }
  });

  it("are right on the first frame after a minute without one", () => {
    const { clock, players } = simulate([STEADY, STEADY, STEADY], { width: 21, height: 21 });
    const [hidden, visible] = players;
    clock.advance(START + TICK);
    hidden.frame();
    for (let frame = 0; frame < 3600; frame++) {
      clock.advance(1000 / 60);
      visible.frame();
    }
    const { snakes, cues } = hidden.frame();
    assert.ok(snakes[2].life > 5 && cues.length <= 3);
    assert.ok(movesBetween(snakes[2].path[0], visible.sees(2).path[0]) < 1e-6);
  });
});

describe("the server clock", () => {
  it("asks for more samples until it has settled, and until it has caught up with a slower link", () => {
    const clock = new ServerClock();
    let at = 0;
    const askedInARow = (tripMs: number) => {
      let asked = 1;
      while (clock.addSample((at += 1000), at + tripMs, at + 2 * tripMs)) asked++;
      return asked;
    };
    assert.deepEqual([20, 20, 200, 200].map(askedInARow), [8, 1, 3, 1]);
    assert.ok(clock.arrival(at) >= at + 200);
  });

  it("is not thrown by one slow answer, and starts afresh when a clock jumps", () => {
    const clock = new ServerClock();
    for (let at = 0; at < 20_000; at += 1000)
      clock.addSample(at, at + 510 + (at === 15_000 ? 400 : 0), at + (at === 15_000 ? 420 : 20));
    assert.deepEqual([clock.arrival(30_000), clock.news(30_000), clock.roundTripMs], [30_513, 30_490, 20]);
    clock.addSample(31_000, 91_510, 31_020);
    assert.equal(clock.news(32_000), 92_490);
  });
});
