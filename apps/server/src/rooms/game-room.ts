import { isDeepStrictEqual } from "node:util";
import { type Client, CloseCode, Room } from "@colyseus/core";
import { Refusal, type RefusalData, type RoomListing } from "@zmeika/protocol";
import { AWAY_LIMIT_SECONDS } from "@zmeika/rules";
import { closeOnFault, guardedClock } from "../colyseus/contain-faults.ts";
import { patchByHand } from "../colyseus/patch-by-hand.ts";
import { disconnectPromptly } from "../colyseus/prompt-disconnect.ts";
import { awaitReturn, keepTicket } from "../colyseus/reconnection.ts";
import { headCount, vetReservations } from "../colyseus/vet-reservations.ts";
import type { Context } from "../context.ts";
import { guardMessages } from "../net/receiving.ts";
import { ChatGate } from "./chat.ts";
import type { Clock } from "./clock.ts";
import type { Entrant } from "./join-options.ts";
import type { RegisteredRoom } from "./room-registry.ts";
import { RESERVATION_SECONDS, SeatHolds } from "./seat-holds.ts";

export type Handler = (client: Client, message: unknown) => void;

export interface Creation {
  /** A function, because Colyseus copies a room's options. */
  readonly context: () => Context;
  /** Where the creator's request came from. */
  readonly address: string;
}

/** What every room with a game in it does: guards, reservations, lost connections, its listing and its end. */
export abstract class GameRoom<State extends object, Listing extends RoomListing>
  extends Room<{ state: State; metadata: Listing }>
  implements RegisteredRoom
{
  override seatReservationTimeout = RESERVATION_SECONDS;
  protected context!: Context;
  /** A throw in one of its tasks closes this room alone. */
  protected time!: Clock;
  protected readonly holds = new SeatHolds(() => this.relist());
  protected readonly chatGate = new ChatGate();
  #unregister = (): void => undefined;
  #cancelClosing = (): void => undefined;

  abstract readonly playerCount: number;
  abstract windDown(): void;
  /** Why matchmaking may not promise this newcomer a place, if it may not. It may ask from any process. */
  abstract refusalOf(entrant: Entrant): RefusalData | null;
  protected abstract setAway(id: string, away: boolean): void;
  protected abstract listing(): Listing;

  /** The first thing for `onCreate` to do. */
  protected open({ context, address }: Creation, handlers: Record<string, Handler>): void {
    this.context = context();
    this.time = guardedClock(this, this.context.clock);
    this.#unregister = this.context.rooms.add(this, address);
    patchByHand(this);
    disconnectPromptly(this);
    guardMessages(this);
    vetReservations(this, (id, entrant) => this.#reserve(id, entrant as Entrant));
    this.onMessage("clock", (client) => client.send("clock", this.time.now()));
    for (const [type, handle] of Object.entries(handlers)) this.#handle(type, handle);
    this.context.log.info({ room: this.roomId, kind: this.roomName, address }, "Room opened");
  }

  /** Everybody who is here, away or on their way. */
  protected get headCount(): number {
    return headCount(this);
  }

  protected relist(): void {
    const listing = this.listing();
    if (isDeepStrictEqual(listing, this.metadata)) return;
    this.setMetadata(listing).catch((error: unknown) => closeOnFault(this, error));
  }

  /** Replaces any earlier plan to close; `Infinity` only cancels it. */
  protected closeIn(seconds: number, code: number = CloseCode.SERVER_SHUTDOWN): void {
    this.#cancelClosing();
    if (seconds === 0) void this.disconnect(code);
    else if (seconds < Infinity)
      this.#cancelClosing = this.time.at(this.time.now() + seconds * 1000, () => void this.disconnect(code));
  }

  override onDrop(client: Client, code?: number): void {
    if (awaitReturn(this, client, code, AWAY_LIMIT_SECONDS)) this.setAway(client.sessionId, true);
  }

  override onReconnect(client: Client): void {
    keepTicket(client);
    this.setAway(client.sessionId, false);
  }

  override onLeave({ sessionId }: Client): void {
    this.chatGate.forget(sessionId);
  }

  override onDispose(): void {
    this.holds.releaseAll();
    this.#cancelClosing();
    this.#unregister();
    this.context.log.info({ room: this.roomId }, "Room closed");
  }

  override onUncaughtException(error: Error): void {
    closeOnFault(this, error);
  }

  #reserve(id: string, entrant: Entrant): boolean {
    if (this.refusalOf(entrant)) return false;
    if (!entrant.watch) this.holds.hold(id);
    this.relist();
    return true;
  }

  /** A handler that throws a `Refusal` has it told to the sender. */
  #handle(type: string, handle: Handler): void {
    this.onMessage(type, (client: Client, message: unknown) => {
      try {
        handle(client, message);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.context.metrics.refused(error);
        client.send("refused", error.toJSON());
      }
    });
  }
}
