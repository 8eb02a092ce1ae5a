import type { GameMap, Sight, WorldSnake } from "@zmeika/rules";
import type { Continuity } from "../common/rooms.ts";
import type { Look, PlaceName } from "../common/appearance.ts";
import type { Named } from "../common/names.ts";
import type { PlayerName } from "../common/player.ts";
import type { RoomListing } from "../lobby/messages.ts";

/** A WorldPlayer is what everybody in a world knows about a player. It holds no position. */
export interface WorldPlayer extends PlayerName {
  readonly number: number;
  readonly occupant: string;
  /** This is true for one of the server's bots, and for a client that says it is a bot. */
  readonly bot: boolean;
  readonly serverBot: boolean;
  readonly level: number;
  readonly deaths: number;
  readonly away: boolean;
  readonly look: Look;
}

export type WorldMessageKind = "chat" | "whisper" | "joined" | "left" | "killed";

export interface WorldMessage {
  /** The id rises with each message. */
  readonly id: number;
  readonly kind: WorldMessageKind;
  /** This is the writer, the player who joined or left, or the killer. */
  readonly from: PlayerName;
  /** This is the receiver of a whisper, or the victim. */
  readonly to: PlayerName | null;
  readonly text: string;
}

export function isWorldNotice({ kind }: WorldMessage): boolean {
  return kind !== "chat" && kind !== "whisper";
}

/** A PrivateView holds what only one player may know. */
export interface PrivateView extends Sight {
  readonly own: WorldSnake;
  /** The server has made or dropped all of this player's moves up to this serial number. */
  readonly settledMove: number;
  /** The last few messages, oldest first. */
  readonly messages: readonly WorldMessage[];
}

export interface WorldCommons extends Named, Continuity {
  readonly map: GameMap;
  readonly place: PlaceName;
  readonly tick: number;
  /** This is the time of tick 1, in milliseconds on the server's clock. */
  readonly startsAt: number;
  /** The session id of the person who has been here longest. */
  readonly host: string;
  /** The most server bots in this world. */
  readonly mostBots: number;
  readonly players: readonly WorldPlayer[];
}

/** A WorldSnapshot is a world as one player sees it. */
export interface WorldSnapshot extends WorldCommons {
  /** This is null after the player has been away too long. */
  readonly you: PrivateView | null;
}

export interface WorldListing extends RoomListing {
  /** This is the world's name. */
  readonly world: string;
  /** This is true if the server chose the world's name. */
  readonly unnamed: boolean;
}
