import { setTimeout as sleep } from "node:timers/promises";
import { type Brain, BRAINS, viewOf } from "@zmeika/brains";
import type { GameServer, MatchSession } from "@zmeika/client";
import { until } from "@zmeika/testkit";
import type { Camera } from "../camera.ts";
import { FPS } from "../footage.ts";
import { Studio } from "../studio.ts";

const BOTS = {
  Kaa: BRAINS.normal,
  Sidewinder: BRAINS.normal,
  Taipan: BRAINS.steady,
  Krait: BRAINS.steady,
  Adder: BRAINS.easy,
  Garter: BRAINS.easy,
};
const [SECONDS, SPEED, ROUNDS] = [10, 8, 15];

interface Contender {
  readonly client: GameServer;
  readonly brain: (...parts: Parameters<typeof BRAINS.normal>) => Awaited<ReturnType<Brain>>;
}

/** Plays these pairs' rated matches at the same time. */
async function playRound(studio: Studio, pairs: readonly (readonly Contender[])[]): Promise<void> {
  const seated: { session: MatchSession; brain: Contender["brain"] }[] = [];
  for (const pair of pairs) {
    let id: string | undefined;
    for (const { client, brain } of pair) {
      const session = await (id === undefined ? client.create("match") : client.join("match", id));
      id = session.id;
      seated.push({ session, brain });
    }
  }
  await until(() => seated.every(({ session }) => session.game.phase === "countdown"));
  while (seated.some(({ session }) => !session.result)) {
    studio.advanceServer(1000 / SPEED);
    await sleep(3);
    for (const { session, brain } of seated) {
      const { match, phase } = session.game;
      const seat = session.seat ?? 0;
      if (phase === "running" && match.snakes[seat]?.body.length)
        session.turn(brain(viewOf(match, seat)), match.tick + 1);
    }
    await sleep(3);
  }
  await Promise.all(seated.map(({ session }) => session.leave()));
}

/** Films the ladder after six bots have played real rated matches. */
export function ladder(camera: Camera): Promise<void> {
  return Studio.use(camera, { width: 12, height: 12, speed: SPEED, duration: SECONDS }, async (studio) => {
    const ring: Contender[] = [];
    for (const [name, brain] of Object.entries(BOTS))
      ring.push({ client: await studio.namedClient(name, true), brain });
    for (let round = 0; round < ROUNDS; round++) {
      await playRound(
        studio,
        ring.slice(0, ring.length / 2).map((one, index) => [one, ring.at(-1 - index) ?? one]),
      );
      ring.splice(1, 0, ...ring.splice(-1));
    }
    await studio.open("#/ladder/bots/all");
    await studio.page.getByText("Kaa").waitFor();
    await studio.warmUp();
    await studio.caption("One ladder rates people and bots");
    await camera.shoot(3.5 * FPS);
  });
}
