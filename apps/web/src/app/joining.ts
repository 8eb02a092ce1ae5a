import { type AnySession, type GameServer, plainText } from "@zmeika/client";
import { preferences } from "./preferences.ts";
import { forgetTicket, loadTicket } from "./saved-ticket.ts";

/** The promise gives null if there is no game to enter. */
export type Connect = (server: GameServer, signal: AbortSignal) => Promise<AnySession | null>;

/** Without a name, the server picks one. */
export function ownName(): { name?: string } {
  const name = plainText(preferences.value.name);
  return name ? { name } : {};
}

/**
 * A player whose seat is kept takes that seat instead of watching. When the player joins, the server does the same by
 * itself.
 */
export function joining(id: string, watch: boolean): Connect {
  return async (server) =>
    (watch ? await server.returnTo(id) : null) ?? server.enter(id, { ...ownName(), watch });
}

/**
 * Resumes this tab's session after a reload, or takes back a seat that the player left in another tab. If neither is
 * possible, the player watches the game where that is allowed.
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
