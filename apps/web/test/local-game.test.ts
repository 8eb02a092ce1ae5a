import assert from "node:assert/strict";
import { setImmediate } from "node:timers/promises";
import { normal, OfflineMatch, type Think } from "@zmeika/brains";
import { chooseSettings, createMatch, parseReplay, ReplayIndex, seededPlacer } from "@zmeika/rules";
import { localDisplayOf } from "../src/features/local/local-display.ts";
import { LocalGame } from "../src/features/local/local-game.ts";

const SETTINGS = chooseSettings({ duration: 10 });
const TICK_MS = 125;
const GO = 3000;
const LOOKS = { place: "lake", looks: [{ pattern: "stars", head: "cat" }] } as const;

function begin(think: Think = normal, start = createMatch(SETTINGS)) {
  const setup = { start, ownSeat: 0, level: "normal" } as const;
  const game = new LocalGame(setup, LOOKS, seededPlacer(1), think);
  game.resume(0);
  return { game, setup, tick: () => game.game.match.tick };
}

describe("a game in the page", () => {
  it("plays a tick for each period after its countdown, and does not catch up after a stall", () => {
    const { game, tick } = begin();
    const ticks = [GO - 1, GO, GO + TICK_MS - 1, GO + TICK_MS, 60_000, 60_001].map(
      (now) => (game.frame(now), tick()),
    );
    assert.deepEqual(ticks, [0, 1, 1, 2, 3, 3]);
  });

  it("shows a turn in the very next frame", () => {
    const { game } = begin();
    const facing = (now: number) => game.frame(now).snakes.find(({ own }) => own)?.facing;
    assert.notEqual(facing(GO), "down");
    game.turn("down");
    assert.equal(facing(GO + 1), "down");
  });

  it("stands still in a pause, ignores its keys, and counts down again", () => {
    const { game, tick } = begin();
    game.frame(GO);
    game.pause();
    game.turn("down");
    game.frame(10_000);
    game.resume(10_000);
    assert.equal(game.secondsToStart(11_000), 2);
    game.frame(10_000 + GO - 1);
    assert.equal(tick(), 1);
    game.frame(10_000 + GO);
    assert.equal(tick(), 2);
    assert.notEqual(game.game.match.snakes[0].heading, "down");
  });

  it("waits for a bot on another thread, and plays its answer", async () => {
    let answer: (direction: "up") => void;
    const { game, tick } = begin(() => new Promise((resolve) => (answer = resolve)));
    game.frame(GO + 1000);
    assert.equal(tick(), 0);
    answer("up");
    await setImmediate();
    game.frame(GO + 1001);
    assert.equal(game.game.match.snakes[1].heading, "up");
  });

  it("ends with a result, and a replay of the same match", () => {
    const { game, setup } = begin();
    let crashes = 0;
    game.on("event", ({ type, seat }) => (crashes += Number(type === "crash" && seat === 0)));
    for (let now = GO; !game.game.match.outcome; now += TICK_MS) game.frame(now);
    const { standings = [] } = localDisplayOf(game, setup, ["Ann", "Normal"]).result ?? {};
    assert.deepEqual(
      standings.map(({ name, won }) => [name, won]),
      [
        ["Normal", true],
        ["Ann", false],
      ],
    );
    assert.ok(crashes > 0 && crashes === standings[1].crashes);
    const replay = parseReplay(game.replay(["Ann", "Normal"]));
    assert.deepEqual([replay.place, replay.players[0].head], ["lake", "cat"]);
    assert.deepEqual(new ReplayIndex(replay).at(80).snakes, game.game.match.snakes);
  });

  it("goes on from the middle of a match", () => {
    const played = new OfflineMatch(createMatch(SETTINGS), seededPlacer(2));
    while (played.match.tick < 40) played.stepWith(normal);
    const { game, setup, tick } = begin(normal, played.match);
    assert.equal(localDisplayOf(game, setup, []).secondsLeft, 5);
    game.frame(GO);
    assert.equal(tick(), 41);
  });
});
