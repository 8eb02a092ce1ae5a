import { crashAfter, type Notes, type Playback } from "@zmeika/client";
import { type Cell, type CrashCause, snakeIn } from "@zmeika/rules";
import { colourOf } from "../draw/cells.ts";
import { untrusted, lettersOf, type Line, type Size, styled, wrap } from "../draw/lines.ts";

const CRASHES: Readonly<Record<CrashCause, string>> = {
  wall: "Next it hits a wall",
  self: "Next it runs into itself",
  body: "Next it runs into a rival",
  "head-on": "Next it crashes head-on",
  hunter: "Next a hunter catches it",
};

/** Draws one snake's position and its bot's notes for this tick. If the bot printed too much, the last lines show. */
export function drawSeatDetails(
  { match, replay }: Playback,
  notes: Notes | null,
  seat: number,
  { columns, rows }: Size,
): Line[] {
  const head = snakeIn(match, seat)?.body[0];
  const note = notes?.at(seat, match.tick);
  const crash = crashAfter(replay, match.tick, seat);
  const time = note?.ms === null || note?.ms === undefined ? "" : ` in ${note.ms} of ${note.timeLimitMs} ms`;
  const lines = [
    untrusted(`${seat + 1} ${replay.players[seat]?.name ?? ""}`, colourOf(seat), "bold"),
    ...wrap(`Head ${positionOf(head)}, apple ${positionOf(match.apple)}`, columns),
    ...(note?.answer ? wrap(`Answer: ${note.answer}${time}`, columns) : []),
    ...(note?.fault ? wrap(`Fault: ${note.fault}`, columns, "red") : []),
    ...(crash ? wrap(`${CRASHES[crash.cause]} at ${positionOf(crash.cell)}.`, columns, "yellow") : []),
    ...(note?.wasDropped
      ? wrap("This tick's notes were dropped, because the bot printed too much.", columns, "dim")
      : []),
  ];
  const room = Math.max(0, rows - lines.length);
  const printed = (note?.printed ? note.printed.replaceAll("\t", "  ").split("\n") : []).flatMap((line) =>
    broken(line, columns),
  );
  const cut = printed.length > room ? [styled(`${printed.length - room + 1} more lines above`, "dim")] : [];
  return [...lines, ...cut, ...printed.slice(Math.max(0, printed.length - room + cut.length))];
}

function positionOf(cell: Cell | null | undefined): string {
  return cell ? `(${cell.x}, ${cell.y})` : "none";
}

/** Splits a line without dropping spaces, because a bot may print a picture. */
function broken(line: string, columns: number): Line[] {
  const letters = lettersOf(line);
  return Array.from({ length: Math.max(1, Math.ceil(letters.length / columns)) }, (_, row) =>
    styled(letters.slice(row * columns, (row + 1) * columns).join("")),
  );
}
