/** Room for the largest map with a space between its cells. */
export const MAX_MAP_BYTES = 64 * 1024;
export const MAX_MAP_NAME_LENGTH = 40;
export const MOST_MAPS_OWNED = 100;

/** A posted map is known by this hash of its clean form, which is also its `name` in games and replays. */
export function isMapId(name: string): boolean {
  return /^[\da-f]{24}$/.test(name);
}

/** The reply to `POST /api/maps`. */
export interface PostedMap {
  readonly id: string;
  /** The database has it. Otherwise it lasts only while the server can hold it. */
  readonly lasting: boolean;
  /** It is in the list of the player who posted it. */
  readonly listed: boolean;
}

export interface MapText {
  readonly id: string;
  readonly text: string;
}

export interface OwnMap extends MapText {
  /** Only its owner sees it. */
  readonly name: string;
}
