import { type AnySession, type GameServer, plainText } from "@zmeika/client";
import { preferences } from "./preferences.ts";
import { forgetPlace, loadPlace } from "./saved-place.ts";

/** Null if there turns out to be nothing to enter. */
export type Connect = (server: GameServer, signal: AbortSignal) => Promise<AnySession | null>;

/** Without a name, the server picks one. */
export function ownName(): { name?: string } {
  const name = plainText(preferences.value.name);
  return name ? { name } : {};
}

/** A seat that waits for this player comes before watching. The server puts it before a new seat by itself. */
export function joining(id: string, watch: boolean): Connect {
  return async (server) =>
    (watch ? await server.returnTo(id) : null) ?? server.enter(id, { ...ownName(), watch });
}

/**
 * For a game's address: takes back this tab's place after a reload, or a seat that the player left in another tab.
 * Where the place is gone, the game is watched if it can be.
 */
export function returning(id: string, mayWatch: boolean, onSeatLost: () => void): Connect {
  return async (server, signal) => {
    const place = loadPlace();
    if (place?.id !== id) return server.returnTo(id, signal);
    const session = await server.resume(place.ticket, signal);
    if (session || signal.aborted) return session;
    forgetPlace();
    const seat = await server.returnTo(id);
    if (seat) return seat;
    if (place.seated) onSeatLost();
    return mayWatch ? server.enter(id, { ...ownName(), watch: true }) : null;
  };
}
