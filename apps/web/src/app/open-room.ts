import type { AnySession, CommonSession } from "@zmeika/client";
import { type Notice, notice, noticeOf } from "./notice.ts";
import { forgetTicket, type SavedTicket, saveTicket } from "./saved-ticket.ts";

/**
 * Holds the game that this tab is in. It stores the ticket for a reload, and reports when the session ends
 * unexpectedly.
 */
export class OpenRoom {
  readonly session: AnySession;
  readonly #teardowns: (() => void)[];

  constructor(session: AnySession, onEnd: (notice: Notice) => void, onMove: () => void) {
    this.session = session;
    const events: CommonSession = session;
    let saved: SavedTicket | undefined;
    const save = (): void => {
      const { id, ticket, isSeated: seated } = session;
      if (saved && id !== saved.id) onMove();
      if (ticket !== saved?.ticket || seated !== saved.seated) saveTicket((saved = { id, ticket, seated }));
    };
    const checkConnection = (): void => {
      const { connection, parting } = session;
      // The result stays for its reader, but a reload has no room to return to.
      if (session.kind === "match" && session.isOnlyResultLeft) forgetTicket();
      else if (parting) onEnd(noticeOf(parting));
      else if (connection === "lost" || connection === "left")
        onEnd(notice(session.isSeated ? "seatLost" : "lost"));
      else if (connection !== "connected" && connection !== "reconnecting")
        onEnd(notice(connection === "gone" ? "vanished" : connection));
    };
    this.#teardowns = [events.on("change", save), events.on("connection", checkConnection), forgetTicket];
    // The session may have ended before its screen was shown.
    queueMicrotask(checkConnection);
    save();
  }

  /** Leaves the game, if the session has not ended already, and forgets the way back into it. */
  leave(): void {
    for (const teardown of this.#teardowns) teardown();
    void this.session.leave();
  }
}
