import { type Direction, facing, type Match, snakeIn } from "@zmeika/rules";
import { packCell } from "../common/cell-code.ts";
import { lookFields } from "../common/player-fields.ts";
import { playerNameOf } from "../common/player.ts";
import { syncMap } from "../common/sync-map.ts";
import {
  ChatLineState,
  HunterState,
  KeptSeatState,
  type MatchState,
  NO_APPLE,
  NO_SEAT,
  QueuedState,
  ResultState,
  SeatState,
  StandingState,
} from "./schema.ts";
import type { ChatLine, MatchSnapshot, Play, Result } from "./snapshot.ts";
import { unwrittenSeat, writeSnake, writeSteering, type WrittenSeat } from "./write-snake.ts";

interface Written {
  /** The index is the seat. */
  readonly seats: readonly (WrittenSeat | undefined)[];
  match: Match | null;
  startsAt: number | null;
}

/** Remembers what each state has, so that a tick touches only the parts of the schema that change. */
const written = new WeakMap<MatchState, Written>();

/** Brings the schema up to date. Colyseus sends only the fields whose values differ. */
export function writeState(state: MatchState, game: MatchSnapshot): void {
  const { match, result } = game;
  if (state.round !== game.round) {
    state.settings.assign(match.settings);
    state.assign({
      matchId: game.matchId,
      place: game.place,
      private: game.private,
      tournament: game.tournament,
      arranged: game.arranged,
      label: game.label,
      mostBots: game.mostBots,
    });
    state.assign({ mapName: match.map?.name ?? "", mapText: match.map?.text ?? "" });
  }
  state.phase = game.phase;
  state.round = game.round;
  state.rated = game.rated;
  state.spectators = game.spectators;
  state.closing = game.closing;
  state.saved = game.saved;
  state.paused = game.paused;
  state.host = game.host;
  state.keptUntil = game.keptUntil;
  writeChat(state.chat, game.chat);
  if (state.result?.round !== result?.round) state.result = result ? resultState(result) : undefined;
  for (const [index, standing] of result?.standings.entries() ?? [])
    state.result?.standings[index]?.assign({ ...playerNameOf(standing), occupant: standing.occupant });
  syncMap(
    state.kept,
    game.kept,
    ({ seat }) => seat,
    ({ occupant, bot, away, ...holder }, entry = new KeptSeatState()) =>
      entry.assign({ ...playerNameOf(holder), occupant, bot, away }),
  );
  syncMap(
    state.queue,
    game.queue,
    (_, index) => index,
    (queued, entry = new QueuedState()) => entry.assign(queued),
  );
  syncMap(
    state.seats,
    game.players,
    ({ seat }) => seat,
    ({ occupant, bot, look, ...holder }, entry = new SeatState()) =>
      entry.assign({ ...playerNameOf(holder), ...lookFields(look), occupant, bot }),
  );
  const before = written.get(state);
  const seats: WrittenSeat[] = [];
  state.seats.forEach((entry, key) => {
    const held = before?.seats[Number(key)];
    seats[Number(key)] = held?.state === entry ? held : unwrittenSeat(entry);
  });
  written.set(state, { seats, match: null, startsAt: null });
  writePlay(state, game);
}

/** Writes what a tick changes, which leaves out who is in the room. `writeState` must have written the seats. */
export function writePlay(state: MatchState, { match, startsAt, players }: Play): void {
  const held = written.get(state);
  if (!held) return;
  const before = held.match;
  if (startsAt !== held.startsAt) state.startsAt = held.startsAt = startsAt;
  state.tick = match.tick;
  if (match.apple !== before?.apple) state.apple = match.apple ? packCell(match.apple) : NO_APPLE;
  if (match.appleMovesIn !== before?.appleMovesIn) state.appleMovesIn = match.appleMovesIn ?? 0;
  if (match.hunters !== before?.hunters)
    syncMap(
      state.hunters,
      match.hunters,
      (_, index) => index,
      ({ cell, home, restingFor }, entry) =>
        (entry ?? new HunterState()).assign({ cell: packCell(cell), home: packCell(home), restingFor }),
    );
  held.match = match;
  for (const { seat, settledTurn } of players) {
    const heldSeat = held.seats[seat];
    const snake = snakeIn(match, seat);
    if (!heldSeat || !snake) continue;
    writeSteering(heldSeat, facing(snake, match.tick), settledTurn);
    writeSnake(heldSeat, snake);
  }
}

/** Writes a turn, which changes nothing else in the public state. */
export function writeTurn(state: MatchState, seat: number, direction: Direction, settledTurn: number): void {
  const held = written.get(state)?.seats[seat];
  if (held) writeSteering(held, direction, settledTurn);
}

function resultState({ round, matchId, place, reason, standings }: Result): ResultState {
  const state = new ResultState().assign({ round, matchId, place, reason });
  state.standings.push(
    ...standings.map(({ look, ...standing }) =>
      new StandingState().assign({ ...standing, ...lookFields(look) }),
    ),
  );
  return state;
}

/**
 * The newest line comes first, because `unshift` with `pop` is the only mix of array changes that Colyseus always
 * decodes.
 */
function writeChat(held: MatchState["chat"], chat: readonly ChatLine[]): void {
  for (const line of chat) {
    if (line.id > (held[0]?.id ?? 0))
      held.unshift(new ChatLineState().assign({ ...line, seat: line.seat ?? NO_SEAT }));
    // A speaker who deletes their data loses their name.
    else if (line.unnamed) held.find(({ id }) => id === line.id)?.assign(playerNameOf(line));
  }
  while (held.length > chat.length) held.pop();
}
