import { readStored, writeStored } from "./storage.ts";

/** The name that the docs give it. It is not about a game's scenery. */
const STORED_AS = "zmeika.place";

/** What a tab needs to get back into its game after a reload. */
export interface SavedTicket {
  readonly id: string;
  readonly ticket: string;
  /** A seat is at stake. */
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
