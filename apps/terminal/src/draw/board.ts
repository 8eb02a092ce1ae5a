import { clockText, LAST_SECONDS, runEndText } from "@zmeika/client";
import {
  type Cell,
  centreOf,
  type CrashCause,
  deadlineOf,
  type EndReason,
  facing,
  type Field,
  isClassic,
  isInside,
  isSolid,
  type Match,
  sameCell,
  type Snake,
} from "@zmeika/rules";
import { BORDER, colourOf, FLOOR, headTile, tile, WALL } from "./cells.ts";
import { fit, untrusted, type Line, type Size, type Span, styled } from "./lines.ts";
import { roomBesidePanel } from "./page.ts";
import { type FieldWindow, nearestShown, windowOn } from "./window-on.ts";

export type GhostSnake = Pick<Snake, "seat" | "body">;

const CRASH_NOTE_SECONDS = 2;
const CRASHES: Readonly<Record<CrashCause, string>> = {
  wall: "You hit a wall.",
  self: "You ran into yourself.",
  body: "You ran into a rival.",
  "head-on": "You crashed head-on.",
  hunter: "A hunter caught you.",
};

/**
 * Draws the field with its border, or only the part around one snake if `size` is too small. The player's snake has
 * different characters, so that it can be recognised without colour.
 */
export function drawBoard(
  match: Match,
  ownSeat: number | null,
  size: Size,
  hasRulers = false,
  ghosts: readonly GhostSnake[] = [],
): Line[] {
  const onBoard = match.snakes.filter(({ body }) => body.length > 0);
  const followed = onBoard.find(({ seat }) => seat === ownSeat) ?? onBoard[0];
  const shown = windowOn(
    match.settings,
    roomBesidePanel(size),
    followed?.body[0] ?? centreOf(match.settings),
  );
  const tiles = new Map<string, Span>();
  const put = ({ x, y }: Cell, span: Span): unknown => tiles.set(`${x},${y}`, span);
  for (const { seat, body } of ghosts)
    body.forEach((cell, index) => put(cell, tile(index === 0 ? "O" : "o", colourOf(seat), "dim")));
  const { apple } = match;
  const mark = apple && nearestShown(shown, apple);
  if (mark) put(mark, sameCell(mark, apple) ? appleTile(match) : tile("@?", "red"));
  for (const snake of match.snakes) {
    const { seat, body } = snake;
    for (const cell of body) put(cell, tile(seat === ownSeat ? "[]" : "()", colourOf(seat), "inverse"));
    if (body[0]) put(body[0], headTile(seat, facing(snake, match.tick)));
  }
  for (const { cell, restingFor } of match.hunters)
    put(cell, tile(restingFor > 0 ? "h" : "H", "red", "inverse"));

  const tileAt = (cell: Cell): Span => {
    const ruler = hasRulers ? rulerAt(cell, shown, match.settings) : null;
    if (ruler) return ruler;
    if (!isInside(match.settings, cell)) return BORDER;
    return tiles.get(`${cell.x},${cell.y}`) ?? (isSolid(match, cell) ? WALL : FLOOR);
  };
  return Array.from({ length: shown.height }, (_, row) =>
    Array.from({ length: shown.width }, (_, column) =>
      tileAt({ x: shown.left + column, y: shown.top + row }),
    ),
  );
}

/** A cell has room for only one digit beside the apple. */
function appleTile({ appleMovesIn }: Match): Span {
  if (appleMovesIn === null) return tile("@", "red", "bold");
  return tile(`@${appleMovesIn > 9 ? "!" : appleMovesIn}`, "yellow", "bold");
}

/** Draws coordinates along the top and left edges. Only every second column has a number, so the numbers stay apart. */
function rulerAt({ x, y }: Cell, { left, top }: FieldWindow, { width, height }: Field): Span | null {
  if (x === left) return y > top && y < height ? tile(String(y), "dim") : null;
  return y === top && x < width ? tile(x % 2 === 0 ? String(x) : "", "dim") : null;
}

export function drawClock(match: Match): Line {
  const { settings, tick, outcome } = match;
  const secondsLeft = (deadlineOf(match) - tick) / settings.speed;
  if (!isClassic(settings)) return styled(`Time left ${clockText(secondsLeft)}`);
  if (secondsLeft <= LAST_SECONDS && !outcome)
    return styled(`Eat within ${Math.ceil(secondsLeft)} s`, "yellow", "bold");
  return styled(`Time ${clockText(Math.floor(tick / settings.speed))}`);
}

/** The mark of a claimed name comes first, so that it still shows when the name is shortened. */
export function markedName({ name, claimed }: { readonly name: string; readonly claimed: boolean }): string {
  return claimed ? `✓${name}` : name;
}

/** `names` is indexed by seat. */
export function drawScores(
  snakes: readonly Pick<Snake, "seat" | "score" | "left" | "away">[],
  names: readonly string[],
  ownSeat: number | null,
): Line[] {
  const rows = snakes.map(({ seat, score, left, away }) => [
    ...styled(`${seat === ownSeat ? ">" : " "}${seat + 1} `, colourOf(seat), "bold"),
    ...fit(untrusted(names[seat] ?? "", colourOf(seat)), 15),
    ...styled(String(score).padStart(4), "bold"),
    ...styled(left ? " left" : away ? " away" : "", "dim"),
  ]);
  return [styled("Score".padStart(22), "dim"), ...rows];
}

export function rulesInShort({ settings }: Match): string {
  if (isClassic(settings)) return "An apple is a point. The first crash ends the run, and your score stands.";
  const hunters = settings.hunters > 0 ? " A hunter (H) that catches you makes you crash." : "";
  return `An apple is a point. A crash resets your score.${hunters} The highest final score wins.`;
}

/** Returns a sentence that says who won. `winners` holds seats. */
export function verdict(
  winners: readonly number[],
  names: readonly string[],
  ownSeat: number | null,
): string {
  const [winner] = winners;
  if (names.length === 1) return "Game over.";
  if (winner === undefined) return "Everybody left.";
  if (winners.length > 1) return `A draw: ${winners.map((seat) => names[seat]).join(", ")}.`;
  return winner === ownSeat ? "You win!" : `${names[winner] ?? ""} wins.`;
}

export function runVerdict(reason: EndReason, score = 0): string {
  return `${runEndText(reason)} Score: ${score}.`;
}

export function appleNote({ appleMovesIn }: Match): string {
  return appleMovesIn === null ? "" : "The apple is about to move";
}

/** Returns why the player's snake has just crashed, or an empty text if it has not. */
export function crashNote({ snakes, tick, settings }: Match, ownSeat: number | null): string {
  const crash = snakes.find(({ seat }) => seat === ownSeat)?.lastCrash;
  return crash && tick - crash.tick < CRASH_NOTE_SECONDS * settings.speed
    ? `${CRASHES[crash.cause]} Your score is back to 0.`
    : "";
}
