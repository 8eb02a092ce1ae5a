import { readStored, writeStored } from "./storage.ts";

const STORED_AS = "zmeika.place";

/** What a tab needs to get back into its game after a reload. */
export interface SavedPlace {
  readonly id: string;
  readonly ticket: string;
  /** A seat is at stake. */
  readonly seated: boolean;
}

export function loadPlace(): SavedPlace | null {
  const { id, ticket, seated } = readStored("sessionStorage", STORED_AS);
  return typeof id === "string" && typeof ticket === "string"
    ? { id, ticket, seated: seated === true }
    : null;
}

export function savePlace(place: SavedPlace): void {
  writeStored("sessionStorage", STORED_AS, place);
}

export function forgetPlace(): void {
  writeStored("sessionStorage", STORED_AS, null);
}
