import type { Catalogue, SettingsOffer } from "@zmeika/rules";

export const LOBBY_ROOM = "lobby";
/** The list of games has at most this many entries. */
export const MOST_LISTED = 100;

/** A RoomListing is a game's matchmaking metadata. It is flat, because matchmaking filters only by top-level keys. */
export interface RoomListing {
  /** This is the name of the game's map. It is empty for an open field. */
  readonly map: string;
  /** These are the names of the seated players. */
  readonly names: readonly string[];
  /** The server chose these of the `names`. */
  readonly defaultNames: readonly string[];
  /** This is a text such as `2/4`. */
  readonly seats: string;
  /** A newcomer can take a seat. */
  readonly open: boolean;
  /** The creator's address already had this many games. A list that is too long keeps the first games of each address. */
  readonly earlier: number;
}

/** A ListedRoom holds the public facts about a room. It leaves out the room's process and address. */
export interface ListedRoom {
  readonly roomId: string;
  /** The room's name is its mode. */
  readonly name: string;
  readonly metadata: RoomListing;
}

/** The messages `rooms`, `+` and `-` are the same as in Colyseus's own lobby. */
export interface LobbyNotices {
  offer: SettingsOffer & Pick<Catalogue, "mostBots">;
  maps: { readonly name: string; readonly text: string }[];
  rooms: ListedRoom[];
  "+": [roomId: string, room: ListedRoom];
  "-": string;
}

/** The reply to `GET /api/games/ID`. */
export interface GameInfo extends ListedRoom {
  /** The game keeps a seat for the player whose key came with the request. */
  readonly seatWaits: boolean;
}
