import { clockText, counted, type Daily, type DailyRow, type Ghost, standingText } from "@zmeika/client";
import { markedName } from "../../draw/board.ts";
import { colourOf } from "../../draw/cells.ts";
import { clip, fit, type Line, type Size, styled, untrusted, wrap } from "../../draw/lines.ts";
import { highlighted, rankingRow } from "../ranking-row.ts";

export interface DailyView {
  readonly day: Daily;
  readonly showsBots: boolean;
  /** This is said under the title. */
  readonly news: string;
  readonly share: string | null;
}

/** A notice and the footer take these rows. */
const OTHER_ROWS = 2;

/** Draws a day's table with as many leaders as fit. The player's own row is always among them. */
export function drawDaily({ day, showsBots, news, share }: DailyView, { columns, rows }: Size): Line[] {
  const title = `Daily challenge ${day.date}${day.secondsLeft > 0 ? "" : ", practice"}`;
  const top = [
    untrusted(title, "bold", "green"),
    ...wrap(news, columns, "bold"),
    ...wrap(standingText(day), columns),
    ...(share === null ? [] : wrap(share, columns)),
    [],
  ];
  const leaders = day.leaders.filter(({ bot }) => bot === showsBots);
  const own = day.own?.bot === showsBots ? day.own : null;
  const room = Math.max(1, rows - OTHER_ROWS - top.length - 1);
  const isOwnBelow = own !== null && own.rank > Math.min(room, leaders.length);
  const shown = isOwnBelow ? [...leaders.slice(0, room - 1), own] : leaders.slice(0, room);
  const kind = showsBots ? "Bots" : "People";
  const table =
    shown.length > 0
      ? [rankingRow("#", kind, "Score"), ...shown.map(drawRow)]
      : [styled(`No ${kind.toLowerCase()} are on this day's table.`, "dim")];
  return [...top, ...(day.hasTable ? table : [])].map((line) => clip(line, columns));
}

function drawRow(row: DailyRow): Line {
  const line = rankingRow(row.rank, markedName(row), row.score);
  return row.own ? highlighted(line) : line;
}

export function courseText({ settings: { width, height, speed, duration, hunters } }: Daily): string {
  const chased = hunters === 0 ? "no hunters" : counted(hunters, "hunter");
  return `${width} x ${height}, speed ${speed}, ${clockText(duration)}, ${chased}. Everybody gets the same apples.`;
}

/** Draws each ghost's score at this time, and its final score. */
export function drawGhostScores(ghosts: readonly Ghost[], time: number): Line[] {
  return ghosts.map((ghost) => {
    const { kind, name, score } = ghost.run;
    const title = { own: "Your best", par: "Par", above: name }[kind];
    return [
      ...styled(" o ", colourOf(ghost.seat), "dim"),
      ...fit(untrusted(title, colourOf(ghost.seat)), 15),
      ...styled(String(ghost.snakeAt(time)?.score ?? 0).padStart(4)),
      ...untrusted(`/${score}`, "dim"),
    ];
  });
}
