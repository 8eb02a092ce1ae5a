// These values stand apart from the shapes of messages, so that the page does not load zod for them.

export const MATCH_ROOM = "match";
export const WORLD_ROOM = "world";

/** Zmeika uses these WebSocket close codes in addition to those of Colyseus. */
export const CLOSE_CODES = {
  roomFault: 4100,
  badFrame: 4101,
  idle: 4102,
  flood: 4103,
  removed: 4104,
} as const;

/** A saved game waits this long for a server to restore it. */
export const GAME_KEPT_SECONDS = 300;

/** A restored game waits this long for its players, and then counts down without them. */
export const RETURN_WAIT_SECONDS = 20;

/** Every game's state has these fields. */
export interface Continuity {
  /** The server saves the game, so the game survives a restart of the server. */
  readonly saved: boolean;
  /**
   * Play has been interrupted, and goes on with the next tick at the time that `startsAt` gives. That time comes
   * sooner once all the players are back.
   */
  readonly paused: boolean;
}
