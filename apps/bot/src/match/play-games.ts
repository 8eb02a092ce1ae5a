import type { GameServer, MatchSession } from "@zmeika/client";
import type { Driver } from "../drivers/driver.ts";
import { runUntilEnd } from "../run-until-end.ts";
import { describeResult } from "./describe-result.ts";
import { faultReporter } from "./fault-reporter.ts";
import { steer } from "./pilot.ts";

export interface BotOptions {
  readonly server: GameServer;
  /** Play every game in this seat, through rematches. Without it, each game is any open one. */
  readonly seated?: MatchSession | undefined;
  readonly name: string;
  readonly driver: Driver;
  readonly games: number;
  readonly print: (line: string) => void;
  readonly warn: (line: string) => void;
  /** Makes the bot leave its game and return. */
  readonly signal: AbortSignal;
}

export async function playGames(options: BotOptions): Promise<void> {
  const { server, seated, name, games, print, signal } = options;
  let session = seated;
  try {
    for (let game = 1; game <= games && !signal.aborted; game++) {
      if (seated && game > 1) seated.rematch();
      else if (!seated) await session?.leave();
      session = seated ?? (await server.quickMatch({ name }));
      if (!seated || game === 1) print(`Joined game ${session.id} at ${server.origin}`);
      const summary = await playOne(session, options);
      if (summary !== null) print(`Game ${game} of ${games}: ${summary}`);
    }
  } finally {
    await session?.leave();
  }
}

/** Returns the line that sums the game up, or null if the signal came first. */
async function playOne(session: MatchSession, { driver, warn, signal }: BotOptions): Promise<string | null> {
  const pilot = steer(session, driver, faultReporter(warn));
  try {
    return await runUntilEnd<string>(session, signal, (finish) =>
      session.on("result", (result) => {
        const { tick } = session.game.match;
        finish(`${describeResult(result)}. ${pilot.movesInTime(tick)} of ${tick} moves in time`);
      }),
    );
  } finally {
    await pilot.stop();
  }
}
