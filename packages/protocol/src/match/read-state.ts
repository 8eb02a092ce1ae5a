import {
  type Crash,
  CRASH_CAUSES,
  DIRECTIONS,
  type EndReason,
  NO_STALL,
  type Outcome,
  type Snake,
} from "@zmeika/rules";
import { knownPlace } from "../common/appearance.ts";
import { unpackCell } from "../common/cell-code.ts";
import { readLook } from "../common/player-fields.ts";
import { readMapOf } from "../common/map-state.ts";
import { playerNameOf } from "../common/player.ts";
import { byNumber } from "../common/sync-map.ts";
import { decodeBody, enteredBy } from "./body-code.ts";
import { type MatchState, NO_APPLE, NO_SEAT, type ResultState, type SeatState } from "./schema.ts";
import type { ChatLine, MatchSnapshot, Phase, Result } from "./snapshot.ts";

/** Returns a plain copy of the state, which later patches do not change. */
export function readState(state: MatchState): MatchSnapshot {
  const seats = byNumber(state.seats).map(([seat, held]) => ({ seat, held }));
  const phase = state.phase as Phase;
  const result = state.result ? readResult(state.result) : null;
  return {
    phase,
    round: state.round,
    matchId: state.matchId,
    place: knownPlace(state.place),
    startsAt: state.startsAt,
    spectators: state.spectators,
    private: state.private,
    tournament: state.tournament,
    rated: state.rated,
    arranged: state.arranged,
    label: state.label,
    mostBots: state.mostBots,
    closing: state.closing,
    saved: state.saved,
    paused: state.paused,
    host: state.host,
    chat: readChat(state.chat),
    players: seats.map(({ seat, held }) => {
      const { occupant, bot, settledTurn } = held;
      return { ...playerNameOf(held), seat, occupant, bot, settledTurn, look: readLook(seat, held) };
    }),
    kept: byNumber(state.kept).map(([seat, held]) => ({ ...held.toJSON(), seat })),
    keptUntil: state.keptUntil,
    queue: byNumber(state.queue).map(([, held]) => held.toJSON()),
    match: {
      settings: state.settings.toJSON(),
      map: state.mapText === "" ? null : readMapOf(state),
      hunters: byNumber(state.hunters).map(([, { cell, home, restingFor }]) => ({
        cell: unpackCell(cell),
        home: unpackCell(home),
        restingFor,
      })),
      tick: state.tick,
      snakes: seats.map(({ seat, held }) => readSnake(seat, held, state.tick)),
      apple: state.apple === NO_APPLE ? null : unpackCell(state.apple),
      appleMovesIn: state.appleMovesIn || null,
      // Only the server counts the moves towards the stall limit.
      stall: NO_STALL,
      outcome: phase === "finished" && result ? outcomeOf(result) : null,
    },
    result,
  };
}

function readSnake(seat: number, held: SeatState, tick: number): Snake {
  const heading = enteredBy(held.head);
  const direction = DIRECTIONS[held.facing] ?? heading;
  return {
    seat,
    body: decodeBody(held),
    heading,
    turns: direction === heading ? [] : [{ direction, tick: tick + 1 }],
    score: held.score,
    pausedFor: held.pausedFor,
    standing: held.standing,
    away: held.away,
    // Only the server counts how long a player is away.
    ticksAway: 0,
    left: held.left,
    apples: held.apples,
    crashes: held.crashes,
    lastCrash: held.crashes > 0 ? readCrash(held) : null,
  };
}

function readCrash(held: SeatState): Crash {
  return {
    tick: held.crashTick,
    cause: CRASH_CAUSES[held.crashCause] ?? "wall",
    culprit: held.crashCulprit === NO_SEAT ? null : held.crashCulprit,
    cell: unpackCell(held.crashCell),
  };
}

function readResult(state: ResultState): Result {
  return {
    round: state.round,
    matchId: state.matchId,
    place: knownPlace(state.place),
    reason: state.reason as EndReason,
    standings: Array.from(state.standings, (held) => {
      const { pattern, headShape, ...standing } = held.toJSON();
      return { ...standing, look: readLook(standing.seat, { pattern, headShape }) };
    }),
  };
}

function outcomeOf({ reason, standings }: Result): Outcome {
  return { reason, winners: standings.filter(({ won }) => won).map(({ seat }) => seat) };
}

function readChat(held: MatchState["chat"]): ChatLine[] {
  return Array.from(held, (line) => ({
    ...line.toJSON(),
    seat: line.seat === NO_SEAT ? null : line.seat,
  })).reverse();
}
