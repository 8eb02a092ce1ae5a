import type { ListedRoom } from "../lobby/messages.ts";

/** The reply to `GET /api/games/ID`. */
export interface GameInfo extends ListedRoom {
  /** A seat there waits for the player whose key came with the request. */
  readonly seatWaits: boolean;
}
