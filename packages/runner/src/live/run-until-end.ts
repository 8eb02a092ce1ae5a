import { type CommonSession, type Connection, endingText, type Refusal } from "@zmeika/client";

export class Disconnected extends Error {
  override readonly name = "Disconnected";
  /** The bot must not reconnect, because an operator removed it or the same player has joined from elsewhere. */
  readonly isFinal: boolean;
  readonly connection: Connection;
  readonly parting: Refusal | null;

  constructor({ connection, parting }: CommonSession, message: string) {
    super(message);
    this.connection = connection;
    this.parting = parting;
    this.isFinal = connection === "removed" || connection === "replaced";
  }
}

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
      const checkConnection = (): void => {
        const ending = endingText(session);
        if (ending) reject(new Disconnected(session, ending));
      };
      if (signal.aborted) abort();
      // The connection may have ended between two games, while nothing was listening.
      checkConnection();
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
