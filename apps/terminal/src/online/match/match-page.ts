import type { MatchSession, MatchSnapshot, Result, SeatHolder } from "@zmeika/client";
import { isClassic } from "@zmeika/rules";
import {
  appleNote,
  crashNote,
  drawBoard,
  drawClock,
  drawScores,
  type GhostSnake,
  markedName,
  rulesInShort,
  runVerdict,
  verdict,
} from "../../draw/board.ts";
import { drawConnection } from "../../draw/connection.ts";
import { untrusted, type Line, type Size, styled, wrap } from "../../draw/lines.ts";
import { fits, hints, type Page } from "../../draw/page.ts";

/** Ghosts are earlier runs, which are drawn under everything else and listed under the scores. */
export interface Ghosts {
  readonly snakes: readonly GhostSnake[];
  readonly scores: readonly Line[];
}

export interface MatchPageState {
  readonly session: Pick<
    MatchSession,
    | "id"
    | "seat"
    | "connection"
    | "pingMs"
    | "mayTakeSeat"
    | "mayFillWithBots"
    | "removableBots"
    | "result"
    | "wantRematch"
    | "wantToPlay"
    | "rivalsGone"
    | "isOut"
    | "chat"
  >;
  /** In this snapshot, the player's snake is at its predicted position. */
  readonly game: MatchSnapshot;
  /** This is the player's seat in the match whose result is shown. */
  readonly resultSeat: number | null;
  readonly secondsToStart: number;
  /** This is null while the kept seats have no time limit. */
  readonly secondsKept: number | null;
  readonly ghosts?: Ghosts | undefined;
  readonly ratingNews?: string;
  readonly recordNews?: readonly string[];
  readonly mayQueueAgain?: boolean;
  /** The banner is an address, followed by the lines of its QR code. */
  readonly banner: readonly string[];
}

export function matchPage(view: MatchPageState, size: Size): Page {
  const { game, session, banner } = view;
  const page = (main: Line[], address?: string): Page => ({
    main,
    panel: (room) => drawPanel(view, address, room),
    footer: hints(...keysOf(view), "t chat", "esc back", "q quit"),
  });
  const [address] = game.phase === "waiting" ? banner : [];
  const board = page(drawBoard(game.match, session.seat, size, false, view.ghosts?.snakes), address);
  if (address === undefined) return board;
  // A part of a QR code is useless, so only the address is shown if the whole code does not fit.
  const lines = banner.map((line) => styled(line));
  const choices = [page(lines), page(lines.slice(1), address), board].slice(banner.length > 1 ? 0 : 2);
  return (
    choices.find((choice) => fits(choice, size)) ?? {
      main: wrap(address, size.columns),
      footer: board.footer,
    }
  );
}

function keysOf(view: MatchPageState): (string | false)[] {
  const {
    session,
    game: { phase, match },
  } = view;
  return [
    (phase === "countdown" || phase === "running") &&
      session.seat !== null &&
      !session.isOut &&
      "arrows or WASD steer",
    session.mayTakeSeat &&
      (view.resultSeat === null ? "r join" : isClassic(match.settings) ? "r play again" : "r rematch"),
    view.mayQueueAgain === true && "r play rated",
    session.result !== null && phase !== "finished" && "v watch",
    session.mayFillWithBots && "b add bots",
    session.removableBots.length > 0 && "x remove bots",
    session.result !== null && "f save",
  ];
}

function drawPanel(view: MatchPageState, address: string | undefined, { columns, rows }: Size): Line[] {
  const { game, session } = view;
  const { seat } = session;
  const names = bySeat(game.players, markedName);
  const top = [
    untrusted(
      `${seat === null && view.resultSeat === null ? "Watching" : "Game"} ${session.id}${game.rated ? ", rated" : ""}`,
      "bold",
      "green",
    ),
    [
      ...drawConnection(session),
      ...styled(game.spectators > 0 ? `, ${game.spectators} watching` : "", "dim"),
    ],
    drawClock(game.match),
    [],
    ...(session.result
      ? drawResult(session.result, view, columns)
      : [...drawScores(game.match.snakes, names, seat), ...(view.ghosts?.scores ?? [])]),
    [],
    ...(view.ratingNews ? wrap(view.ratingNews, columns, "bold") : []),
    ...(view.recordNews ?? []).flatMap((news) => wrap(news, columns, "green")),
    ...rematchNews(view).flatMap((news) => wrap(news, columns, "yellow")),
    ...wrap(status(view), columns, "bold"),
    ...(game.round === 1 && game.phase === "countdown" ? wrap(rulesInShort(game.match), columns, "dim") : []),
    ...(address === undefined ? [] : wrap(address, columns)),
    [],
  ];
  const chat = session.chat
    .slice(-rows)
    .flatMap((line) =>
      wrap(`${line.seat === null ? "(watching) " : ""}${markedName(line)}: ${line.text}`, columns),
    );
  return [...top, ...chat.slice(Math.max(0, chat.length - (rows - top.length)))];
}

function drawResult(
  { standings, reason }: Result,
  { game, resultSeat: seat }: MatchPageState,
  columns: number,
): Line[] {
  const names = bySeat(standings);
  const winners = standings.filter(({ won }) => won).map((standing) => standing.seat);
  const why = reason === "last-standing" ? " The others left." : "";
  const ending = isClassic(game.match.settings)
    ? runVerdict(reason, standings[0]?.score)
    : verdict(winners, names, seat) + why;
  return [
    ...drawScores(
      standings.map((standing) => ({ ...standing, away: false })),
      bySeat(standings, markedName),
      seat,
    ),
    [],
    ...wrap(ending, columns, "bold"),
    ...standings
      .filter(({ awayAtEnd }) => awayAtEnd)
      .flatMap((away) =>
        wrap(
          `${away.seat === seat ? "You were" : `${away.name} was`} away when time ran out, which counts as leaving.`,
          columns,
          "yellow",
        ),
      ),
    ...(standings.some(({ apples, score }) => apples > score)
      ? wrap("A crash resets the score.", columns, "dim")
      : []),
  ];
}

function rematchNews({ game, session, resultSeat, secondsKept }: MatchPageState): string[] {
  const { result, wantRematch, wantToPlay, rivalsGone } = session;
  const limit = secondsKept === null ? "" : ` for ${secondsKept} s more`;
  const isOwnKept = limit !== "" && game.kept.some(({ seat }) => seat === resultSeat);
  return [
    ...(result ? wantRematch.map(({ name }) => `${name} wants a rematch.`) : []),
    ...(result ? wantToPlay.map(({ name }) => `${name} is waiting to play.`) : []),
    ...(result ? [] : game.kept.map(({ name }) => `A seat is kept for ${name}${limit}.`)),
    ...(isOwnKept ? [`Your seat is kept${limit}.`] : []),
    ...(game.phase === "countdown" ? [] : rivalsGone.map(({ name }) => `${name} left.`)),
  ];
}

function status({
  game,
  secondsToStart,
  session: { seat, result, isOut, connection },
}: MatchPageState): string {
  const { phase, players, match, closing } = game;
  if (phase === "waiting") return `Waiting for players: ${players.length} of ${match.settings.players}.`;
  if (result && phase !== "finished") return "The next match has started without you.";
  if (isOut) return "You were away too long, so you are out of this match.";
  if (connection === "reconnecting") return "";
  if (phase === "countdown") return `Starting in ${Math.max(1, Math.ceil(secondsToStart))}`;
  return (
    appleNote(match) ||
    crashNote(match, phase === "running" ? seat : null) ||
    (closing ? "The server stops after this match." : "")
  );
}

function bySeat(players: readonly SeatHolder[], nameOf = ({ name }: SeatHolder): string => name): string[] {
  const names: string[] = [];
  for (const player of players) names[player.seat] = nameOf(player);
  return names;
}
