import { type Client, CloseCode, type Room } from "@colyseus/core";
import { CLOSE_CODES } from "@zmeika/protocol";
import { WebSocket } from "ws";

/** Colyseus reads `WebSocket.OPEN` from the global scope, which Node 20 lacks, so every return would fail. */
export function provideWebSocket(): void {
  (globalThis as { WebSocket?: unknown }).WebSocket ??= WebSocket;
}

/** Clients that the server itself sends off reach `onDrop` too. */
const FINAL_CODES = new Set<number | undefined>([CloseCode.SERVER_SHUTDOWN, ...Object.values(CLOSE_CODES)]);

/** In a reservation, these make the SDK open its socket as a reconnection. */
export interface ReturnTicket {
  readonly sessionId: string;
  readonly reconnectionToken: string;
}

interface Wait {
  readonly ticket: string;
  readonly giveUp: () => void;
  /** The ticket has been given to whoever showed the player's key. */
  isHandedOver: boolean;
}

/** The clients of one room that may come back. */
export class Reconnections {
  readonly #room: Room;
  /** By session id. */
  readonly #waits = new Map<string, Wait>();
  readonly #returned = new WeakSet<Client>();

  constructor(room: Room) {
    this.#room = room;
  }

  /** For `onDrop`. Returns whether the place is kept; `onLeave` follows at once if not, or when the time is up. */
  await(client: Client, code: number | undefined, seconds: number): boolean {
    if (FINAL_CODES.has(code)) return false;
    // Colyseus keeps no place for a socket that never acknowledged its join, even one that was only returning.
    if (this.#returned.has(client)) delete (client as { _enqueuedMessages?: unknown })._enqueuedMessages;
    const wait = this.#room.allowReconnection(client, seconds);
    // It rejects when the time is up, or at once for a first join that was never acknowledged.
    wait.catch(() => undefined);
    const giveUp = (): void => (wait.reject as (reason: unknown) => void)(false);
    this.#waits.set(client.sessionId, { ticket: client.reconnectionToken, giveUp, isHandedOver: false });
    return true;
  }

  /** One of these places, for a client that has no ticket. Two that ask at once get different ones. */
  handOver(sessionIds: readonly string[]): ReturnTicket | null {
    const sessionId =
      sessionIds.find((id) => this.#waits.get(id)?.isHandedOver === false) ?? sessionIds[0] ?? "";
    const wait = this.#waits.get(sessionId);
    if (!wait) return null;
    wait.isHandedOver = true;
    return { sessionId, reconnectionToken: wait.ticket };
  }

  /**
   * For `onReconnect`. Colyseus issues a new token at each return, so a link that fails again before that token
   * arrives would lose the seat. The old one stays valid instead, unless its first holder might still use it.
   */
  welcome(client: Client): void {
    const wait = this.#waits.get(client.sessionId);
    if (wait && !wait.isHandedOver) client.reconnectionToken = wait.ticket;
    this.#returned.add(client);
    this.forget(client.sessionId);
  }

  /** Stops waiting before the time is up. */
  giveUpOn(sessionId: string): void {
    this.#waits.get(sessionId)?.giveUp();
  }

  forget(sessionId: string): void {
    this.#waits.delete(sessionId);
  }
}
