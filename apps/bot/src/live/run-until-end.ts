import type { CommonSession, Connection } from "@zmeika/client";

export class Disconnected extends Error {
  override readonly name = "Disconnected";
  /** The bot must not reconnect, because an operator removed it or the same player has joined from elsewhere. */
  readonly isFinal: boolean;

  constructor(connection: Connection, why?: string) {
    super(why ?? ENDINGS[connection]);
    this.isFinal = connection === "removed" || connection === "replaced";
  }
}

const ENDINGS: Partial<Record<Connection, string>> = {
  lost: "The connection was lost, and the seat with it.",
  gone: "The game ended while the connection was down. The server may have been restarted.",
  removed: "The server's operator removed this player from the game.",
  shutdown: "The server shut down.",
  fault: "The server closed the game after a fault.",
  replaced: "The seat was taken over by another connection.",
  idle: "The game waited too long, and the server closed it.",
  flood: "The server sent the bot off for too many messages.",
  closed: "The server's operator closed the game.",
  left: "The bot has left the game.",
};

/**
 * Stays in a game until `play` finishes it, or resolves with null at the stop signal. `play` returns its clean-up
 * function. The promise rejects if the connection ends or the server refuses something.
 */
export async function runUntilEnd<Value>(
  session: CommonSession,
  signal: AbortSignal,
  play: (finish: (value: Value) => void) => () => void,
): Promise<Value | null> {
  const teardowns: (() => void)[] = [];
  try {
    return await new Promise<Value | null>((resolve, reject) => {
      const abort = (): void => resolve(null);
      const checkConnection = (connection: Connection): void => {
        if (ENDINGS[connection]) reject(new Disconnected(connection, session.parting?.message));
      };
      if (signal.aborted) abort();
      // The connection may have ended between two games, while nothing was listening.
      checkConnection(session.connection);
      signal.addEventListener("abort", abort);
      teardowns.push(
        () => signal.removeEventListener("abort", abort),
        session.on("refused", reject),
        session.on("connection", checkConnection),
        play(resolve),
      );
    });
  } finally {
    for (const teardown of teardowns) teardown();
  }
}
