import { setTimeout as sleep } from "node:timers/promises";
import { Encoder } from "@colyseus/schema";
import { GameServer } from "@zmeika/client";
import { MatchState, writeState } from "@zmeika/protocol";
import {
  createMatch,
  type Direction,
  type Match,
  queueTurn,
  snakeIn,
  STANDARD_OFFER,
  step,
} from "@zmeika/rules";
import { startProxy } from "@zmeika/testkit";
import { moveOf, onLoop, stagedGame } from "@zmeika/testkit/staging";
import { OPEN_FIELD, when } from "./driving.ts";

const CLOCKWISE = { up: "right", right: "down", down: "left", left: "up" } as const;
const TICKS_A_LEG = 4;

/** Measures the bytes per second that one of four players receives from a real server, including WebSocket framing. */
export async function liveBytes(origin: string, seconds: number): Promise<number> {
  const proxy = await startProxy(origin, { roundTripMs: 0, jitterMs: 0 });
  const first = await new GameServer(proxy.origin).create("match", { ...OPEN_FIELD, players: 4 });
  const players = [first];
  while (players.length < 4) players.push(await new GameServer(origin).join("match", first.id));
  for (const [index, player] of players.entries()) {
    // A snake must first travel one side of its square, or the square would hit the wall.
    let turnedOn = TICKS_A_LEG;
    player.on("change", ({ match }) => {
      const snake = snakeIn(match, player.seat);
      if (!snake || match.tick <= turnedOn || match.tick % TICKS_A_LEG !== index) return;
      turnedOn = match.tick;
      player.turn(CLOCKWISE[snake.heading]);
    });
  }
  await when(first, () => first.game.match.tick > 2 * TICKS_A_LEG);
  const before = proxy.bytesToClients();
  await sleep(seconds * 1000);
  const framed = (proxy.bytesToClients() - before) / seconds;
  if (first.game.match.snakes.some(({ crashes }) => crashes > 0)) throw new Error("A snake crashed");
  await Promise.all(players.map((player) => player.leave()));
  await proxy.close();
  return framed;
}

/** This loop is a staircase of 224 cells that turns on every fourth cell. */
const LOOP: Direction[] = (
  [
    ["right", "down"],
    ["left", "down"],
    ["left", "up"],
    ["right", "up"],
  ] as const
).flatMap((stair) => Array.from({ length: 7 * 2 * TICKS_A_LEG }, (_, i) => stair[(i >> 2) % 2] ?? "up"));

/**
 * Measures the bytes per second of the patches alone. It uses the server's encoder directly, because no live snake
 * grows to 200 cells during a benchmark. Each snake follows the loop on its own field.
 */
export function patchBytes(length: number, seconds: number): number {
  const encoder = new Encoder(new MatchState());
  const start = { ...createMatch({ ...STANDARD_OFFER.defaults, ...OPEN_FIELD, players: 4 }), apple: null };
  const solos: Match[] = start.snakes.map((snake) => {
    return { ...start, snakes: [onLoop(snake, LOOP, { x: 40, y: 20 }, snake.seat, length)] };
  });
  const serials = solos.map(() => 0);
  const send = (tick: number): number => {
    const snakes = solos.flatMap((solo) => solo.snakes);
    const settled = snakes.map(({ seat, turns }) => (serials[seat] ?? 0) - turns.length);
    writeState(encoder.state, stagedGame({ ...start, tick, snakes }, settled));
    const protocolByte = 1;
    const bytes = encoder.hasChanges ? protocolByte + encoder.encode().length : 0;
    encoder.discardChanges();
    return bytes;
  };

  send(0);
  let bytes = 0;
  for (let tick = 0; tick < seconds * OPEN_FIELD.speed; tick++) {
    for (const [seat, solo] of solos.entries()) {
      solos[seat] = queueTurn(solo, seat, { direction: moveOf(LOOP, tick + seat) });
      if (solos[seat] !== solo) serials[seat] = (serials[seat] ?? 0) + 1;
      bytes += send(tick);
    }
    for (const [seat, solo] of solos.entries()) solos[seat] = step(solo).match;
    bytes += send(tick + 1);
  }
  if (solos.some(({ snakes }) => snakes[0]?.body.length !== length)) throw new Error("A snake crashed");
  return bytes / seconds;
}
