import { Playback, PLAYBACK_SPEEDS } from "@zmeika/client";
import { type ReplayIndex, ticksIn } from "@zmeika/rules";
import { commandOf, directionOf, isQuit, type Key } from "../keys.ts";
import { runScreen } from "../screen.ts";
import { replayPage } from "./replay-page.ts";

const SEEK_SECONDS = 5;

export function playReplay(replay: ReplayIndex): Promise<void> {
  const playback = new Playback(replay);
  return runScreen((quit) => ({
    page(size, nowMs) {
      playback.frame(nowMs);
      return replayPage(playback, size);
    },
    press: (key) => (isQuit(key) ? quit() : control(playback, key)),
  }));
}

function control(playback: Playback, key: Key): void {
  const { match, replay, speed } = playback;
  const [command, direction] = [commandOf(key), directionOf(key)];
  const leap = ticksIn(match.settings, SEEK_SECONDS);
  if (key === " " && playback.playing) playback.pause();
  else if (key === " ") playback.play();
  else if (command === "." || command === ",") playback.step(command === "." ? 1 : -1);
  else if (direction === "right") playback.seek(match.tick + leap);
  else if (direction === "left") playback.seek(match.tick - leap);
  else if (direction === "up") playback.speed = PLAYBACK_SPEEDS.find((each) => each > speed) ?? speed;
  else if (direction === "down") playback.speed = PLAYBACK_SPEEDS.findLast((each) => each < speed) ?? speed;
  else if (key === "HOME" || key === "END") playback.seek(key === "END" ? replay.lastTick : 0);
  else if (/^\d$/.test(key)) playback.seek((replay.lastTick * Number(key)) / 10);
}
