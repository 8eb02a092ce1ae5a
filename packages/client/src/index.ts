export type {
  ChatLine,
  Game,
  JoinOptions,
  Phase,
  Player,
  RefusalReason,
  Result,
  Standing,
} from "@zmeika/protocol";
export { MAX_CHAT_LENGTH, MAX_NAME_LENGTH, plainText, Refusal } from "@zmeika/protocol";
export { AddressError, serverOrigin } from "./address.ts";
export { Unreachable } from "./errors.ts";
export type { Cue, Frame, Point, SnakeFrame } from "./frame.ts";
export { GameServer } from "./game-server.ts";
export type { ListedGame, LobbyView } from "./lobby.ts";
export type { MatchTime } from "./outlook.ts";
export type { Connection, Session, SessionEvents } from "./session.ts";
export { Timeline } from "./timeline.ts";
