import { DIRECTIONS, type Glimpse, newDweller } from "@zmeika/rules";
import { unpackCell } from "../body-code.ts";
import { readMapOf } from "../map-state.ts";
import { byNumber } from "../sync-map.ts";
import { readCells } from "./cell-text.ts";
import type { PrivateView, WorldGame, WorldMessageKind, WorldPlayer } from "./world-game.ts";
import { type GlimpseState, NEVER_STRUCK, type PrivateState, type WorldState } from "./world-schema.ts";

/** A plain copy of what the client with this session id has of the schema. */
export function readWorld(state: WorldState, sessionId: string): WorldGame {
  const { name, tick, startsAt, host } = state;
  const players = byNumber(state.players).map(([number, { name, occupant, bot, level, deaths, away }]) => {
    return { number, name, occupant, bot, level, deaths, away };
  });
  const player = players.find(({ occupant }) => occupant === sessionId);
  // A filtered map is missing altogether for a client that may see none of it.
  const held = (state.privates as WorldState["privates"] | undefined)?.get(sessionId);
  return {
    name,
    map: readMapOf(state),
    tick,
    startsAt,
    host,
    players,
    you: player && held ? readPrivate(player, held) : null,
  };
}

function readPrivate({ number, level, deaths, away }: WorldPlayer, held: PrivateState): PrivateView {
  const { body, facing, struckOn } = readGlimpse([number, held.own]);
  const { deadFor, pausedFor, settledMove } = held;
  return {
    own: {
      ...newDweller(number, unpackCell(held.eye)),
      body: body.filter((cell) => cell !== null),
      facing,
      struckOn,
      level,
      deaths,
      away,
      deadFor,
      pausedFor,
    },
    settledMove,
    glimpses: byNumber(held.glimpses).map(readGlimpse),
    remains: byNumber(held.remains).map(([cell, fadeOn]) => ({ cell: unpackCell(cell), fadeOn })),
    messages: byNumber(held.messages).map(([id, { kind, from, to, text }]) => ({
      id,
      kind: kind as WorldMessageKind,
      from,
      to,
      text,
    })),
  };
}

function readGlimpse([number, { body, facing, struckOn }]: [number, GlimpseState]): Glimpse {
  return {
    number,
    body: readCells(body),
    facing: DIRECTIONS[facing] ?? "down",
    struckOn: struckOn === NEVER_STRUCK ? null : struckOn,
  };
}
