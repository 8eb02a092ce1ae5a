import { checkRest, openReplay, Playback, PLAYBACK_SPEEDS } from "@zmeika/client";
import { ticksIn } from "@zmeika/rules";
import { commandOf, directionOf, isQuit, type Key } from "../keys.ts";
import { runScreen } from "../screen.ts";
import { replayPage } from "./replay-page.ts";

const SEEK_SECONDS = 5;

/** Rejects with a `ReplayError`, at once or when the check of a long replay comes to the damage. */
export async function playReplay(text: string): Promise<void> {
  const playback = new Playback(openReplay(text));
  const shown = new AbortController();
  let checking = Promise.resolve();
  try {
    await runScreen((quit) => {
      checking = checkRest(playback.replay, shown.signal);
      checking.catch(quit);
      return {
        page(size, nowMs) {
          playback.frame(nowMs);
          return replayPage(playback, size);
        },
        press: (key) => (isQuit(key) ? quit() : control(playback, key)),
      };
    });
  } finally {
    shown.abort();
  }
  await checking;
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
