import assert from "node:assert/strict";
import {
  DIRECTIONS,
  goAway,
  type Match,
  MOVE_LETTERS,
  NO_STALL,
  parseMap,
  type Placer,
  seededPlacer,
  step,
  type Tick,
} from "@zmeika/rules";
import { drawn, picture, turned } from "./drawn.ts";

/** Snake A circles the apple, while snake B circles on the spot far away. */
const RING = `
  ..........
  .>>v......
  .^*v......
  .^A<...>>B
  ..........`;
const ROUND = "luurrddl";
const SPIN = "dlur";

/** Each seat repeats its moves until the apple has moved, somebody eats, or `most` ticks are played. */
function circle(start: Match, loops: string[], most = 400, placer: Placer = seededPlacer(1)) {
  const ticks: Tick[] = [];
  for (let match = start; ticks.length < most;) {
    for (const [seat, loop] of loops.entries()) {
      const direction = DIRECTIONS.find((each) => MOVE_LETTERS[each] === loop[ticks.length % loop.length]);
      if (direction) match = turned(match, seat, direction);
    }
    const tick = step(match, placer);
    ticks.push(tick);
    match = tick.match;
    if (tick.appleMoved || tick.events.length > 0) break;
  }
  return { ...ticks.at(-1), ticks };
}

function fate(start: Match, loops: string[]) {
  const { ticks, appleMoved, events } = circle(start, loops);
  assert.deepEqual(events, []);
  return appleMoved ? { after: ticks.length, ...appleMoved } : "stays";
}

const withLimit = (match: Match, stallLimit: number) => ({
  ...match,
  settings: { ...match.settings, stallLimit },
});

describe("an apple that is not eaten", () => {
  it("moves out of a ring after the stall limit and a second's countdown", () => {
    const start = drawn(RING);
    const { ticks, match, appleMoved } = circle(start, [ROUND, SPIN]);
    assert.deepEqual(
      ticks.map((tick) => tick.match.appleMovesIn),
      [...Array(32).fill(null), 8, 7, 6, 5, 4, 3, 2, 1, null],
    );
    assert.deepEqual([appleMoved, match.stall], [{ keeper: 0 }, NO_STALL]);
    assert.notDeepEqual(match.apple, start.apple);
    assert.notEqual(match.apple, null);
  });

  it("moves as soon whoever leads, so that a ring cannot hold a draw", () => {
    assert.deepEqual(fate(drawn(RING, { A: { score: 0 } }), [ROUND, SPIN]), { after: 41, keeper: 0 });
  });

  it("moves as soon out of a ring with a gap", () => {
    const start = drawn(RING.replace("^A", ".A"));
    assert.deepEqual(fate(start, [ROUND, SPIN]), { after: 42, keeper: 0 });
  });

  it("moves as soon out of a corner", () => {
    const start = drawn(`
      *>v.......
      >^v.......
      ^A<.......
      .......>>B
      ..........`);
    assert.deepEqual(fate(start, ["lururddl", SPIN]), { after: 41, keeper: 0 });
  });

  it("moves as soon out of a corridor that a snake closes at both ends", () => {
    const walls = "..........\n.XXX......\n..........\n.XXX......\n..........";
    const start = drawn(`
      >>>>v.....
      ^...v.....
      ^.*.v.....
      ^...v..>>B
      ^A<<<.....`);
    const inMaze = { ...start, map: parseMap(walls, "corridor").map };
    assert.deepEqual(fate(inMaze, ["luuuurrrrddddlll", SPIN]), { after: 41, keeper: 0 });
  });

  it("moves as soon out of the ring of a player who is away", () => {
    assert.deepEqual(fate(goAway(drawn(RING), 0), [".", SPIN]), { after: 41, keeper: 0 });
  });

  it("moves six times later while two snakes have a way to it", () => {
    const start = drawn(`
      >>A.......
      ..........
      ..........
      .......>>B
      ....*.....`);
    assert.deepEqual(fate(start, [SPIN, SPIN]), { after: 2 + 6 * 32 + 8, keeper: null });
  });

  it("stays while a snake keeps coming closer, and not while it comes closer again", () => {
    const start = withLimit(drawn(">>A....... .......... .......... .......... >>B......*"), 1);
    const shutOut = goAway(start, 0);
    assert.equal(circle(shutOut, [".", "r"], 6).match.stall.idle, 0);
    // Only three moves of the first lap bring the snake closer than it has been before.
    assert.deepEqual(fate(shutOut, [".", "uuurdddl"]), { after: 3 + 6 + 8, keeper: null });
  });

  it("can be eaten on the last move of its countdown, which nothing stops", () => {
    const start = { ...drawn(">>A..*.... .......... .......>>B .........."), appleMovesIn: 3 };
    const inTime = circle(start, ["r", SPIN]);
    assert.deepEqual(
      [inTime.events[0].type, inTime.appleMoved, inTime.match.appleMovesIn],
      ["apple", undefined, null],
    );
    assert.deepEqual(fate({ ...start, appleMovesIn: 2 }, ["r", SPIN]), { after: 2, keeper: null });
  });

  it("stays for a snake that is alone, and with a stall limit of 0", () => {
    assert.equal(fate(drawn(RING.replace(">>B", "...")), [ROUND]), "stays");
    assert.equal(fate(withLimit(drawn(RING), 0), [ROUND, SPIN]), "stays");
  });

  it("stays where no other cell is free", () => {
    const still = { pausedFor: 5 };
    const start = { ...drawn(">>>v *B<< >>>A", { A: still, B: still }), appleMovesIn: 1 };
    const { match, appleMoved } = step(start, seededPlacer(1));
    assert.deepEqual([picture(match), match.appleMovesIn, appleMoved], [picture(start), null, undefined]);
  });

  it("counts down and goes in a prediction, which starts no countdown", () => {
    const start = withLimit(goAway(goAway(drawn(RING), 0), 1), 1);
    const twice = (match: Match) => step(step(match).match).match;
    assert.equal(twice(start).appleMovesIn, null);
    assert.equal(twice({ ...start, appleMovesIn: 3 }).appleMovesIn, 1);
    assert.equal(twice({ ...start, appleMovesIn: 2 }).apple, null);
  });
});
