import { type ServerProcess, spawnMeasuredServer } from "@zmeika/testkit";

export const MAX_PLAYERS = 10_000;

/** All simulated players come from one address, so the limits that count them are raised. */
export const RAISED_LIMITS = Object.entries({
  "max-rooms": MAX_PLAYERS,
  "max-rooms-per-address": MAX_PLAYERS,
  "max-cost": MAX_PLAYERS,
  "max-connections": MAX_PLAYERS * 2,
  "max-connections-per-address": MAX_PLAYERS * 2,
  "max-requests-per-minute": MAX_PLAYERS * 10,
  "max-megabytes-per-address": MAX_PLAYERS,
  "log-level": "warn",
}).flatMap(([flag, value]) => [`--${flag}`, String(value)]);

export function startOwnServer(
  nodeFlags: readonly string[] = [],
  flags: readonly string[] = [],
): Promise<ServerProcess> {
  return spawnMeasuredServer([...RAISED_LIMITS, ...flags], nodeFlags);
}
