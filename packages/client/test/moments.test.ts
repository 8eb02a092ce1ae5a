import assert from "node:assert/strict";
import { createMatch, type Match, STANDARD_OFFER } from "@zmeika/rules";
import { HighlightWatch, playHighlight } from "../src/match/highlight.ts";
import { podiumFrame } from "../src/match/podium.ts";
import { Timeline } from "../src/match/timeline.ts";

const PLAIN = { place: "lake", looks: [] } as const;
const SETTINGS = { ...STANDARD_OFFER.defaults, players: 3, duration: 20, speed: 8 };

/** The states of a match in which, on the given ticks, a seat bites or crashes. */
function play(script: Record<number, string>, players = 3, ticks = 100): Match[] {
  const states = [createMatch({ ...SETTINGS, players })];
  for (let tick = 1; tick <= ticks; tick++) {
    const snakes = states[tick - 1].snakes.map((snake) => {
      const { seat, score, apples, crashes, body } = snake;
      if (script[tick] === `${seat} bites`) return { ...snake, score: score + 1, apples: apples + 1 };
      if (script[tick] === `${seat} leaves`) return { ...snake, left: true };
      const lastCrash = { tick, cause: "wall" as const, culprit: null, cell: body[0] };
      return script[tick] === `${seat} crashes`
        ? { ...snake, score: 0, crashes: crashes + 1, lastCrash }
        : snake;
    });
    states.push({ ...states[0], tick, snakes });
  }
  return states;
}

function highlightOf(states: Match[]) {
  const watch = new HighlightWatch();
  for (const state of states) watch.take(state);
  return watch.highlight;
}

const summary = (states: Match[]) => {
  const { event, lost } = highlightOf(states) ?? {};
  return event && `${event.seat} ${event.type} on ${event.tick}, ${lost} lost`;
};

describe("the deciding moment", () => {
  it("is the bite with which the winner went ahead for good, and not a later one", () => {
    assert.equal(
      summary(play({ 5: "0 bites", 20: "1 bites", 40: "1 bites", 70: "1 bites", 80: "2 crashes" })),
      "1 apple on 40, 0 lost",
    );
  });

  it("is the leader's crash, or the bite that drew level", () => {
    assert.equal(
      summary(play({ 5: "0 bites", 9: "0 bites", 20: "1 bites", 50: "0 crashes" })),
      "0 crash on 50, 2 lost",
    );
    assert.equal(summary(play({ 5: "0 bites", 60: "2 bites" })), "2 apple on 60, 0 lost");
  });

  it("is the last bite or costly crash of a game for one", () => {
    assert.equal(summary(play({ 5: "0 bites", 30: "0 bites" }, 1)), "0 apple on 30, 0 lost");
    assert.equal(
      summary(play({ 5: "0 bites", 30: "0 crashes", 60: "0 crashes" }, 1)),
      "0 crash on 30, 1 lost",
    );
  });

  it("is none if nobody scored, the leader left, or the lead changed while the connection was down", () => {
    const states = play({ 5: "0 bites", 40: "1 bites", 42: "1 bites" });
    for (const seen of [
      play({}),
      play({ 5: "0 bites", 9: "0 bites", 20: "1 bites", 50: "0 leaves" }),
      states.filter(({ tick }) => tick < 30 || tick > 50),
    ])
      assert.equal(summary(seen), undefined);
  });

  it("plays once, in under five seconds, with its cue", () => {
    const frameAt = playHighlight(
      highlightOf(play({ 5: "0 bites", 20: "1 bites", 40: "1 bites" })),
      PLAIN,
      1000,
    );
    const frames = Array.from({ length: 100 }, (_, step) => frameAt(1000 + 50 * step));
    assert.deepEqual(
      frames.flatMap((frame) => frame?.cues ?? []).map(({ type, seat }) => [type, seat]),
      [["apple", 1]],
    );
    assert.deepEqual([frames[50]?.appearance, frames.at(-1)], [PLAIN, null]);
  });
});

describe("a match's frames", () => {
  const framesOf = (states: Match[]) => {
    const timeline = new Timeline(states[0]);
    return states.map(
      (state) => (
        timeline.confirm(state),
        timeline.frame({ own: state.tick + 0.6, rivals: state.tick + 0.6 }, 0)
      ),
    );
  };

  it("tell what a crash cost, and who took the lead from another", () => {
    const frames = framesOf(
      play({
        2: "0 bites",
        4: "1 bites",
        6: "0 bites",
        8: "0 bites",
        10: "0 crashes",
        12: "2 bites",
        14: "2 bites",
      }),
    );
    assert.deepEqual(
      frames.flatMap(({ cues }) => cues).map(({ lost, newLeader }) => [lost, newLeader]),
      [
        [0, null],
        [0, null],
        [0, null],
        [0, null],
        [3, 1],
        [0, null],
        [0, 2],
      ],
    );
    assert.deepEqual(
      [1, 3, 5, 11, 15].map((tick) => frames[tick].leader),
      [null, 0, null, 1, 2],
    );
  });

  it("count down the last ten seconds alone", () => {
    const frames = framesOf(play({}, 2, 159));
    assert.deepEqual(
      [79, 80, 159].map((tick) => frames[tick].lastSeconds && Math.ceil(frames[tick].lastSeconds)),
      [null, 10, 1],
    );
  });
});

describe("the podium", () => {
  it("has the winner in the middle, equal scores on equal steps, and nobody who left", () => {
    const end = play({ 1: "2 bites", 2: "2 bites", 3: "0 bites", 4: "3 bites", 5: "1 leaves" }, 4).at(-1);
    const { podium, snakes, map } = podiumFrame(
      end.settings,
      end.snakes.map((snake) => ({ ...snake, won: snake.seat === 2 })),
      PLAIN,
    );
    assert.deepEqual(
      podium.map(({ seat, rank, at }) => [seat, rank, at.x]),
      [
        [0, 2, 8],
        [2, 1, 10],
        [3, 2, 12],
      ],
    );
    assert.deepEqual(
      snakes.map(({ path }) => path),
      podium.map(({ at }) => [at]),
    );
    assert.equal(map, null);
  });
});
