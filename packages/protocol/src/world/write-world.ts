import { type Direction, DIRECTIONS, type VisibleSnake } from "@zmeika/rules";
import { packCell } from "../common/cell-code.ts";
import { lookFields } from "../common/player-fields.ts";
import { playerNameOf } from "../common/player.ts";
import { syncMap } from "../common/sync-map.ts";
import { spellCells } from "./cell-text.ts";
import {
  MessageState,
  NEVER_STRUCK,
  PrivateState,
  VisibleSnakeState,
  WorldPlayerState,
  type WorldState,
} from "./schema.ts";
import type { PrivateView, WorldCommons, WorldMessage } from "./snapshot.ts";

/** The keys of `privates` are session ids. */
export function writeWorld(
  state: WorldState,
  commons: WorldCommons,
  privates: ReadonlyMap<string, PrivateView>,
): void {
  const { name, unnamed, map, place, tick, startsAt, host, mostBots, saved, paused, players } = commons;
  state.assign({ name, unnamed, place, tick, startsAt, host, mostBots, saved, paused });
  state.assign({ mapName: map.name, mapText: map.text });
  syncMap(
    state.players,
    players,
    ({ number }) => number,
    ({ occupant, bot, serverBot, level, deaths, away, look, ...player }, entry = new WorldPlayerState()) =>
      entry.assign({
        ...playerNameOf(player),
        ...lookFields(look),
        occupant,
        bot,
        serverBot,
        level,
        deaths,
        away,
      }),
  );
  syncMap(
    state.privates,
    [...privates],
    ([id]) => id,
    ([, view], entry) => writePrivate(view, entry),
  );
}

/** `onlookers` are session ids. */
export function writeFacing(
  state: WorldState,
  number: number,
  facing: Direction,
  onlookers: readonly string[],
): void {
  for (const id of onlookers) {
    const glimpse = state.privates.get(id)?.glimpses.get(String(number));
    if (glimpse) glimpse.facing = DIRECTIONS.indexOf(facing);
  }
}

function writePrivate(
  { own, settledMove, glimpses, remains, messages }: PrivateView,
  entry = new PrivateState(),
): PrivateState {
  writeVisibleSnake(own, entry.own);
  entry.assign({ eye: packCell(own.eye), deadFor: own.deadFor, pausedFor: own.pausedFor, settledMove });
  syncMap(entry.glimpses, glimpses, ({ number }) => number, writeVisibleSnake);
  syncMap(
    entry.remains,
    remains,
    ({ cell }) => packCell(cell),
    ({ fadeOn }) => fadeOn,
  );
  syncMap(
    entry.messages,
    messages,
    ({ id }) => id,
    (message, held) => held ?? messageState(message),
  );
  return entry;
}

function messageState({ kind, from, to, text }: WorldMessage): MessageState {
  const state = new MessageState().assign({
    kind,
    text,
    from: from.name,
    fromPlayer: from.player,
    fromUnnamed: from.unnamed,
    fromClaimed: from.claimed,
  });
  return to
    ? state.assign({ to: to.name, toPlayer: to.player, toUnnamed: to.unnamed, toClaimed: to.claimed })
    : state;
}

function writeVisibleSnake(
  { body, facing, struckOn }: VisibleSnake,
  entry = new VisibleSnakeState(),
): VisibleSnakeState {
  return entry.assign({
    body: spellCells(body),
    facing: DIRECTIONS.indexOf(facing),
    struckOn: struckOn ?? NEVER_STRUCK,
  });
}
