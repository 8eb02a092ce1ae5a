import { type Connection, type GameServer, plainText, type Session } from "@zmeika/client";
import { describeResult } from "./describe-result.ts";
import type { Driver } from "./drivers/driver.ts";
import { steer } from "./pilot.ts";

export interface BotOptions {
  readonly server: GameServer;
  /** Play every game in this room, through rematches. Without it, each game is any open one. */
  readonly room?: string | undefined;
  readonly name: string;
  readonly driver: Driver;
  readonly games: number;
  readonly print: (line: string) => void;
  readonly warn: (line: string) => void;
  /** Makes the bot leave its game and return. */
  readonly signal: AbortSignal;
}

export class Disconnected extends Error {
  override readonly name = "Disconnected";
}

const ENDINGS: Partial<Record<Connection, string>> = {
  lost: "The connection was lost, and the seat with it.",
  shutdown: "The server shut down.",
  fault: "The server closed the game after a fault.",
  replaced: "The seat was taken over by another connection.",
  idle: "The game waited too long, and the server closed it.",
  flood: "The server sent the bot off for too many messages.",
  left: "The server closed the game.",
};

export async function playGames(options: BotOptions): Promise<void> {
  const { server, room, name, games, print, signal } = options;
  let session: Session | undefined;
  try {
    for (let game = 1; game <= games && !signal.aborted; game++) {
      if (session && room !== undefined) session.rematch();
      else {
        await session?.leave();
        session = await (room === undefined ? server.quickMatch({ name }) : server.join(room, { name }));
        print(`Joined game ${session.id} at ${server.origin}`);
      }
      const summary = await playOne(session, options);
      if (summary !== null) print(`Game ${game} of ${games}: ${summary}`);
    }
  } finally {
    await session?.leave();
  }
}

/** Returns the line that sums the game up, or null if the signal came first. */
async function playOne(session: Session, { driver, warn, signal }: BotOptions): Promise<string | null> {
  const reported = new Set<string>();
  const pilot = steer(session, driver, (problem) => {
    if (!reported.has(problem)) warn(plainText(`The brain went straight on: ${problem}`));
    reported.add(problem);
  });
  const teardowns: (() => void)[] = [];
  try {
    return await new Promise<string | null>((resolve, reject) => {
      const abort = (): void => resolve(null);
      const checkConnection = (connection: Connection): void => {
        if (ENDINGS[connection]) reject(new Disconnected(ENDINGS[connection]));
      };
      if (signal.aborted) abort();
      // It may have ended between two games, while nobody listened.
      checkConnection(session.connection);
      signal.addEventListener("abort", abort);
      teardowns.push(
        () => signal.removeEventListener("abort", abort),
        session.on("result", (result) => {
          const { tick } = session.game.match;
          resolve(`${describeResult(result)}. ${pilot.movesInTime(tick)} of ${tick} moves in time`);
        }),
        session.on("refused", reject),
        session.on("connection", checkConnection),
      );
    });
  } finally {
    for (const teardown of teardowns) teardown();
    await pilot.stop();
  }
}
