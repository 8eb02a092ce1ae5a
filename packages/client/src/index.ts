export type {
  ChatLine,
  Game,
  JoinOptions,
  Phase,
  Player,
  RefusalReason,
  Result,
  Standing,
  WorldMessage,
  WorldOptions,
  WorldPlayer,
} from "@zmeika/protocol";
export { MAX_CHAT_LENGTH, MAX_NAME_LENGTH, plainText, Refusal } from "@zmeika/protocol";
export { AddressError, serverOrigin } from "./address.ts";
export { Unreachable } from "./errors.ts";
export type { Cue, Frame, HunterFrame, Point, SnakeFrame, WorldFrame } from "./frame.ts";
export { type AnySession, GameServer } from "./game-server.ts";
export type { ListedGame, ListedWorld, LobbyView } from "./lobby.ts";
export type { MatchTime } from "./outlook.ts";
export type { Connection } from "./room-session.ts";
export type { Session, SessionEvents } from "./session.ts";
export { Timeline } from "./timeline.ts";
export type { Presence } from "./world/world-outlook.ts";
export type { WorldEvents, WorldSession } from "./world/world-session.ts";
export { Playback, PLAYBACK_SPEEDS } from "./playback.ts";
