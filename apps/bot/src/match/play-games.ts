import type { MatchSession } from "@zmeika/client";
import { createDriver } from "../drivers/create-driver.ts";
import type { Driver } from "../drivers/driver.ts";
import type { BotMode, BotOptions } from "../mode.ts";
import { runUntilEnd } from "../run-until-end.ts";
import { describeResult } from "./describe-result.ts";
import { faultReporter } from "./fault-reporter.ts";
import { steer } from "./pilot.ts";

interface MatchPlan extends BotOptions {
  /** Play every game in this seat, through rematches. Without it, each game is any open one. */
  readonly seated?: MatchSession;
  readonly driver: Driver;
}

export const playInRoom: BotMode<"match"> = (seated, brain, options) =>
  playGames({ ...options, seated, driver: createDriver(brain) });

export async function playGames(options: MatchPlan): Promise<void> {
  const { server, seated, name, games, print, signal } = options;
  let session = seated;
  try {
    for (let game = 1; game <= games && !signal.aborted; game++) {
      if (seated && game > 1) seated.rematch();
      else if (!seated) await session?.leave();
      session = seated ?? (await server.joinOrCreate("match", { name }));
      if (!seated || game === 1) print(`Joined game ${session.id} at ${server.origin}`);
      const summary = await playOne(session, options);
      if (summary !== null) print(`Game ${game} of ${games}: ${summary}`);
      if (session.game.arranged && game < games) {
        print("An arranged match has no rematch, so that is all.");
        return;
      }
    }
  } finally {
    await session?.leave();
  }
}

/** Returns the line that sums the game up, or null if the signal came first. */
async function playOne(session: MatchSession, { driver, warn, signal }: MatchPlan): Promise<string | null> {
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
