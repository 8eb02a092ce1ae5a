import { clockText, type Playback } from "@zmeika/client";
import { drawBoard, drawScores, verdict } from "../draw/board.ts";
import { type Line, type Size, styled, wrap } from "../draw/lines.ts";
import { hints, type Page } from "../draw/page.ts";

const BAR_COLUMNS = 40;

export function replayPage(playback: Playback, size: Size): Page {
  const { match, replay, playing, speed } = playback;
  const names = replay.players.map(({ name }) => name);
  const timeOf = (tick: number): string => clockText(tick / match.settings.speed);
  return {
    main: drawBoard(match, null, size),
    panel: ({ columns }) => [
      styled("Replay", "bold", "green"),
      styled(`${playing ? "Playing" : "Paused"} at ${speed}x`),
      styled(`${timeOf(match.tick)} of ${timeOf(replay.lastTick)}, tick ${match.tick}`),
      drawBar(playback, Math.min(columns, BAR_COLUMNS)),
      replay.isChecked
        ? []
        : styled(`Checking: ${Math.floor((100 * replay.checkedTicks) / replay.lastTick)} %`, "dim"),
      ...drawScores(match.snakes, names, null),
      [],
      ...(match.outcome ? wrap(verdict(match.outcome.winners, names, null), columns, "bold") : []),
    ],
    footer: hints("space pause", ", . step", "left right 0-9 seek", "up down speed", "q quit"),
  };
}

/** The whole match, with its apples and crashes. A crash hides an apple, since crashes are rarer. */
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
