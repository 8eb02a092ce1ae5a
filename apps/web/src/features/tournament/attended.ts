import type { FollowedTournament } from "@zmeika/client";
import type { OwnPlayer } from "../../app/own-player.ts";
import { readStored, writeStored } from "../../app/storage.ts";

export const TOURNAMENT_SCREEN = "tournament";
export const BIG_SCREEN = "screen";
const STORED_AS = "zmeika.tournaments";

/** This tab follows these tournaments on every screen, and also after a reload. The key is the tournament's id. */
const attended = new Map<string, { readonly key: string; readonly followed: FollowedTournament } | null>(
  Object.keys(readStored("sessionStorage", STORED_AS)).map((id) => [id, null]),
);

export function attend({ server, key }: OwnPlayer, id: string): FollowedTournament {
  const known = attended.get(id);
  if (known?.key === key) return known.followed;
  known?.followed.close();
  const followed = server.followTournament(id);
  attended.set(id, { key, followed });
  store();
  return followed;
}

export function attendedIds(): string[] {
  return [...attended.keys()];
}

export function stopAttending(id: string): void {
  attended.get(id)?.followed.close();
  attended.delete(id);
  store();
}

/** Returns the id of the followed tournament that a room belongs to. */
export function tournamentWith(room: string): string | undefined {
  return attendedIds().find((id) => attended.get(id)?.followed.hasRoom(room));
}

export function tournamentLink(id: string): string {
  return `#/${TOURNAMENT_SCREEN}/${id}`;
}

function store(): void {
  writeStored(
    "sessionStorage",
    STORED_AS,
    attended.size > 0 ? Object.fromEntries(attendedIds().map((id) => [id, true])) : null,
  );
}
