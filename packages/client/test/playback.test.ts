import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Playback } from "@zmeika/client";
import { parseReplay, ReplayIndex } from "@zmeika/rules";

const fixture = (name: string) =>
  new ReplayIndex(
    parseReplay(readFileSync(new URL(`../../rules/test/fixtures/${name}.zmeika`, import.meta.url), "utf8")),
  );
const replay = fixture("version-1");

describe("a playback", () => {
  it("shows the countdown of an apple, and then the apple in its new place", () => {
    const playback = new Playback(fixture("version-3"));
    const shown = [216, 217, 224, 225].map((tick) => {
      playback.step(tick - playback.match.tick);
      const { apple, appleMovesIn } = playback.frame(0);
      return `${apple.x},${apple.y} ${appleMovesIn}`;
    });
    assert.deepEqual(shown, ["12,6 null", "12,6 8", "12,6 1", "9,5 null"]);
  });

  it("plays at its speed, shows every bite and crash once, and stops at the end", () => {
    const playback = new Playback(replay);
    playback.speed = 2;
    const cues = [0, 250, 500].flatMap((now) => playback.frame(now).cues);
    assert.equal(playback.match.tick, 8);
    for (let now = 600; playback.playing; now += 100) cues.push(...playback.frame(now).cues);
    assert.deepEqual([playback.match.tick, cues.length], [replay.lastTick, replay.events.length]);
    playback.play();
    assert.equal(playback.match.tick, 0);
  });

  it("steps and seeks both ways, and stays put while paused", () => {
    const playback = new Playback(replay);
    playback.seek(100);
    playback.step(-1);
    const [first, later] = [0, 400].map((now) => playback.frame(now).snakes);
    assert.deepEqual([playback.match, playback.playing, later], [replay.at(99), false, first]);
    playback.seek(1e9);
    assert.equal(playback.match.tick, replay.lastTick);
  });
});
