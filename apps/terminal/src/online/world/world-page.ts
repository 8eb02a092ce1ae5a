import { isWorldNotice, type JoinedWorld, type WorldMessage, type WorldSession } from "@zmeika/client";
import {
  ahead,
  type Cell,
  isInside,
  isSanctuary,
  isSolid,
  leadersOf,
  WINDOW_REACH,
  WORLD_SPEED,
} from "@zmeika/rules";
import { markedName } from "../../draw/board.ts";
import { BORDER, colourOf, FLOOR, headTile, tile, WALL } from "../../draw/cells.ts";
import { drawConnection } from "../../draw/connection.ts";
import { clip, fit, untrusted, type Line, type Size, type Span, styled, wrap } from "../../draw/lines.ts";
import { hints, type Page, sideBySide } from "../../draw/page.ts";

const STRIKE_SHOWS_TICKS = 2;

/** Only this many notices are sure to be shown, so that notices of kills do not push out the chat. */
const FEWEST_NOTICES = 2;

type WorldPageState = Pick<
  WorldSession,
  "game" | "chat" | "connection" | "pingMs" | "mayAddBot" | "removableBots"
>;

export function worldPage(view: WorldPageState, { columns, rows }: Size): Page {
  const { game, chat, mayAddBot, removableBots } = view;
  const leaders = leadersOf(game.players);
  const top = [
    clip(
      [...untrusted(`World: ${game.name}`, "bold", "green"), ...styled("  "), ...drawConnection(view)],
      columns,
    ),
    ...sideBySide(framed(drawWindow(game)), [[], ...drawPlayers(game), drawStatus(game)]),
    clip(
      untrusted(
        `Leader (level ${leaders[0]?.level ?? 0}): ${leaders.map(({ name }) => name).join(", ")}`,
        "bold",
      ),
      columns,
    ),
  ];
  const messages = latest(chat, rows - top.length - 1).map((message) => wrap(wording(message), columns));
  // If long messages do not fit, only the first line of each is shown.
  const hasRoom = top.length + messages.flat().length < rows;
  return {
    main: [...top, ...messages.flatMap((lines) => (hasRoom ? lines : lines.slice(0, 1)))],
    footer: hints(
      "arrows move",
      "space strike",
      mayAddBot && "b add bot",
      removableBots.length > 0 && "x remove bot",
      "t chat",
      "esc back",
      "q quit",
    ),
  };
}

function latest(chat: readonly WorldMessage[], count: number): WorldMessage[] {
  const last = (messages: readonly WorldMessage[], most: number): WorldMessage[] =>
    most > 0 ? messages.slice(-most) : [];
  const said = chat.filter((each) => !isWorldNotice(each));
  const notices = chat.filter(isWorldNotice);
  const keptSaid = last(said, count - Math.min(notices.length, FEWEST_NOTICES));
  return [...keptSaid, ...last(notices, count - keptSaid.length)].sort((a, b) => a.id - b.id);
}

/** Draws the 11 × 9 cells around the head of the player's snake. */
export function drawWindow({ map, tick, you }: JoinedWorld): Line[] {
  const tiles = new Map<string, Span>();
  const put = (cell: Cell | null | undefined, span: Span): unknown =>
    cell && tiles.set(`${cell.x},${cell.y}`, span);
  const snakes = [...you.glimpses, you.own];
  for (const { cell } of you.remains) put(cell, tile("&", "red"));
  for (const { body, facing, struckOn } of snakes) {
    const isStriking = struckOn !== null && tick - struckOn < STRIKE_SHOWS_TICKS;
    if (body[0] && isStriking) put(ahead(body[0], facing), tile("*", "yellow", "bold"));
  }
  for (const { number, body, facing } of snakes) {
    for (const cell of body) put(cell, tile(String(number), colourOf(number - 1), "inverse"));
    put(body[0], headTile(number - 1, facing));
  }

  const tileAt = (cell: Cell): Span => {
    if (!isInside(map, cell)) return BORDER;
    if (isSolid({ settings: map, map }, cell)) return WALL;
    return tiles.get(`${cell.x},${cell.y}`) ?? (isSanctuary(map, cell) ? tile("+", "green") : FLOOR);
  };
  const around = (middle: number, reach: number): number[] =>
    Array.from({ length: 2 * reach + 1 }, (_, index) => middle - reach + index);
  const { eye } = you.own;
  return around(eye.y, WINDOW_REACH.y).map((y) => around(eye.x, WINDOW_REACH.x).map((x) => tileAt({ x, y })));
}

function framed(window: readonly Line[]): Line[] {
  const edge = "──".repeat(2 * WINDOW_REACH.x + 1);
  const side = styled("│", "dim");
  return [
    styled(`┌${edge}┐`, "dim"),
    ...window.map((row) => [...side, ...row, ...side]),
    styled(`└${edge}┘`, "dim"),
  ];
}

function drawPlayers({ players, you }: JoinedWorld): Line[] {
  return players.map(({ number, bot, level, away, ...player }) => [
    ...styled(`${number === you.own.number ? ">" : " "}${number} `, colourOf(number - 1), "bold"),
    ...fit(untrusted(markedName(player), colourOf(number - 1)), 15),
    ...fit(styled(away ? " away" : ` level ${level}`), 10),
    ...styled(bot ? "bot" : "", "dim"),
  ]);
}

function drawStatus({ map, you: { own } }: JoinedWorld): Line {
  if (own.body.length === 0)
    return styled(`Killed. Back in ${Math.ceil(own.deadFor / WORLD_SPEED)} s.`, "red", "bold");
  return styled(isSanctuary(map, own.eye) ? "You are in the safe area." : "", "dim");
}

function wording(message: WorldMessage): string {
  const { kind, text } = message;
  const from = markedName(message.from);
  const to = message.to?.name ?? "";
  return {
    chat: `${from}: ${text}`,
    whisper: `${from} to ${to}: ${text}`,
    joined: `* ${from} joined`,
    left: `* ${from} left`,
    killed: `* ${from} killed ${to}`,
  }[kind];
}
