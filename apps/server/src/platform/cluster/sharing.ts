import type { Presence } from "@colyseus/core";
import type { Redis } from "ioredis";

/** Keeps what the processes have put into Redis true. */
export interface Upkeep {
  /** Writes all of this process's data again, because Redis may have lost some. */
  restore(): Promise<void>;
  /** Removes the data of a process that has died. */
  sweep(processId: string): Promise<void>;
}

/** Describes how this process works together with others. */
export interface Sharing {
  readonly presence: Presence;
  /** A process that runs alone has no Redis. */
  readonly redis?: Redis;
  /** Lists the ids of the processes that were alive a moment ago, including this one. */
  readonly processes: readonly string[];
  /** This is called when matchmaking has started. */
  start(upkeep: Upkeep): Promise<void>;
  /** This is false from a failure of Redis until this process's data has been restored. */
  isReady(): boolean;
  noteFailure(error: unknown): void;
  /** Rejects with a `Refusal` if Redis has lost data that the other processes may not have restored yet. */
  checkSettled(): Promise<void>;
  close(): Promise<void>;
}
