import { clockText, type Notes, type Playback } from "@zmeika/client";
import { isClassic } from "@zmeika/rules";
import { appleNote, drawBoard, drawScores, runVerdict, verdict } from "../draw/board.ts";
import { type Line, type Size, styled, wrap } from "../draw/lines.ts";
import { hints, type Page } from "../draw/page.ts";
import { drawSeatDetails } from "./seat-details.ts";

const BAR_COLUMNS = 40;

/** An Inspection is the state of the panel that helps a user to find out why a game was lost. */
export interface Inspection {
  readonly notes: Notes | null;
  isOpen: boolean;
  seat: number;
  notice: string;
}

export function replayPage(
  playback: Playback,
  { notes, isOpen, seat, notice }: Inspection,
  size: Size,
): Page {
  const { match, replay, playing, speed } = playback;
  const names = replay.players.map(({ name }) => name);
  const timeOf = (tick: number): string => clockText(Math.floor(tick / match.settings.speed));
  const inspected = isOpen ? seat : null;
  const { outcome, settings, snakes } = match;
  const ending =
    outcome &&
    (isClassic(settings)
      ? runVerdict(outcome.reason, snakes[0]?.score)
      : verdict(outcome.winners, names, null));
  return {
    main: drawBoard(match, inspected, size, isOpen),
    panel({ columns, rows }) {
      const summary = [
        styled("Replay", "bold", "green"),
        styled(`${playing ? "Playing" : "Paused"} at ${speed}x`),
        styled(`${timeOf(match.tick)} of ${timeOf(replay.lastTick)}, tick ${match.tick}`),
        drawBar(playback, Math.min(columns, BAR_COLUMNS)),
        replay.isChecked
          ? []
          : styled(`Checking: ${Math.floor((100 * replay.checkedTicks) / replay.lastTick)} %`, "dim"),
        ...drawScores(match.snakes, names, inspected),
        ...wrap(isOpen ? "c crash, f fault, tab seat" : "c next crash", columns, "dim"),
        styled(appleNote(match), "bold"),
        ...(ending ? wrap(ending, columns, "bold") : []),
      ];
      return isOpen
        ? [...summary, ...drawSeatDetails(playback, notes, seat, { columns, rows: rows - summary.length })]
        : summary;
    },
    footer: hints("space pause", ", . step", "left right 0-9 seek", "up down speed", "i info", "q quit"),
    notice,
  };
}

/** Draws the timeline of the match, with apples and crashes. A crash hides an apple, because crashes are rarer. */
function drawBar({ match, replay }: Playback, columns: number): Line {
  const columnOf = (tick: number): number =>
    Math.round((tick / Math.max(1, replay.lastTick)) * (columns - 1));
  const marks = Array<Line>(columns).fill(styled("-", "dim"));
  for (const { type, tick } of replay.events)
    if (type === "apple") marks[columnOf(tick)] = styled("@", "red");
  for (const { type, tick } of replay.events)
    if (type === "crash") marks[columnOf(tick)] = styled("x", "yellow");
  marks[columnOf(match.tick)] = styled("|", "inverse");
  return marks.flat();
}
