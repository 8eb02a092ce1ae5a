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
