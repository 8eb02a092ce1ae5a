import assert from "node:assert/strict";
import { GAME_KEPT_SECONDS, refusalFor } from "@zmeika/protocol";
import { changeSnake, chooseSettings, createMatch, type Match } from "@zmeika/rules";
import { throwRefusalIn, Unreachable } from "../src/connection/errors.ts";
import { keepTrying, mayJoinLater, type Patience } from "../src/connection/keep-trying.ts";
import { pauseOf } from "../src/connection/paused-play.ts";
import { HighlightWatch } from "../src/match/highlight.ts";
import { LeadWatch } from "../src/match/lead.ts";

describe("attempts to return to a seat", () => {
  const silence = () => new Unreachable("http://127.0.0.1");

  /** Returns the time of each attempt, on a clock that skips the waits. */
  async function attemptTimes(failure: (nowMs: number) => unknown, patience: Patience): Promise<number[]> {
    const times: number[] = [];
    const { setTimeout } = globalThis;
    let nowMs = 0;
    performance.now = () => nowMs;
    globalThis.setTimeout = ((end: () => void, ms: number) => {
      nowMs += ms;
      queueMicrotask(end);
    }) as never;
    try {
      await assert.rejects(
        keepTrying(async () => {
          times.push(nowMs);
          throw await failure(nowMs);
        }, patience),
      );
    } finally {
      globalThis.setTimeout = setTimeout;
      Reflect.deleteProperty(performance, "now");
    }
    return times;
  }

  it("go on for as long as a saved game is kept, and quickly at first", async () => {
    const times = await attemptTimes(silence, { isSaved: true });
    assert.ok(times.at(-1) > GAME_KEPT_SECONDS * 1000);
    assert.equal(times.filter((time) => time < 20_000).length, 50);
    assert.ok((await attemptTimes(silence, { isSaved: false })).at(-1) < 25_000);
  });

  it("leave a class of 40 a quarter of its 2,000 requests a minute", async () => {
    const times = await attemptTimes(() => refusalFor("gameResuming"), { isSaved: false });
    assert.ok(times.at(-1) > GAME_KEPT_SECONDS * 1000);
    assert.ok(40 * times.filter((time) => time <= 60_000).length <= 1500);
  });

  it("end at the server's 404, but not at a proxy's", async () => {
    const failure = async (nowMs: number) =>
      nowMs < 800 ? throwRefusalIn(404, "Not found") : refusalFor("gameGone");
    assert.deepEqual(await attemptTimes(failure, { isSaved: true }), [0, 400, 800]);
  });

  it("wait for a silent server to let a player in only if the game is saved", async () => {
    assert.deepEqual(await attemptTimes(silence, { isSaved: false, mayPass: mayJoinLater }), [0]);
    const failure = (nowMs: number) => (nowMs === 0 ? silence() : refusalFor("gameStarted"));
    assert.deepEqual(await attemptTimes(failure, { isSaved: true, mayPass: mayJoinLater }), [0, 400]);
  });
});

describe("a pause", () => {
  it("names those who are away only until its countdown", () => {
    const away = [{ name: "Bob", unnamed: false }];
    assert.deepEqual(pauseOf(22.5, away), { waitingFor: away, seconds: 20 });
    assert.deepEqual(pauseOf(3.05, away), { waitingFor: [], seconds: 3 });
    assert.deepEqual(pauseOf(-0.1, []), { waitingFor: [], seconds: 1 });
  });
});

describe("a match that goes back", () => {
  const at = (tick: number, ...scores: number[]): Match =>
    scores.reduce(
      (match, score, seat) => changeSnake(match, seat, (snake) => ({ ...snake, score, apples: score })),
      { ...createMatch(chooseSettings({})), tick, apple: { x: 5, y: 5 } } as Match,
    );

  it("has no new leader", () => {
    const watch = new LeadWatch();
    const news = [at(10, 1, 0), at(20, 1, 2), at(10, 1, 0), at(20, 1, 2)].map((match) => watch.take(match));
    assert.deepEqual(news, [null, 1, null, 1]);
  });

  it("keeps only the part of its highlight that still happened", () => {
    const watch = new HighlightWatch();
    for (const match of [at(10), at(11, 1), at(12, 1), at(13, 1), at(12, 1)]) watch.take(match);
    assert.deepEqual(
      watch.highlight.states.map(({ tick }) => tick),
      [10, 11, 12],
    );
    watch.take(at(10));
    assert.equal(watch.highlight, null);
  });
});
