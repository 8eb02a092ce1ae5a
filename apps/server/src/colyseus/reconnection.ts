import { type Client, CloseCode, type Room } from "@colyseus/core";
import { CLOSE_CODES } from "@zmeika/protocol";
import { WebSocket } from "ws";

/** Colyseus reads `WebSocket.OPEN` from the global scope, which Node 20 lacks, so every return would fail. */
export function provideWebSocket(): void {
  (globalThis as { WebSocket?: unknown }).WebSocket ??= WebSocket;
}

/** Clients that the server itself sends off reach `onDrop` too. */
const FINAL_CODES = new Set<number | undefined>([CloseCode.SERVER_SHUTDOWN, ...Object.values(CLOSE_CODES)]);

interface Returning {
  readonly ticket: string;
}

/** For `onDrop`. Returns whether the place is kept; `onLeave` follows at once if not, or when the time is up. */
export function awaitReturn(room: Room, client: Client, code: number | undefined, seconds: number): boolean {
  if (FINAL_CODES.has(code)) return false;
  // Colyseus keeps no place for a socket that never acknowledged its join, even one that was only returning.
  if (client.userData) delete (client as { _enqueuedMessages?: unknown })._enqueuedMessages;
  client.userData = { ticket: client.reconnectionToken } satisfies Returning;
  // It rejects when the time is up, or at once for a first join that was never acknowledged.
  room.allowReconnection(client, seconds).catch(() => undefined);
  return true;
}

/**
 * For `onReconnect`. Colyseus issues a new token at each return, so a link that fails again
 * before that token arrives would lose the seat. The old one stays valid instead.
 */
export function keepTicket(client: Client): void {
  client.reconnectionToken = (client.userData as Returning).ticket;
}

interface Waiter {
  readonly _reconnections: Record<string, [sessionId: string, wait: { reject(reason: unknown): void }]>;
}

/** Gives up on a client before its time to return is over. */
export function endWait(room: Room, sessionId: string): void {
  for (const [id, wait] of Object.values((room as unknown as Waiter)._reconnections))
    if (id === sessionId) wait.reject(false);
}
