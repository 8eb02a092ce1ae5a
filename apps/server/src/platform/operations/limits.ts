/** These limits apply to one process. Each is well above what real players need. */
export interface Limits {
  readonly maxRooms: number;
  readonly maxRoomsPerAddress: number;
  readonly maxCost: number;
  readonly maxConnections: number;
  readonly maxConnectionsPerAddress: number;
  readonly maxRequestsPerMinute: number;
  readonly maxMessagesPerSecond: number;
  readonly maxSpectators: number;
  readonly maxBots: number;
  readonly maxBotsPerAddress: number;
  readonly maxIdleSeconds: number;
  readonly maxNamesPerAddress: number;
  readonly maxMegabytesPerAddress: number;
  readonly maxGuestMegabytes: number;
  readonly maxMapsPerAddress: number;
  readonly maxMapMegabytes: number;
  readonly maxCodeMegabytesPerAddress: number;
  readonly maxCodeMegabytes: number;
}

/**
 * The limits for one address fit a classroom of 40 players, each in their own game against three bots. They leave
 * space for 20 more games that wait for closed tabs.
 */
export const DEFAULT_LIMITS: Limits = {
  maxRooms: 1000,
  maxRoomsPerAddress: 60,
  maxCost: 500,
  maxConnections: 5000,
  maxConnectionsPerAddress: 150,
  maxRequestsPerMinute: 2000,
  maxMessagesPerSecond: 100,
  maxSpectators: 50,
  maxBots: 300,
  maxBotsPerAddress: 180,
  maxIdleSeconds: 600,
  maxNamesPerAddress: 300,
  maxMegabytesPerAddress: 50,
  maxGuestMegabytes: 250,
  maxMapsPerAddress: 2000,
  maxMapMegabytes: 200,
  maxCodeMegabytesPerAddress: 100,
  maxCodeMegabytes: 1000,
};

export const MEGABYTE = 1024 * 1024;
/** Matchmaking keeps a promised seat for this long, until the client's socket opens. */
export const RESERVATION_SECONDS = 8;
export const MAX_BODY_BYTES = 4096;
export const MAX_MESSAGE_BYTES = 2048;
