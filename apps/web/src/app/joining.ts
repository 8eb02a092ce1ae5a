import { type AnySession, type GameServer, plainText } from "@zmeika/client";
import { preferences } from "./preferences.ts";
import { forgetTicket, loadTicket } from "./saved-ticket.ts";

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
 * For a game's address: resumes this tab's session after a reload, or takes back a seat that the player left in another tab.
 * Where both are gone, the game is watched if it can be.
 */
export function returning(id: string, mayWatch: boolean, onSeatLost: () => void): Connect {
  return async (server, signal) => {
    const saved = loadTicket();
    if (saved?.id !== id) return server.returnTo(id, signal);
    const session = await server.resume(saved.ticket, signal);
    if (session || signal.aborted) return session;
    forgetTicket();
    const seat = await server.returnTo(id);
    if (seat) return seat;
    if (saved.seated) onSeatLost();
    return mayWatch ? server.enter(id, { ...ownName(), watch: true }) : null;
  };
}
