import { type AnySession, type GameServer, type Outage, plainText } from "@zmeika/client";
import { type Notice, notice } from "./notice.ts";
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
  return async (server, signal) => {
    const seat = watch ? await server.returnTo(id, signal) : null;
    return seat ?? (signal.aborted ? null : server.enter(id, { ...ownName(), watch }));
  };
}

/**
 * Resumes this tab's session after a reload, or takes back a seat that the player left in another tab. If neither is
 * possible, the player watches the game where that is allowed.
 */
export function returning(id: string, mayWatch: boolean, tell: (notice: Notice | null) => void): Connect {
  return async (server, signal) => {
    const onOutage = (outage: Outage): void => tell(notice(outage));
    const endOutage = (): void => {
      if (!signal.aborted) tell(null);
    };
    const returnToSeat = (): Promise<AnySession | null> =>
      server.returnTo(id, signal, onOutage).finally(endOutage);
    const saved = loadTicket();
    if (saved?.id !== id) return returnToSeat();
    const session = await server.resume(saved.ticket, signal, onOutage).finally(endOutage);
    if (session || signal.aborted) return session;
    forgetTicket();
    const seat = await returnToSeat();
    if (seat || (signal.aborted as boolean)) return seat;
    if (saved.seated) tell(notice("seatLost"));
    return mayWatch ? server.enter(id, { ...ownName(), watch: true }) : null;
  };
}
