import { createNanoEvents } from "nanoevents";
import type { Logger } from "pino";
import type { Metrics } from "../operations/metrics.ts";
import type { Player } from "../players/player.ts";
import type { MatchRecord } from "./match-record.ts";

/** Holds what is known about a match before it starts. */
export interface PlannedMatch extends Pick<MatchRecord, "settings" | "map" | "private" | "address"> {
  readonly players: readonly Player[];
}

/** Every match of this process reports its record here, once. */
export class Records {
  /** No match is rated until a feature puts its own rule here. */
  isRated: (match: PlannedMatch) => boolean = () => false;
  readonly #events = createNanoEvents<{ record: (record: MatchRecord) => void }>();
  readonly #log: Logger;

  constructor(log: Logger, metrics: Metrics) {
    this.#log = log;
    this.listen(({ reason }) => metrics.matchFinished(reason));
    // The replay is not logged, because a long one would make a line of megabytes.
    this.listen(({ id, replay, contest, ...rest }) => {
      const players = rest.players.map((player) => ({
        ...player,
        account: undefined,
        sharesAddressWith: undefined,
      }));
      const replayBytes = Buffer.byteLength(replay);
      log.info(
        {
          match: id,
          ...rest,
          ...contest,
          address: undefined,
          checkpoint: undefined,
          isForTable: undefined,
          players,
          replayBytes,
        },
        "Match finished",
      );
    });
  }

  /**
   * Returns a function that removes the listener. A listener that throws harms neither the room nor other
   * listeners.
   */
  listen(listener: (record: MatchRecord) => void): () => void {
    return this.#events.on("record", (record) => {
      try {
        listener(record);
      } catch (error) {
        this.#log.error({ err: error, match: record.id }, "A match's record could not be handled");
      }
    });
  }

  /** Resolves when that match ends in this process. */
  recordOf(matchId: string): Promise<MatchRecord> {
    return new Promise((resolve) => {
      const stopListening = this.listen((record) => {
        if (record.id !== matchId) return;
        stopListening();
        resolve(record);
      });
    });
  }

  report(record: MatchRecord): void {
    this.#events.emit("record", record);
  }
}
