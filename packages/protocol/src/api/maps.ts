/** This size fits the largest map, with a space between its cells. */
export const MAX_MAP_BYTES = 64 * 1024;
export const MAX_MAP_NAME_LENGTH = 40;
export const MOST_MAPS_OWNED = 100;

/** A posted map's id is a hash of its normalised text. The id is also the map's `name` in games and replays. */
export function isMapId(name: string): boolean {
  return /^[\da-f]{24}$/.test(name);
}

/** The reply to `POST /api/maps`. */
export interface PostedMap {
  readonly id: string;
  /** This is true if the map is in the database. Otherwise the server keeps the map only for a while. */
  readonly lasting: boolean;
  /** This is true if the map is in the list of the player who posted it. */
  readonly listed: boolean;
}

export interface MapText {
  readonly id: string;
  readonly text: string;
}

export interface OwnMap extends MapText {
  /** Only the map's owner sees this name. */
  readonly name: string;
}
