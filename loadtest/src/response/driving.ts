import { setTimeout as sleep } from "node:timers/promises";
import type { MatchSession } from "@zmeika/client";
import { centreOf, type Direction, type Snake } from "@zmeika/rules";

/** The field is large, so that a snake that keeps turning towards the middle never meets a wall. */
export const OPEN_FIELD = { width: 100, height: 100, duration: 3600, speed: 8 } as const;

export function inwardTurn({ body: [head], heading }: Pick<Snake, "body" | "heading">): Direction {
  // The snake steers beside the centre, because the first apple is there and the snake should stay short.
  const { x, y } = centreOf(OPEN_FIELD);
  if (heading === "left" || heading === "right") return (head?.y ?? 0) < y - 25 ? "down" : "up";
  return (head?.x ?? 0) < x - 25 ? "right" : "left";
}

export function firstSnake({ game }: MatchSession): Snake {
  const [snake] = game.match.snakes;
  if (!snake) throw new Error("The game has no snake");
  return snake;
}

/** Lets the last turn play out, and ends at a uniformly random point of a tick. */
export function randomPause(): Promise<void> {
  return sleep(125 + Math.random() * 250);
}

/** Calls `read` during each change of the session, and resolves with its first truthy result. */
export function when<Value>(session: MatchSession, read: () => Value | false | undefined): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`The game never showed ${read.toString()}`)), 30_000);
    const stop = session.on("change", () => {
      const value = read();
      if (!value) return;
      stop();
      clearTimeout(timer);
      resolve(value);
    });
  });
}

export function whenRunning(session: MatchSession): Promise<boolean> {
  return when(session, () => session.game.match.tick > 1);
}
