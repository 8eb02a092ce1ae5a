import { worldBot } from "@zmeika/brains";
import { plainText, type WorldSession } from "@zmeika/client";
import type { BotOptions } from "../match/play-games.ts";
import { runUntilEnd } from "../run-until-end.ts";
import { steerInWorld } from "./world-pilot.ts";

/** A world has no end, so the worldBot plays until the signal comes or the connection ends. */
export async function playWorld(
  session: WorldSession,
  { server, print, signal }: Pick<BotOptions, "server" | "print" | "signal">,
): Promise<void> {
  try {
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
