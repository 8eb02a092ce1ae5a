import { readStored, writeStored } from "./storage.ts";

/** The docs show this storage key. It has nothing to do with a game's scenery. */
const STORED_AS = "zmeika.place";

/** A tab needs this ticket to get back into its game after a reload. */
export interface SavedTicket {
  readonly id: string;
  readonly ticket: string;
  /** The player has a seat, and is not a spectator. */
  readonly seated: boolean;
}

export function loadTicket(): SavedTicket | null {
  const { id, ticket, seated } = readStored("sessionStorage", STORED_AS);
  return typeof id === "string" && typeof ticket === "string"
    ? { id, ticket, seated: seated === true }
    : null;
}

export function saveTicket(saved: SavedTicket): void {
  writeStored("sessionStorage", STORED_AS, saved);
}

export function forgetTicket(): void {
  writeStored("sessionStorage", STORED_AS, null);
}
