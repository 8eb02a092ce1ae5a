import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { BRAINS, type Level, newMemory, OfflineMatch } from "@zmeika/brains";
import { type Review, reviewReplay } from "@zmeika/brains/review";
import {
  ahead,
  CLASSIC,
  createMatch,
  DIRECTIONS,
  MOVE_LETTERS,
  movesBetween,
  parseMap,
  parseReplay,
  type Replay,
  ReplayIndex,
  seededPlacer,
  type Settings,
  STANDARD_OFFER,
} from "@zmeika/rules";
import { recordedPlay } from "../../rules/test/recorded-play.ts";

const SMALL: Settings = { ...STANDARD_OFFER.defaults, width: 11, height: 11, duration: 10, stallLimit: 0 };

/**
 * Each script has a letter for each tick, and `normal` plays on after it. On 11 × 11 the first apple is on 5,5, seat 0
 * starts on 2,2 heading right, and seat 1 on 8,8 heading left.
 */
function scripted(
  scripts: string[],
  settings: Partial<Settings> = {},
  apples: [number, number][] = [],
  map = "",
): Replay {
  const random = seededPlacer(1);
  const cells = apples.map(([x, y]) => ({ x, y }));
  const game = new OfflineMatch(
    createMatch({ ...SMALL, players: scripts.length, ...settings }, map ? parseMap(map, "drawn").map : null),
    { ...random, apple: (match) => cells.shift() ?? random.apple(match) },
  );
  while (!game.match.outcome)
    game.stepWith(
      (view, seat) =>
        DIRECTIONS.find((each) => MOVE_LETTERS[each] === scripts[seat][view.tick]) ?? BRAINS.normal(view),
    );
  return parseReplay(game.replay(["Ann", "Bob"]));
}

function played(levels: Level[], seed: number, settings: Partial<Settings> = {}): Replay {
  const game = new OfflineMatch(
    createMatch({ ...SMALL, duration: 30, players: levels.length, ...settings }),
    seededPlacer(seed),
  );
  const memories = levels.map((_, seat) => newMemory(seed + seat));
  while (!game.match.outcome)
    game.stepWith((view, seat) => BRAINS[levels[seat]](view, { memory: memories[seat], budget: 30 }));
  return parseReplay(game.replay(levels));
}

/** Returns the tick, the played move and the reason of one player's mistakes before a tick. */
function blamed(replay: Replay, before: number, ownSeat = 0) {
  return reviewReplay(replay)
    .mistakes.filter(({ seat, tick }) => seat === ownSeat && tick < before)
    .map(({ tick, played, reason }) => [tick, played, reason]);
}

function assertSound(replay: Replay, { chances, scores, mistakes }: Review): void {
  const index = new ReplayIndex(replay);
  assert.deepEqual([chances.length, scores.length], [index.lastTick + 1, index.lastTick + 1]);
  for (const row of chances.slice(0, -1))
    assert.ok(Math.abs(row.reduce((a, b) => a + b) - 1) < 0.001, row.join());
  const { winners } = index.at(index.lastTick).outcome;
  assert.deepEqual(
    chances.at(-1).map(Boolean),
    replay.players.map((_, seat) => winners.includes(seat)),
  );
  assert.deepEqual(
    mistakes,
    mistakes.toSorted((a, b) => b.cost - a.cost),
  );
  for (const { seat, tick, played, better, cost, path, retryFrom } of mistakes) {
    const [head] = index.at(tick).snakes[seat].body;
    assert.equal(MOVE_LETTERS[played], replay.players[seat].moves[tick]);
    assert.ok(better !== played && cost > 0 && retryFrom <= tick);
    assert.deepEqual(path[0], ahead(head, better));
    assert.ok(path.slice(1).every((cell, at) => movesBetween(cell, path[at]) === 1));
    assert.ok(mistakes.filter((other) => other.seat === seat).length <= 3);
  }
}

describe("the review", () => {
  it("blames a crash into a wall on the last move, at the cost of the score", () => {
    const replay = scripted(["rrrddddddddd"], {}, [[0, 0]]);
    assert.deepEqual(
      blamed(replay, 12).filter(([tick]) => tick === 11),
      [[11, "down", { code: "wall" }]],
    );
    const { unit, mistakes } = reviewReplay(replay);
    assert.equal(unit, "apples");
    assert.ok(mistakes[0].cost > 1 && mistakes[0].cost < 3);
  });

  it("blames the move into a dead end, once, and not the forced moves after it", () => {
    const map = Array<string>(11)
      .fill("...........")
      .with(1, ".......XXXX")
      .with(3, ".......XXXX")
      .join("\n");
    assert.deepEqual(blamed(scripted(["rrrrrrrrr"], {}, [], map), 9), [
      [4, "right", { code: "pocket", moves: 4 }],
    ]);
  });

  for (const [name, lane, tick, played] of [
    ["growing-rival", "that a rival closes by eating", 873, "down"],
    ["long-lane", "that a rival can close only many moves later", 555, "left"],
  ] as const)
    it(`blames the move into a lane ${lane}`, () => {
      const replay = parseReplay(readFileSync(new URL(`fixtures/${name}.zmeika`, import.meta.url), "utf8"));
      assert.deepEqual(blamed(replay, Infinity), [[tick, played, { code: "cutOff", rival: 1 }]]);
    });

  it("blames a head-on crash on the leader, and not on the player who is behind", () => {
    const replay = scripted(["rrrddddlld", "lllllllurr"], {}, [[0, 0]]);
    assert.equal(new ReplayIndex(replay).events[1].cause, "head-on");
    assert.deepEqual(blamed(replay, 10), [[9, "down", { code: "headOn", rival: 1, lead: 1 }]]);
    assert.deepEqual(blamed(replay, 10, 1), []);
  });

  it("blames the turn that lost a race, and draws the way to the apple", () => {
    // Bob wastes two moves at the start, and then Ann wastes four.
    const replay = scripted(["rrrurrr", "dllluuuu"], {}, [[0, 10]]);
    assert.deepEqual(blamed(replay, 8), [[3, "up", { code: "race", rival: 1, moves: 3 }]]);
    assert.deepEqual(
      reviewReplay(replay)
        .mistakes.find(({ tick }) => tick === 3)
        .path.at(-1),
      { x: 5, y: 5 },
    );
  });

  it("does not blame a move that was made before the apple could be noticed", () => {
    const detourAfter = (moves: string) => blamed(scripted([`rrrddd${moves}`], {}, [[9, 5]]), 12);
    assert.deepEqual(detourAfter("dd"), []);
    assert.deepEqual(detourAfter("dddd"), [[8, "down", { code: "detour", extra: 4 }]]);
  });

  it("blames the move after which a hunter could not be escaped", () => {
    const replay = scripted(["urrrrrr"], { hunters: 1, headStart: 0 });
    const [crash] = new ReplayIndex(replay).events;
    assert.equal(crash.cause, "hunter");
    assert.deepEqual(
      blamed(replay, crash.tick).map((each) => each[2]),
      [{ code: "hunter" }],
    );
  });

  it("finds only the crash in classic Snake, where a detour costs nothing", () => {
    const replay = scripted(["r".repeat(7) + "d".repeat(17)], CLASSIC, [[0, 0]]);
    assert.deepEqual(
      reviewReplay(replay).mistakes.map(({ tick, cost, reason }) => [tick, cost, reason.code]),
      [[23, 1, "wall"]],
    );
  });

  it("gives an early crash about the cost by which the chart falls, even with no score", () => {
    const { chances, mistakes } = reviewReplay(scripted(["r".repeat(9), ""]));
    const { tick, cost } = mistakes.find(({ seat }) => seat === 0);
    assert.equal(tick, 8);
    assert.ok(Math.abs(chances[8][0] - chances[9][0] - cost) < 0.025, String(cost));
  });

  it("finds moments for a player who was too far behind for any to matter", () => {
    const { mistakes } = reviewReplay(
      scripted(["rdlu".repeat(60), ""], { width: 21, height: 21, duration: 30 }),
    );
    const costs = mistakes.filter(({ seat }) => seat === 0).map(({ cost }) => cost);
    assert.ok(costs.length === 3 && costs[2] < 0.01, String(costs));
  });

  it("finds nothing in flawless play", () => {
    assert.deepEqual(reviewReplay(played(["champion"], 1)).mistakes, []);
  });

  it("starts level, and grows surer of the leader", () => {
    const { chances } = reviewReplay(played(["easy", "champion"], 1));
    assert.deepEqual(chances[0], [0.5, 0.5]);
    assert.ok(chances[120][1] > 0.6 && chances[230][1] > 0.85, String([chances[120], chances[230]]));
  });

  it("gives chances that do not depend on what happened later", () => {
    const [calm, wild] = ["", "u".repeat(30)].map(
      (end) => reviewReplay(scripted([`rrrddd${end}`, "llllll"])).chances,
    );
    assert.deepEqual(calm.slice(0, 7), wild.slice(0, 7));
    assert.notDeepEqual(calm, wild);
  });

  it("is sound and repeatable for every version, for crowds, and for players who leave", () => {
    const replays = [
      ...["1", "1-hunters", "2", "3", "4"].map((name) =>
        parseReplay(
          readFileSync(new URL(`../../rules/test/fixtures/version-${name}.zmeika`, import.meta.url), "utf8"),
        ),
      ),
      ...[1, 2, 3, 4].map((players) =>
        parseReplay(
          recordedPlay({ ...SMALL, duration: 40, players, hunters: players % 2 }, null, players).text,
        ),
      ),
      played(["easy", "steady", "normal", "easy"], 2),
    ];
    for (const replay of replays) {
      const progress: number[] = [];
      const review = reviewReplay(replay, (done) => progress.push(done));
      assertSound(replay, review);
      assert.deepEqual(reviewReplay(replay), review);
      assert.deepEqual([progress, progress.at(-1)], [[...new Set(progress)].sort((a, b) => a - b), 100]);
    }
  });

  it("refuses a damaged replay", () => {
    const replay = scripted(["r"]);
    assert.throws(
      () => reviewReplay({ ...replay, players: [{ ...replay.players[0], score: 99 }] }),
      /is damaged/,
    );
  });
});
