import { DIRECTIONS, newWorldSnake, type VisibleSnake } from "@zmeika/rules";
import { knownPlace } from "../common/appearance.ts";
import { unpackCell } from "../common/cell-code.ts";
import { readLook } from "../common/player-fields.ts";
import { readMapOf } from "../common/map-state.ts";
import { byNumber } from "../common/sync-map.ts";
import { readCells } from "./cell-text.ts";
import {
  type MessageState,
  NEVER_STRUCK,
  type PrivateState,
  type VisibleSnakeState,
  type WorldState,
} from "./schema.ts";
import type { PrivateView, WorldMessage, WorldMessageKind, WorldPlayer, WorldSnapshot } from "./snapshot.ts";

/** Returns a plain copy of the part of the state that the client with this session id can see. */
export function readWorld(state: WorldState, sessionId: string): WorldSnapshot {
  const { name, unnamed, tick, startsAt, host, mostBots, saved, paused } = state;
  const players = byNumber(state.players).map(([number, held]) => {
    const { pattern, headShape, ...player } = held.toJSON();
    return { ...player, number, look: readLook(number - 1, { pattern, headShape }) };
  });
  const player = players.find(({ occupant }) => occupant === sessionId);
  // A filtered map is undefined for a client that may see none of its entries.
  const held = (state.privates as WorldState["privates"] | undefined)?.get(sessionId);
  return {
    name,
    unnamed,
    map: readMapOf(state),
    place: knownPlace(state.place),
    tick,
    startsAt,
    host,
    mostBots,
    saved,
    paused,
    players,
    you: player && held ? readPrivate(player, held) : null,
  };
}

function readPrivate({ number, level, deaths, away }: WorldPlayer, held: PrivateState): PrivateView {
  const { body, facing, struckOn } = readVisibleSnake([number, held.own]);
  const { deadFor, pausedFor, settledMove } = held;
  return {
    own: {
      ...newWorldSnake(number, unpackCell(held.eye)),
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
    glimpses: byNumber(held.glimpses).map(readVisibleSnake),
    remains: byNumber(held.remains).map(([cell, fadeOn]) => ({ cell: unpackCell(cell), fadeOn })),
    messages: byNumber(held.messages).map(readMessage),
  };
}

function readMessage([id, held]: [number, MessageState]): WorldMessage {
  return {
    id,
    kind: held.kind as WorldMessageKind,
    from: { player: held.fromPlayer, name: held.from, unnamed: held.fromUnnamed, claimed: held.fromClaimed },
    to:
      held.to === ""
        ? null
        : { player: held.toPlayer, name: held.to, unnamed: held.toUnnamed, claimed: held.toClaimed },
    text: held.text,
  };
}

function readVisibleSnake([number, { body, facing, struckOn }]: [number, VisibleSnakeState]): VisibleSnake {
  return {
    number,
    body: readCells(body),
    facing: DIRECTIONS[facing] ?? "down",
    struckOn: struckOn === NEVER_STRUCK ? null : struckOn,
  };
}
