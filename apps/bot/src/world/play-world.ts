import { worldBot } from "@zmeika/brains";
import { plainText, type WorldSession } from "@zmeika/client";
import type { BrainSource } from "../drivers/create-driver.ts";
import { BrainError } from "../drivers/driver.ts";
import type { BotOptions } from "../mode.ts";
import { runUntilEnd } from "../run-until-end.ts";
import { steerInWorld } from "./world-pilot.ts";

/** A world has no end, so the bot plays until the signal comes or the connection ends. */
export async function playWorld(
  session: WorldSession,
  brain: BrainSource,
  { server, print, signal }: BotOptions,
): Promise<void> {
  try {
    if (brain.kind !== "level")
      throw new BrainError(
        "That is a world, and a module or a Battlesnake server plays only matches. Leave out --brain.",
      );
    const { name, you } = session.game;
    print(
      plainText(
        `Joined the world ${name} (${session.id}) at ${server.origin} as player ${you.own.number}. Ctrl-C leaves.`,
      ),
    );
    await runUntilEnd(session, signal, () => steerInWorld(session, worldBot));
    const { level, deaths } = session.game.you.own;
    print(`Left at level ${level}, after ${deaths} ${deaths === 1 ? "death" : "deaths"}.`);
  } finally {
    await session.leave();
  }
}
