import type { IRoomCache } from "@colyseus/core";

/** A promised seat counts as free again after this time, because the process that asked for it may have died. */
export const PROMISE_MS = 3000;

/** A search gives up after this many rooms that do not fit, so that no search can hold up the others. */
export const MOST_SEARCHED = 1000;

/** Says which process holds a room. */
export interface RoomLocation {
  readonly roomId: string;
  readonly processId: string;
}

/** Describes a room's open seats. */
export interface Offer {
  readonly seats: number;
  /** A search finds the room if the room has all the search's tags. */
  readonly tags: readonly string[];
  /** A search prefers the room with the lowest order. */
  readonly order: number;
}

/** Holds all that the directory knows about one room. */
export interface Entry extends RoomLocation {
  /** This rises when another process takes the room over. An entry never replaces one with a higher epoch. */
  readonly epoch?: number;
  /** This is missing while the room is being created. */
  readonly listing?: IRoomCache | undefined;
  readonly offer?: Offer | undefined;
  /** No other room can have any of these names. */
  readonly names?: readonly string[] | undefined;
  /** A public game has a rank, and the lowest comes first. `revision` changes whenever the game's metadata does. */
  readonly ranking?: { readonly rank: number; readonly revision: number } | undefined;
  /** This many of the promised seats have been taken since the last write, so `offer` already leaves them out. */
  readonly arrivals?: number;
}

/** Describes a search for open seats. */
export interface Wish {
  readonly tags: readonly string[];
  /** A spectator needs no seat. */
  readonly seats: number;
  /** The search passes over the rooms and processes with these ids. */
  readonly except?: readonly string[];
  /**
   * The players of this room want to move. Only a room that comes before it is found, so two rooms never swap their
   * players. If a room is found, the seats of this room are closed in the same step.
   */
  readonly from?: string;
}

export interface RankedGame {
  readonly roomId: string;
  readonly revision: number;
}

/**
 * Finds the rooms of all processes. Each call is one atomic step. On Redis, its cost does not grow with the number
 * of rooms.
 */
export interface Directory {
  /** Replaces some entries, and removes those of the `closed` rooms. */
  write(entries: readonly Entry[], closed: readonly RoomLocation[]): Promise<void>;
  /** Leaves out the rooms that do not exist. */
  listingsOf(roomIds: readonly string[]): Promise<IRoomCache[]>;
  /** Returns the ids of a process's rooms. */
  roomsOf(processId: string, most?: number): Promise<string[]>;
  /**
   * Promises seats in the first room that fits. If no room fits, it returns null and writes `newRoom` instead. So
   * the next search of a crowd already finds that room.
   */
  claimSeats(wish: Wish, newRoom?: Entry): Promise<RoomLocation | null>;
  /** Returns the room that has one of these names. If there is none, it returns null and writes `newRoom`. */
  claimNames(names: readonly string[], newRoom?: Entry): Promise<RoomLocation | null>;
  /** Returns the public games with the lowest ranks. Equal ranks are ordered by id, which keeps the list steady. */
  top(count: number): Promise<RankedGame[]>;
}
