import type { GameMap, Sight, WorldSnake } from "@zmeika/rules";
import type { Look, PlaceName } from "../common/appearance.ts";
import type { Named } from "../common/names.ts";
import type { PlayerName } from "../common/player.ts";
import type { RoomListing } from "../lobby/messages.ts";

/** What everybody in a world knows of a player. It holds no position. */
export interface WorldPlayer extends PlayerName {
  readonly number: number;
  readonly occupant: string;
  /** One of the server's own, or a client that says it is one. */
  readonly bot: boolean;
  readonly serverBot: boolean;
  readonly level: number;
  readonly deaths: number;
  readonly away: boolean;
  readonly look: Look;
}

export type WorldMessageKind = "chat" | "whisper" | "joined" | "left" | "killed";

export interface WorldMessage {
  /** Rises with each message. */
  readonly id: number;
  readonly kind: WorldMessageKind;
  /** The speaker, the one who joined or left, or the killer. */
  readonly from: PlayerName;
  /** Who is whispered to, or the victim. */
  readonly to: PlayerName | null;
  readonly text: string;
}

export function isWorldNotice({ kind }: WorldMessage): boolean {
  return kind !== "chat" && kind !== "whisper";
}

/** What one player alone is told. */
export interface PrivateView extends Sight {
  readonly own: WorldSnake;
  /** The serial up to which all of this player's moves have been made or dropped. */
  readonly settledMove: number;
  /** The last few, oldest first. */
  readonly messages: readonly WorldMessage[];
}

export interface WorldCommons extends Named {
  readonly map: GameMap;
  readonly place: PlaceName;
  readonly tick: number;
  /** When tick 1 fell, in milliseconds on the server's clock. */
  readonly startsAt: number;
  /** The session id of the person who has been here longest. */
  readonly host: string;
  /** Of the server's own, that it may have. */
  readonly mostBots: number;
  readonly players: readonly WorldPlayer[];
}

/** A world as one player has it. */
export interface WorldSnapshot extends WorldCommons {
  /** Null once the player has been away too long. */
  readonly you: PrivateView | null;
}

export interface WorldListing extends RoomListing {
  /** Its name. */
  readonly world: string;
  /** The server made that name up. */
  readonly unnamed: boolean;
}
