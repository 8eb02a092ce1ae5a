export type {
  ChatLine,
  MatchSnapshot,
  MatchOptions,
  Phase,
  SeatedPlayer,
  RefusalReason,
  Result,
  Standing,
  WorldMessage,
  WorldOptions,
  WorldPlayer,
} from "@zmeika/protocol";
export { MAX_CHAT_LENGTH, MAX_NAME_LENGTH, plainText, Refusal } from "@zmeika/protocol";
export { AddressError, serverOrigin } from "./connection/address.ts";
export { Unreachable } from "./connection/errors.ts";
export type { Cue, Frame, HunterFrame, Point, SnakeFrame, WorldFrame } from "./prediction/frame.ts";
export { type AnySession, GameServer } from "./game-server.ts";
export type { ListedGame, ListedWorld, LobbyView } from "./connection/lobby.ts";
export type { MatchTime } from "./match/prediction.ts";
export type { Connection } from "./connection/room-session.ts";
export type { MatchSession, MatchEvents } from "./match/match-session.ts";
export { Timeline } from "./match/timeline.ts";
export type { JoinedWorld } from "./world/world-prediction.ts";
export type { WorldEvents, WorldSession } from "./world/world-session.ts";
export { Playback, PLAYBACK_SPEEDS } from "./match/playback.ts";
export { clockText } from "./clock-text.ts";
