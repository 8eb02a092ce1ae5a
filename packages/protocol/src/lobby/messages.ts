import type { Catalogue, SettingsOffer } from "@zmeika/rules";

export const LOBBY_ROOM = "lobby";
/** The list of games is cut here, which is more than anybody scrolls through. */
export const MOST_LISTED = 100;

/** What the matchmaking metadata of every game holds. It is flat because matchmaking filters by top-level keys. */
export interface RoomListing {
  /** The name of its map; empty for an open field. */
  readonly map: string;
  /** Who is seated. */
  readonly names: readonly string[];
  /** Those of `names` that the server made up. */
  readonly defaultNames: readonly string[];
  /** Such as `2/4`. */
  readonly seats: string;
  /** A newcomer can take a seat. */
  readonly open: boolean;
  /** How many games its creator's address had already. A list that is cut keeps everybody's first ones. */
  readonly earlier: number;
}

/** What anybody may know of a room: not its process, nor its address. */
export interface ListedRoom {
  readonly roomId: string;
  /** Its mode. */
  readonly name: string;
  readonly metadata: RoomListing;
}

/** `rooms`, `+` and `-` are those of Colyseus's own lobby. */
export interface LobbyNotices {
  offer: SettingsOffer & Pick<Catalogue, "mostBots">;
  maps: { readonly name: string; readonly text: string }[];
  rooms: ListedRoom[];
  "+": [roomId: string, room: ListedRoom];
  "-": string;
}
