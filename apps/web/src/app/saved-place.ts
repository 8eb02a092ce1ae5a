import { readStored, writeStored } from "./storage.ts";

const KEY = "zmeika.place";

/** The seat held in one of a room's matches. */
export interface Part {
  readonly round: number;
  readonly seat: number;
}

/** What a tab needs to get back into its game after a reload. */
export interface SavedPlace {
  readonly id: string;
  readonly ticket: string;
  /** A seat is at stake. */
  readonly seated: boolean;
  readonly played: Part | null;
}

export function loadPlace(): SavedPlace | null {
  const { id, ticket, seated, round, seat } = readStored("sessionStorage", KEY);
  if (typeof id !== "string" || typeof ticket !== "string") return null;
  const played = typeof round === "number" && typeof seat === "number" ? { round, seat } : null;
  return { id, ticket, seated: seated === true, played };
}

export function savePlace({ played, ...place }: SavedPlace): void {
  writeStored("sessionStorage", KEY, { ...place, ...played });
}

export function forgetPlace(): void {
  writeStored("sessionStorage", KEY, null);
}
