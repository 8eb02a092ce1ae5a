import { checkRest, crashesIn, nextOf, Notes, openReplay, Playback, PLAYBACK_SPEEDS } from "@zmeika/client";
import { ticksIn } from "@zmeika/rules";
import { commandOf, directionOf, isQuit, type Key } from "../keys.ts";
import { runScreen } from "../screen.ts";
import { type Inspection, replayPage } from "./replay-page.ts";

const SEEK_SECONDS = 5;

export interface ReplayOptions {
  readonly replay: string;
  readonly notes: string | null;
  /** The replay opens paused at this tick. */
  readonly tick?: number | undefined;
}

/** Rejects with a `ReplayError` if the replay is damaged. For a long replay, that may happen during the playback. */
export async function playReplay({ replay: text, notes: notesText, tick }: ReplayOptions): Promise<void> {
  const replay = openReplay(text, tick);
  if (tick !== undefined && tick > replay.lastTick)
    throw new Error(`This replay ends at tick ${replay.lastTick}.`);
  const playback = new Playback(replay);
  if (tick !== undefined) playback.step(tick);
  const inspection = inspectionOf(notesText, playback, tick !== undefined);
  const shown = new AbortController();
  let checking = Promise.resolve();
  try {
    await runScreen((quit) => {
      checking = checkRest(replay, shown.signal);
      checking.catch(quit);
      return {
        page(size, nowMs) {
          playback.frame(nowMs);
          return replayPage(playback, inspection, size);
        },
        press(key) {
          if (isQuit(key)) quit();
          inspection.notice = "";
          control(playback, key);
          inspect(inspection, playback, key);
        },
      };
    });
  } finally {
    shown.abort();
  }
  await checking;
}

/** The replay opens even if its notes cannot be read. */
function inspectionOf(text: string | null, { replay }: Playback, isAtATick: boolean): Inspection {
  try {
    const notes = text === null ? null : new Notes(text, replay);
    return { notes, isOpen: isAtATick || notes !== null, seat: notes?.seats[0]?.seat ?? 0, notice: "" };
  } catch (error) {
    return { notes: null, isOpen: isAtATick, seat: 0, notice: (error as Error).message };
  }
}

function control(playback: Playback, key: Key): void {
  const { match, replay, speed } = playback;
  const command = commandOf(key);
  const direction = directionOf(key);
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

function inspect(inspection: Inspection, playback: Playback, key: Key): void {
  const { replay, match } = playback;
  const command = commandOf(key);
  if (command === "i") inspection.isOpen = !inspection.isOpen;
  if (command === "TAB") inspection.seat = (inspection.seat + 1) % replay.players.length;
  if (command !== "c" && command !== "f") return;
  const marks = command === "c" ? crashesIn(replay) : (inspection.notes?.faults ?? []);
  const next = nextOf(marks, match.tick);
  if (!next)
    inspection.notice =
      command === "c" ? "Nobody crashes in this match." : "The notes show no fault of a bot.";
  else {
    playback.step(next.tick - match.tick);
    Object.assign(inspection, { isOpen: true, seat: next.seat });
  }
}
