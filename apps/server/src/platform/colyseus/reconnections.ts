import { createHash } from "node:crypto";
import { type Client, CloseCode, generateId, type Room } from "@colyseus/core";
import { CLOSE_CODES } from "@zmeika/protocol";
import { AWAY_LIMIT_SECONDS } from "@zmeika/rules";
import { WebSocket } from "ws";

/** Colyseus reads `WebSocket.OPEN` from the global scope. Node 20 lacks it, so every reconnection would fail. */
export function provideWebSocket(): void {
  (globalThis as { WebSocket?: unknown }).WebSocket ??= WebSocket;
}

/** Clients that the server itself sends off reach `onDrop` too. */
const FINAL_CODES = new Set<number | undefined>([CloseCode.SERVER_SHUTDOWN, ...Object.values(CLOSE_CODES)]);

/** A client's earlier attempts to return can arrive for this long after the one that succeeded. */
const LATE_ATTEMPTS_MS = 3000;

const AWAY_LIMIT_MS = AWAY_LIMIT_SECONDS * 1000;
/** A client that is trying to return shows its ticket at least this often. */
const TRYING_MS = 10_000;

/** If a reservation has these fields, the SDK opens its socket as a reconnection. */
export interface ReturnTicket {
  readonly sessionId: string;
  readonly reconnectionToken: string;
}

interface Wait {
  readonly ticket: string;
  readonly giveUp: () => void;
  /** The ticket has been given to a client that showed the player's key. */
  isHandedOver: boolean;
}

/** Tracks the clients of one room that have lost their connection and may come back. */
export class Reconnections {
  readonly #room: Room;
  readonly #onAbsentLeft: (sessionId: string) => void;
  /** The key is a session id. */
  readonly #waits = new Map<string, Wait>();
  /** Holds the hash of the ticket of each client that was connected to an earlier process, by session id. */
  readonly #absent = new Map<string, string>();
  /** Holds the timer of each client that is not connected, by session id. */
  readonly #timers = new Map<string, NodeJS.Timeout>();
  readonly #returnedAt = new WeakMap<Client, number>();
  #isPaused: boolean | undefined;
  #triedAt = -Infinity;

  /** Colyseus does not know an absent client, so `onAbsentLeft` is called in place of the room's `onLeave`. */
  constructor(room: Room, onAbsentLeft: (sessionId: string) => void) {
    this.#room = room;
    this.#onAbsentLeft = onAbsentLeft;
  }

  /** Call this in `onDrop`. It returns whether the seat is kept. `onLeave` follows at once, or when the time is up. */
  await(client: Client, code: number | undefined): boolean {
    if (FINAL_CODES.has(code)) return false;
    // Colyseus keeps no seat for a socket that never acknowledged its join, even if the socket was reconnecting.
    if (this.#returnedAt.has(client)) delete (client as { _enqueuedMessages?: unknown })._enqueuedMessages;
    this.#wait(client);
    this.#startTimer(client.sessionId);
    return true;
  }

  /** Returns the hash of each client's ticket, by session id. A checkpoint must not hold a secret. */
  get tickets(): Record<string, string> {
    return Object.fromEntries([
      ...this.#absent,
      ...Array.from(this.#waits, ([id, { ticket }]) => [id, hashOf(ticket)] as const),
      ...Array.from(
        this.#room.clients,
        (client) => [client.sessionId, hashOf(client.reconnectionToken)] as const,
      ),
    ]);
  }

  /** Lists the session ids of the clients that have not returned since the room was restored. */
  get absent(): string[] {
    return [...this.#absent.keys()];
  }

  /** Some client that is not connected has shown its ticket a moment ago. */
  get isAnybodyTrying(): boolean {
    return performance.now() < this.#triedAt + TRYING_MS;
  }

  /** Nobody's time runs out during a pause, and it starts again afterwards. */
  setPaused(isPaused: boolean): void {
    if (isPaused === this.#isPaused) return;
    this.#isPaused = isPaused;
    for (const id of [...this.#waits.keys(), ...this.#absent.keys()]) this.#startTimer(id);
  }

  expect(tickets: Readonly<Record<string, string>>): void {
    for (const [sessionId, hash] of Object.entries(tickets)) this.#absent.set(sessionId, hash);
  }

  /** Colyseus needs the ticket itself, so an absent client's wait begins only when that client shows it. */
  recognise(ticket: string): void {
    for (const [sessionId, hash] of this.#absent)
      if (hash === hashOf(ticket)) this.#waitForAbsent(sessionId, ticket);
    for (const wait of this.#waits.values()) if (wait.ticket === ticket) this.#triedAt = performance.now();
  }

  /** Returns the connected client that has this ticket. */
  holderOf(ticket: string): Client | undefined {
    return this.#room.clients.find(({ reconnectionToken }) => reconnectionToken === ticket);
  }

  /** Such a client must not be replaced, because the newcomer may be an attempt that the client has given up. */
  hasJustReturned(client: Client): boolean {
    return performance.now() < (this.#returnedAt.get(client) ?? -Infinity) + LATE_ATTEMPTS_MS;
  }

  /** Gives the ticket of one of these sessions to a client that has none. Two clients get different tickets. */
  handOver(sessionIds: readonly string[]): ReturnTicket | null {
    const absent = sessionIds.find((id) => this.#absent.has(id) && !this.#waits.has(id));
    if (absent !== undefined) this.#waitForAbsent(absent, generateId());
    const sessionId =
      sessionIds.find((id) => this.#waits.get(id)?.isHandedOver === false) ?? sessionIds[0] ?? "";
    const wait = this.#waits.get(sessionId);
    if (!wait) return null;
    wait.isHandedOver = true;
    return { sessionId, reconnectionToken: wait.ticket };
  }

  /**
   * Call this in `onReconnect`. Colyseus issues a new token at each reconnection, so a client whose connection
   * fails again before that token arrives would lose its seat. The old token stays valid instead, unless another
   * client has it too.
   */
  welcome(client: Client): void {
    const wait = this.#waits.get(client.sessionId);
    if (wait && !wait.isHandedOver) client.reconnectionToken = wait.ticket;
    this.#returnedAt.set(client, performance.now());
    this.forget(client.sessionId);
  }

  /** Stops waiting before the time is up. */
  giveUpOn(sessionId: string): void {
    this.#waits.get(sessionId)?.giveUp();
    if (!this.#absent.has(sessionId)) return;
    this.forget(sessionId);
    this.#onAbsentLeft(sessionId);
  }

  stop(): void {
    for (const sessionId of this.#timers.keys()) this.#stopTimer(sessionId);
  }

  forget(sessionId: string): void {
    this.#stopTimer(sessionId);
    this.#waits.delete(sessionId);
    this.#absent.delete(sessionId);
  }

  #waitForAbsent(sessionId: string, reconnectionToken: string): void {
    if (!this.#waits.has(sessionId)) this.#wait({ sessionId, reconnectionToken } as Client);
  }

  #startTimer(sessionId: string): void {
    this.#stopTimer(sessionId);
    if (this.#isPaused) return;
    const dueAt = performance.now() + AWAY_LIMIT_MS;
    // If the timer is very late, the process was frozen, and the client had no chance to return.
    const expire = (): void =>
      performance.now() > dueAt + LATE_ATTEMPTS_MS ? this.#startTimer(sessionId) : this.giveUpOn(sessionId);
    this.#timers.set(sessionId, setTimeout(expire, AWAY_LIMIT_MS).unref());
  }

  #stopTimer(sessionId: string): void {
    clearTimeout(this.#timers.get(sessionId));
    this.#timers.delete(sessionId);
  }

  #wait(client: Client): void {
    const waiting = this.#room.allowReconnection(client, "manual");
    // The wait rejects when the time is up, or at once for a first join that was never acknowledged.
    waiting.catch(() => undefined);
    const giveUp = (): void => (waiting.reject as (reason: unknown) => void)(false);
    this.#waits.set(client.sessionId, { ticket: client.reconnectionToken, giveUp, isHandedOver: false });
  }
}

function hashOf(ticket: string): string {
  return createHash("sha256").update(ticket).digest("base64url").slice(0, 22);
}
