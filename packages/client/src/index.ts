export type {
  Act,
  ActKind,
  ActReply,
  ActRequest,
  Appearance,
  Block,
  EntryOptions,
  Features,
  GameInfo,
  HeadShape,
  InviteInfo,
  LadderPage,
  LadderQuery,
  BotCode,
  BotLanguage,
  ListedTournament,
  Correction,
  Look,
  MapText,
  MatchPage,
  Me,
  Named,
  OnlinePlayer,
  Overview,
  OwnMap,
  Pattern,
  PlaceName,
  PlayerName,
  PostedMap,
  Profile,
  RatedPlayer,
  RefusalData,
  RefusalParams,
  RefusalReason,
  Report,
  RoomListing,
  StoredMatch,
  StoredStanding,
  Tournament,
  TournamentGame,
  TournamentRequest,
  TournamentTerms,
  Why,
} from "@zmeika/protocol";
export {
  ACTS,
  CAUSES,
  GAME_KEPT_SECONDS,
  HEADS,
  isKey,
  isNameAct,
  isSanction,
  isMapId,
  MAX_MAP_BYTES,
  MAX_MAP_NAME_LENGTH,
  KEY_RULE,
  LADDER_KINDS,
  LADDER_PERIODS,
  lookOf,
  BOT_LANGUAGES,
  MAX_CHAT_LENGTH,
  MAX_CODE_BYTES,
  MAX_CONTEST_BYTES,
  MAX_NAME_LENGTH,
  MAX_REASON_LENGTH,
  entryCodeOf,
  MAX_TOURNAMENT_NAME_LENGTH,
  MOST_SCORE,
  MOST_GAMES_A_PAIRING,
  MOST_LISTED,
  nameIn,
  newKey,
  PATTERNS,
  PLACES,
  plainText,
  Refusal,
  refusalFor,
  LATE_START_SECONDS,
  TOURNAMENT_ADMITS,
  TOURNAMENT_BREAK_SECONDS,
  TOURNAMENT_FORMATS,
  TOURNAMENT_KEEP_SECONDS,
  TOURNAMENT_PAUSE_MINUTES,
  idInEntryCode,
} from "@zmeika/protocol";
export {
  CLASS_POLL_MS,
  type ClassChange,
  type ClassContest,
  type ClassEntry,
  type ClassView,
  type ContestGame,
  type HandIn,
  type ListedClass,
  MAX_CLASS_NAME_LENGTH,
  MOST_CONTEST_GAMES,
  type Pupil,
  RETURN_CODE_MINUTES,
} from "@zmeika/protocol";
export {
  ACHIEVEMENT_IDS,
  type AchievementId,
  ACHIEVEMENTS,
  ANY_PLAYER,
  type Best,
  type ClassicRecord,
  type Earned,
  FAIR_MATCH,
  type GameKind,
  kindKey,
  type PlayerRecords,
  type RecordTable,
} from "@zmeika/protocol";
export { bestIn, ownKindIn, recordsFrom } from "./match/records.ts";
export {
  type Daily,
  DAILY_MAP,
  dailyIn,
  type DailyLabel,
  type DailyRow,
  type GhostRun,
  type PastDay,
} from "@zmeika/protocol";
export type { BotKey } from "./api/account-api.ts";
export type { MapChoice } from "./api/server-api.ts";
export { AddressError, invitedRoom, keyInLink, keyLink, serverOrigin } from "./connection/address.ts";
export { Unreachable } from "./connection/errors.ts";
export type { Outage } from "./connection/keep-trying.ts";
export type { BotOffer } from "./connection/ladder-queue.ts";
export type { LobbyView } from "./connection/lobby.ts";
export type { Pause } from "./connection/paused-play.ts";
export type { CommonSession, Connection } from "./connection/room-session.ts";
export { GameServer } from "./game-server.ts";
export * from "./match/index.ts";
export type { AnySession, ListedGame, Listings, ModeName, Options, Sessions } from "./modes.ts";
export type {
  Advice,
  Cue,
  Frame,
  HunterFrame,
  Mark,
  MarkColour,
  PodiumStep,
  Point,
  SightFrame,
  SnakeFrame,
  TickTime,
} from "./prediction/frame.ts";
export { pause } from "./connection/keep-trying.ts";
export * from "./text.ts";
export { knockoutByes, ownRankIn, prospectOf, roomsByWorth } from "./tournament/prospects.ts";
export { type Absence, type FollowedTournament, isStillIn } from "./tournament/followed-tournament.ts";
export { newsValuesOf, type NewsValues, type OwnNews, ownNewsOf } from "./tournament/own-news.ts";
export { hasExtraGames, isAtRest } from "./tournament/progress.ts";
export * from "./world/index.ts";
export { ProbeSchedule } from "./connection/probe-schedule.ts";
export {
  MAX_BOT_NAME_LENGTH,
  MOST_BOT_VERSIONS,
  MOST_SAVED_BOTS,
  type NamedBot,
  SAVE_INTERVAL_MS,
  type SavedBot,
} from "@zmeika/protocol";
