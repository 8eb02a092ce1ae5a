import { once } from "node:events";
import { Client } from "@colyseus/sdk";
import { GameServer } from "@zmeika/client";
import { facing } from "@zmeika/rules";
import { WebSocket } from "ws";
import { firstSnake, inwardTurn, OPEN_FIELD, randomPause, when, whenRunning } from "./driving.ts";

/**
 * A pair is two clients of one server. `turn` resolves with the milliseconds from A sending a turn until B receives
 * it.
 */
export interface Pair {
  turn(): Promise<number>;
  close(): Promise<unknown>;
}

export async function zmeikaPair(origin: string): Promise<Pair> {
  const server = new GameServer(origin);
  const a = await server.create("match", { ...OPEN_FIELD, players: 1 });
  const b = await server.join("match", a.id, { watch: true });
  await whenRunning(b);
  return {
    async turn() {
      const direction = inwardTurn(firstSnake(b));
      const known = when(
        b,
        () => facing(firstSnake(b), b.game.match.tick) === direction && performance.now(),
      );
      const made = when(b, () => firstSnake(b).heading === direction);
      const sent = performance.now();
      a.turn(direction);
      await made;
      return (await known) - sent;
    },
    close: () => Promise.all([a.leave(), b.leave()]),
  };
}

export async function relayPair(origin: string): Promise<Pair> {
  const room = `${origin}/${crypto.randomUUID()}`;
  const [a, b] = [new WebSocket(room), new WebSocket(room)];
  await Promise.all([once(a, "open"), once(b, "open")]);
  return {
    async turn() {
      const known = new Promise<number>((resolve) => b.once("message", () => resolve(performance.now())));
      const sent = performance.now();
      a.send("down");
      return (await known) - sent;
    },
    close() {
      a.close();
      b.close();
      return Promise.all([once(a, "close"), once(b, "close")]);
    },
  };
}

export async function tutorialPair(origin: string): Promise<Pair> {
  const client = new Client(origin);
  const a = await client.create("tutorial");
  const b = await client.joinById(a.roomId);
  let direction = "right";
  let onKnown: (at: number) => void = () => undefined;
  b.onStateChange((state: { direction: string }) => {
    if (state.direction === direction) onKnown(performance.now());
  });
  return {
    async turn() {
      direction = direction === "right" ? "down" : "right";
      const known = new Promise<number>((resolve) => (onKnown = resolve));
      const sent = performance.now();
      a.send("turn", { direction });
      return (await known) - sent;
    },
    close: () => Promise.all([a.leave(), b.leave()]),
  };
}

/** Turns at random moments until the time is up. */
export async function measureTurns(pair: Pair, seconds: number): Promise<number[]> {
  const samples: number[] = [];
  for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
    await randomPause();
    samples.push(await pair.turn());
  }
  await pair.close();
  return samples;
}
