import { LocalDriver, LocalPresence, type MatchMakerDriver, type Presence } from "@colyseus/core";

/** How this process shares matchmaking with others. */
export interface Sharing {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  /** Called once matchmaking is up. */
  start(): Promise<void>;
  isReady(): boolean;
  close(): Promise<void>;
}

/** For a process that shares with no other. */
export function alone(): Sharing {
  const presence = new LocalPresence();
  return {
    presence,
    driver: new LocalDriver(),
    start: () => Promise.resolve(),
    isReady: () => true,
    close() {
      presence.shutdown();
      return Promise.resolve();
    },
  };
}
