export type {
  EntryOptions,
  GameInfo,
  InviteInfo,
  Named,
  PlayerName,
  RefusalReason,
  RoomListing,
} from "@zmeika/protocol";
export {
  isKey,
  KEY_RULE,
  MAX_CHAT_LENGTH,
  MAX_NAME_LENGTH,
  MOST_LISTED,
  nameIn,
  newKey,
  plainText,
  BUDGET_REFUSALS,
  Refusal,
} from "@zmeika/protocol";
export { clockText } from "./clock-text.ts";
export { AddressError, invitedRoom, serverOrigin } from "./connection/address.ts";
export { Unreachable } from "./connection/errors.ts";
export type { LobbyView } from "./connection/lobby.ts";
export type { CommonSession, Connection } from "./connection/room-session.ts";
export { GameServer } from "./game-server.ts";
export * from "./match/index.ts";
export type { AnySession, ListedGame, Listings, ModeName, Options, Sessions } from "./modes.ts";
export type { Cue, Frame, HunterFrame, Point, SightFrame, SnakeFrame, TickTime } from "./prediction/frame.ts";
export * from "./world/index.ts";
export { ProbeSchedule } from "./connection/probe-schedule.ts";
