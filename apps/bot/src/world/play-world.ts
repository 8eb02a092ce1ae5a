import { roamer } from "@zmeika/brains";
import { plainText, type WorldSession } from "@zmeika/client";
import { attend } from "../attend.ts";
import type { BotOptions } from "../play-games.ts";
import { steerInWorld } from "./world-pilot.ts";

/** A world has no end, so the roamer plays until the signal comes or the connection ends. */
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
    await attend(session, signal, () => steerInWorld(session, roamer));
    const { level, deaths } = session.game.you.own;
    print(`Left at level ${level}, after ${deaths} ${deaths === 1 ? "death" : "deaths"}.`);
  } finally {
    await session.leave();
  }
}
