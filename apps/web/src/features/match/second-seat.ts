import { GameServer, isKey, type MatchSession, newKey, plainText } from "@zmeika/client";
import { preferences } from "../../app/preferences.ts";
import { readStored, writeStored } from "../../app/storage.ts";

/**
 * Under this name, the tab stores the ticket for a reload, and the browser stores the key that lets a new tab take
 * the seat back.
 */
const STORED_AS = "zmeika.second";

/** The second player's key is new for each game and has no claimed name, so their matches are never rated. */
export function takeSecondSeat(origin: string, id: string): Promise<MatchSession> {
  const key = newKey();
  const { name, pattern, head } = preferences.value.second;
  writeStored("localStorage", STORED_AS, { id, key });
  return new GameServer(origin, { key }).join("match", id, {
    name: plainText(name),
    ...(pattern && { pattern }),
    ...(head && { head }),
  });
}

export function saveSecondSeat({ id, ticket }: MatchSession): void {
  writeStored("sessionStorage", STORED_AS, { id, ticket });
}

/** Returns null unless this game keeps a seat for this browser's second player. */
export async function reclaimSecondSeat(origin: string, id: string): Promise<MatchSession | null> {
  const inTab = readStored("sessionStorage", STORED_AS);
  const { key, ...inBrowser } = readStored("localStorage", STORED_AS);
  const session =
    inTab.id === id && typeof inTab.ticket === "string"
      ? await new GameServer(origin).resume(inTab.ticket)
      : inBrowser.id === id && typeof key === "string" && isKey(key)
        ? await new GameServer(origin, { key }).returnTo(id)
        : null;
  return session?.kind === "match" ? session : null;
}

export function forgetSecondSeat(): void {
  for (const area of ["sessionStorage", "localStorage"] as const) writeStored(area, STORED_AS, null);
}
