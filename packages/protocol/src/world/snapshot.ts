import type { GameMap, Sight, WorldSnake } from "@zmeika/rules";
import type { RoomListing } from "../lobby/messages.ts";

/** What everybody in a world knows of a player. It holds no position. */
export interface WorldPlayer {
  readonly number: number;
  readonly name: string;
  readonly occupant: string;
  readonly bot: boolean;
  readonly level: number;
  readonly deaths: number;
  readonly away: boolean;
}

export type WorldMessageKind = "chat" | "whisper" | "joined" | "left" | "killed";

export interface WorldMessage {
  /** Rises with each message. */
  readonly id: number;
  readonly kind: WorldMessageKind;
  /** The speaker, the one who joined or left, or the killer. */
  readonly from: string;
  /** Who is whispered to, or the victim. */
  readonly to: string;
  readonly text: string;
}

/** What one player alone is told. */
export interface PrivateView extends Sight {
  readonly own: WorldSnake;
  /** The serial up to which all of this player's moves have been made or dropped. */
  readonly settledMove: number;
  /** The last few, oldest first. */
  readonly messages: readonly WorldMessage[];
}

export interface WorldCommons {
  readonly name: string;
  readonly map: GameMap;
  readonly tick: number;
  /** When tick 1 fell, in milliseconds on the server's clock. */
  readonly startsAt: number;
  /** The session id of whoever has been here longest. */
  readonly host: string;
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
}
