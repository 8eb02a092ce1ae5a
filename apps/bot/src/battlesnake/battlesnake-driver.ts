import { randomUUID } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import type { SnakeView, View } from "@zmeika/brains";
import { isDirection } from "@zmeika/rules";
import { type Driver, NONSENSE } from "../drivers/driver.ts";
import { call } from "./call.ts";
import { requestOf } from "./request.ts";

/** The least time given to `/start` and `/end`, whose replies do not matter. */
const NOTICE_MS = 1000;

export function battlesnakeDriver(url: string, health: number): Driver {
  let game = { gameId: "", timeoutMs: 0, latencyMs: 0 };
  let own: SnakeView | undefined;

  const post = (path: string, view: View, limitMs: number): ReturnType<typeof call> => {
    own = view.snakes.find(({ id, body }) => id === view.you && body.length > 0) ?? own;
    if (!own) return Promise.resolve({ fault: "it has no snake" });
    const timeoutMs = Math.min(game.timeoutMs, limitMs);
    return call(url, path, limitMs, requestOf(view, { ...game, timeoutMs, health, own }));
  };

  return {
    async start(view, { timeoutMs }) {
      game = { gameId: randomUUID(), timeoutMs, latencyMs: 0 };
      await post("start", view, Math.max(timeoutMs, NOTICE_MS));
    },
    async move(view, limitMs) {
      // Built-in rivals think on this thread. They go first, so that their time is not charged to the server.
      await setImmediate();
      const began = performance.now();
      const reply = await post("move", view, limitMs);
      const ms = performance.now() - began;
      game.latencyMs = Math.min(ms, game.timeoutMs);
      if ("fault" in reply) return reply;
      const direction = moveIn(reply.text);
      return isDirection(direction) ? { direction, ms } : NONSENSE;
    },
    async end(view) {
      await post("end", view, Math.max(game.timeoutMs, NOTICE_MS));
    },
  };
}

function moveIn(text: string): unknown {
  try {
    return (JSON.parse(text) as { move?: unknown } | null)?.move;
  } catch {
    return undefined;
  }
}
