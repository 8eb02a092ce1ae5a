import { isDeepStrictEqual } from "node:util";
import { type Client, CloseCode, Room } from "@colyseus/core";
import {
  chatShape,
  type Named,
  Refusal,
  type RefusalData,
  removeBotShape,
  type RoomListing,
} from "@zmeika/protocol";
import { AWAY_LIMIT_SECONDS } from "@zmeika/rules";
import { closeOnFault, guarded, guardedClock } from "../colyseus/contain-faults.ts";
import { removeOnMonitorsCall } from "../colyseus/monitor-view.ts";
import { patchByHand } from "../colyseus/patch-by-hand.ts";
import { disconnectPromptly } from "../colyseus/prompt-disconnect.ts";
import { Returns, type ReturnTicket } from "../colyseus/reconnection.ts";
import { vetReservations } from "../colyseus/vet-reservations.ts";
import type { Context } from "../context.ts";
import type { Evidence } from "../moderation/report-queries.ts";
import { betweenTicks } from "../net/between-ticks.ts";
import { guardMessages } from "../net/receiving.ts";
import type { Entrant } from "../players/player.ts";
import type { Visitor } from "../players/roster.ts";
import type { Authority, AuthorityOptions } from "./authority.ts";
import type { Clock } from "./clock.ts";
import { checkOptions } from "./join-options.ts";
import type { Charge, RegisteredRoom } from "./room-registry.ts";
import { RESERVATION_SECONDS, SeatHolds } from "./seat-holds.ts";
import { sendOff } from "./send-off.ts";

export type Handler = (id: string, message: unknown) => void;

export interface Creation extends Charge {
  /** A function, because Colyseus copies a room's options. */
  readonly context: () => Context;
}

/** Connects an authority to Colyseus: its connections, its messages, its listing and its end. */
export abstract class GameRoom<
  State extends object,
  Listing extends RoomListing,
  ModeAuthority extends Authority,
>
  extends Room<{ state: State; metadata: Listing }>
  implements RegisteredRoom
{
  override seatReservationTimeout = RESERVATION_SECONDS;
  protected context!: Context;
  protected authority!: ModeAuthority;
  protected readonly holds = new SeatHolds(() => this.relist());
  protected readonly returns = new Returns(this);
  /** A throw in one of its tasks closes this room alone. */
  #time!: Clock;
  #earlier = 0;
  #unregister = (): void => undefined;
  #cancelClosing = (): void => undefined;

  abstract windDown(): void;
  /** Why matchmaking may not promise this newcomer a place, if it may not. It may ask from any process. */
  abstract refusalOf(entrant: Entrant): RefusalData | null;
  protected abstract listing(): Omit<Listing, "earlier">;
  /** Writes the authority's news to the state, and sends it. */
  protected abstract publish(): void;

  get playerCount(): number {
    return this.authority.playerCount;
  }

  get visitors(): Visitor[] {
    return this.authority.visitors;
  }

  sendOff(id: string, why?: Refusal): void {
    sendOff(this, id, why);
    this.returns.giveUpOn(id);
  }

  reidentify(id: string, entrant: Entrant): void {
    guarded(this, () => {
      this.authority.reidentify(id, entrant);
      this.relist();
    })();
  }

  /** A report may come to any process. */
  evidence(reporter: string, reported: string): Evidence | null {
    return this.authority.evidence(reporter, reported);
  }

  /** Matchmaking may ask from any process. */
  keepsSeatFor(playerId: string): boolean {
    return this.authority.keepsSeatFor(playerId);
  }

  /** The way back into a seat that waits for this player, if one does. Matchmaking may ask from any process. */
  reclaim(playerId: string): ReturnTicket | null {
    return this.returns.handOver(this.authority.awaySeatsOf(playerId));
  }

  override onJoin({ sessionId }: Client, entrant: Entrant): void {
    this.holds.release(sessionId);
    this.authority.join(sessionId, entrant);
  }

  override onDrop(client: Client, code?: number): void {
    if (this.returns.await(client, code, AWAY_LIMIT_SECONDS)) this.authority.setAway(client.sessionId, true);
  }

  override onReconnect(client: Client): void {
    this.returns.welcome(client);
    this.authority.setAway(client.sessionId, false);
  }

  override async onLeave({ sessionId }: Client): Promise<void> {
    this.returns.forget(sessionId);
    this.authority.leave(sessionId);
    // Colyseus waits for this before it takes an empty room down, which is the costly part of a leaving.
    await betweenTicks();
  }

  override disconnect(code?: number): Promise<unknown> {
    guarded(this, () => this.authority.close())();
    return super.disconnect(code);
  }

  override onDispose(): void {
    this.holds.releaseAll();
    this.#cancelClosing();
    this.#unregister();
    this.authority.close();
    this.context.log.info({ room: this.roomId }, "Room closed");
  }

  override onUncaughtException(error: Error): void {
    closeOnFault(this, error);
  }

  /** The first thing for `onCreate` to do. It returns what every authority needs. */
  protected open({ context, address, cost }: Creation, handlers: Record<string, Handler>): AuthorityOptions {
    this.context = context();
    const { clock, rooms, botPool, sanctions, metrics, log } = this.context;
    this.#time = guardedClock(this, clock);
    this.#earlier = rooms.countOf(address);
    this.#unregister = rooms.add(this, { address, cost });
    patchByHand(this);
    disconnectPromptly(this);
    guardMessages(this);
    removeOnMonitorsCall(this);
    vetReservations(this, (id, entrant) => this.#reserve(id, entrant as Entrant));
    this.onMessage("clock", (client) => client.send("clock", Math.round(clock.now())));
    this.#handle("chat", (id, message) => this.authority.say(id, message));
    this.#handle("removeBot", (id, message) =>
      this.authority.removeBot(id, checkOptions(removeBotShape, message).seat),
    );
    for (const [request, handle] of Object.entries(handlers)) this.#handle(request, handle);
    log.info({ room: this.roomId, kind: this.roomName, address }, "Room opened");
    return {
      clock: this.#time,
      mostBots: botPool.mostInOneGame,
      publish: () => this.publish(),
      chatRefusalOf: (speaker) => sanctions.chatRefusalOf(speaker.player.id, speaker.address),
      onTick: (lateness, stalled) => metrics.ticked(lateness, stalled),
    };
  }

  protected relist(): void {
    const listing = { ...this.listing(), earlier: this.#earlier } as Listing;
    if (isDeepStrictEqual(listing, this.metadata)) return;
    this.setMetadata(listing).catch((error: unknown) => closeOnFault(this, error));
  }

  /** Replaces any earlier plan to close; `Infinity` only cancels it. */
  protected closeIn(seconds: number, code: number = CloseCode.SERVER_SHUTDOWN): void {
    this.#cancelClosing();
    if (seconds === 0) void this.disconnect(code);
    else if (seconds < Infinity)
      this.#cancelClosing = this.#time.at(
        this.#time.now() + seconds * 1000,
        () => void this.disconnect(code),
      );
  }

  #reserve(id: string, entrant: Entrant): boolean {
    if (this.refusalOf(entrant)) return false;
    if (!entrant.watch) this.holds.hold(id);
    this.relist();
    return true;
  }

  /** A handler that throws a `Refusal` has it told to the sender. */
  #handle(request: string, handle: Handler): void {
    this.onMessage(request, (client: Client, message: unknown) => {
      try {
        handle(client.sessionId, message);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const said = request === "chat" ? chatShape.safeParse(message).data : undefined;
        client.send("refused", { ...this.context.metrics.refused(error).toJSON(), request, ...said });
      }
    });
  }
}

/** The part of a listing that tells who is seated. */
export function listedSeats(
  players: readonly Named[],
  capacity: number,
): Pick<RoomListing, "names" | "defaultNames" | "seats"> {
  return {
    names: players.map(({ name }) => name),
    defaultNames: players.filter(({ unnamed }) => unnamed).map(({ name }) => name),
    seats: `${players.length}/${capacity}`,
  };
}
