import type { MatchMakerDriver, Presence } from "@colyseus/core";

/** Describes how this process shares matchmaking with others. */
export interface Sharing {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  /** This is called when matchmaking has started. */
  start(): Promise<void>;
  isReady(): boolean;
  /** Runs the task while no process runs another under this name. It may reject with a `Refusal`. */
  exclusively<Value>(name: string, task: () => Promise<Value>): Promise<Value>;
  close(): Promise<void>;
}
