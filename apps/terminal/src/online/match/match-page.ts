import type { MatchSnapshot, Result } from "@zmeika/client";
import { crashNote, drawBoard, drawScores, drawTimeLeft, verdict } from "../../draw/board.ts";
import { drawConnection, type LineState } from "../../draw/connection.ts";
import { foreign, type Line, type Size, styled, wrap } from "../../draw/lines.ts";
import { fits, hints, type Page } from "../../draw/page.ts";

export interface MatchPageState extends LineState {
  readonly id: string;
  readonly game: MatchSnapshot;
  readonly seat: number | null;
  readonly isHost: boolean;
  readonly secondsToStart: number;
  /** An address, then the lines of its QR code. */
  readonly banner: readonly string[];
}

export function matchPage(view: MatchPageState, size: Size): Page {
  const { game, seat, banner } = view;
  const page = (main: Line[], address?: string): Page => ({
    main,
    panel: (room) => drawPanel(view, address, room),
    footer: hints(...keysOf(view), "t chat", "esc list", "q quit"),
  });
  const [address] = game.phase === "waiting" ? banner : [];
  const board = page(drawBoard(game.match, seat), address);
  if (address === undefined) return board;
  // A part of a QR code is of no use, so without room for all of it the address stands alone.
  const lines = banner.map((line) => styled(line));
  const choices = [page(lines), page(lines.slice(1), address), board].slice(banner.length > 1 ? 0 : 2);
  return (
    choices.find((choice) => fits(choice, size)) ?? {
      main: wrap(address, size.columns),
      footer: board.footer,
    }
  );
}

export function mayTakeSeat({ game, seat }: Pick<MatchPageState, "game" | "seat">): boolean {
  return !game.closing && (game.phase === "finished" || (game.phase === "waiting" && seat === null));
}

function keysOf(view: MatchPageState): (string | false)[] {
  const { phase } = view.game;
  return [
    (phase === "countdown" || phase === "running") && view.seat !== null && "arrows or WASD steer",
    mayTakeSeat(view) && (phase === "finished" ? "r rematch" : "r take a seat"),
    phase === "waiting" && view.isHost && "b add bots",
  ];
}

function drawPanel(view: MatchPageState, address: string | undefined, { columns, rows }: Size): Line[] {
  const { game, seat } = view;
  const names = bySeat(game.players);
  const top = [
    foreign(
      `${seat === null && game.phase !== "finished" ? "Watching" : "Game"} ${view.id}`,
      "bold",
      "green",
    ),
    [...drawConnection(view), ...styled(game.spectators > 0 ? `, ${game.spectators} watching` : "", "dim")],
    drawTimeLeft(game.match),
    [],
    ...(game.result && game.phase !== "running" && game.phase !== "countdown"
      ? drawResult(game.result, game.phase === "finished" ? seat : null, columns)
      : drawScores(game.match.snakes, names, seat)),
    [],
    ...wrap(status(view), columns, "bold"),
    ...(address === undefined ? [] : wrap(address, columns)),
    [],
  ];
  const chat = game.chat.flatMap(({ name, text }) => wrap(`${name}: ${text}`, columns));
  return [...top, ...chat.slice(Math.max(0, chat.length - (rows - top.length)))];
}

function drawResult({ standings, reason }: Result, seat: number | null, columns: number): Line[] {
  const names = bySeat(standings);
  const winners = standings.filter(({ won }) => won).map((standing) => standing.seat);
  const why = reason === "last-standing" ? " The others left." : "";
  return [
    ...drawScores(
      standings.map((standing) => ({ ...standing, away: false })),
      names,
      seat,
    ),
    [],
    ...wrap(verdict(winners, names, seat) + why, columns, "bold"),
  ];
}

function status({ game, seat, secondsToStart }: MatchPageState): string {
  const { phase, players, match, closing } = game;
  if (phase === "waiting") return `Waiting for players: ${players.length} of ${match.settings.players}.`;
  if (phase === "countdown") return `Starting in ${Math.max(1, Math.ceil(secondsToStart))}`;
  return (
    crashNote(match, phase === "running" ? seat : null) ||
    (closing ? "The server stops after this match." : "")
  );
}

function bySeat(players: readonly { readonly seat: number; readonly name: string }[]): string[] {
  const names: string[] = [];
  for (const { seat, name } of players) names[seat] = name;
  return names;
}
