import { Mutex } from "async-mutex";
import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from "@colyseus/core";

/** How this process shares matchmaking with others. */
export interface Sharing {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  /** Called once matchmaking is up. */
  start(): Promise<void>;
  isReady(): boolean;
  /** Runs the task while no process runs another under this name. It may reject with a `Refusal`. */
  exclusively<Value>(name: string, task: () => Promise<Value>): Promise<Value>;
  close(): Promise<void>;
}

/** For a process that shares with no other. */
export function alone(): Sharing {
  const presence = new LocalPresence();
  const mutex = new Mutex();
  return {
    presence,
    driver: new LocalDriver(),
    start: () => Promise.resolve(),
    isReady: () => true,
    exclusively: (_name, task) => mutex.runExclusive(task),
    close() {
      presence.shutdown();
      return Promise.resolve();
    },
  };
}
