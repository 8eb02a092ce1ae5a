import { isDeepStrictEqual } from "node:util";
import { type Client, CloseCode, generateId, type IRoomCache, matchMaker } from "@colyseus/core";
import { chatShape, type Named, Refusal, removeBotShape, type RoomListing } from "@zmeika/protocol";
import type { Logger } from "pino";
import type { BotPool } from "../bots/bot-pool.ts";
import type { Checkpoints } from "../checkpoints/checkpoints.ts";
import { closeOnFault, guarded } from "../colyseus/contain-faults.ts";
import { Reconnections } from "../colyseus/reconnections.ts";
import type { Offer } from "../directory/directory.ts";
import type { Listings } from "../directory/listings.ts";
import { betweenTicks } from "../net/between-ticks.ts";
import { checkInput } from "../net/check-input.ts";
import { RESERVATION_SECONDS } from "../operations/limits.ts";
import type { Metrics } from "../operations/metrics.ts";
import type { Entrant } from "../players/player.ts";
import type { Visitor } from "../players/roster.ts";
import type { Sanctions } from "../players/sanctions.ts";
import type { Authority, AuthorityOptions } from "./authority.ts";
import { BaseRoom } from "./base-room.ts";
import type { Evidence } from "./chat-evidence.ts";
import type { Clock } from "./clock.ts";
import type { RemoteGame, Reservation } from "./find-room.ts";
import type { RegisteredRoom, RoomRegistry } from "./room-registry.ts";
import { RoomSaving } from "./room-saving.ts";
import type { GameCreation } from "./saved-room.ts";
import { SeatHolds } from "./seat-holds.ts";

/** A deserted game waits again at most this often for players who try to return and fail. */
const MOST_LONGER_WAITS = 10;

export type Handler = (id: string, message: unknown) => void;

export interface GameRoomParts {
  readonly clock: Clock;
  readonly rooms: RoomRegistry;
  readonly listings: Listings;
  readonly checkpoints: Checkpoints;
  readonly botPool: BotPool;
  readonly sanctions: Sanctions;
  readonly metrics: Metrics;
  readonly log: Logger;
}

/** Connects an authority to Colyseus. It handles the room's connections, messages, listing and closing. */
export abstract class GameRoom<
  Options extends GameCreation,
  State extends object,
  Listing extends RoomListing,
  ModeAuthority extends Authority,
>
  extends BaseRoom<Options, { state: State; metadata: Listing }>
  implements RegisteredRoom, RemoteGame
{
  override seatReservationTimeout = RESERVATION_SECONDS;
  protected authority!: ModeAuthority;
  protected readonly botPool: BotPool;
  protected readonly listings: Listings;
  protected readonly holds = new SeatHolds(() => this.relist());
  protected readonly reconnections: Reconnections;
  protected readonly saving: RoomSaving;
  protected readonly openedAt = Date.now();
  /** If a task of this clock throws, only this room is closed. */
  readonly #time: Clock;
  readonly #parts: GameRoomParts;
  #earlier = 0;
  #longerWaits = 0;
  /** These members are sent off when their match is over. */
  readonly #leavers = new Map<string, Refusal>();
  #unregister = (): void => undefined;
  #cancelClosing = (): void => undefined;

  constructor(parts: GameRoomParts) {
    super();
    this.#parts = parts;
    this.botPool = parts.botPool;
    this.listings = parts.listings;
    this.#time = this.guardedClock(parts.clock);
    const reconnections = new Reconnections(
      this,
      guarded(this, (id) => {
        this.authority.leave(id);
        this.#followAbsentees();
      }),
    );
    this.reconnections = reconnections;
    const { checkpoints } = parts;
    this.saving = new RoomSaving({ room: this, authority: () => this.authority, reconnections, checkpoints });
  }

  abstract windDown(seconds: number): void;
  /** Returns why this newcomer may not come in, or null if they may. */
  protected abstract refusalOf(entrant: Entrant): Refusal | null;

  /** Returns the seats that a search may hand out, if there are any. */
  protected abstract offer(listing: Listing): Offer | undefined;
  protected abstract listing(): Omit<Listing, "earlier">;
  /** Writes the authority's changes to the state, and sends them. */
  protected abstract publish(): void;

  /** A room that returns true stays open without clients. */
  protected get outlastsClients(): boolean {
    return this.reconnections.absent.length > 0;
  }

  override async onCreate(options: Options): Promise<void> {
    this.reconnections.expect(options.restored?.tickets ?? {});
    await super.onCreate(options);
    this.saving.start(options);
  }

  forget(players: readonly string[]): void {
    this.saving.forget(players);
    guarded(this, () => {
      if (this.authority.forget(players)) this.relist();
    })();
  }

  /** Colyseus would close the ticket's connection. But a frozen process can pass on a request long after its time. */
  override checkReconnectionToken(ticket: string): string {
    this.reconnections.recognise(ticket);
    return this.reconnections.holderOf(ticket)?.sessionId ?? super.checkReconnectionToken(ticket);
  }

  /** The SDK's own reconnection opens a socket without asking matchmaking. */
  override hasReservedSeat(sessionId: string, ticket?: string): boolean {
    const { reconnections } = this;
    if (!ticket) return super.hasReservedSeat(sessionId);
    reconnections.recognise(ticket);
    const holder = reconnections.holderOf(ticket);
    if (holder?.sessionId !== sessionId) return super.hasReservedSeat(sessionId, ticket);
    if (reconnections.hasJustReturned(holder)) return false;
    // Colyseus makes the new socket wait until this call has closed the old one.
    setImmediate(() => {
      if (reconnections.holderOf(ticket) === holder) super.checkReconnectionToken(ticket);
    });
    return true;
  }

  get playerCount(): number {
    return this.authority.playerCount;
  }

  /** Counts clients and reservations. `clients` omits reservations, so a crowd that asks at once would all get in. */
  protected get headCount(): number {
    return this.listings.ownListing(this.roomId)?.clients ?? 0;
  }

  get visitors(): Visitor[] {
    return this.authority.visitors;
  }

  override sendOff(id: string, why?: Refusal): void {
    super.sendOff(id, why);
    this.reconnections.giveUpOn(id);
  }

  sendOffAfterMatch(id: string, why: Refusal): void {
    if (this.authority.hasStake?.(id)) this.#leavers.set(id, why);
    else this.sendOff(id, why);
  }

  tell(id: string, news: Refusal): void {
    this.clients.get(id)?.send("refused", news.toJSON());
  }

  reidentify(id: string, entrant: Entrant): void {
    guarded(this, () => {
      this.authority.reidentify(id, entrant);
      this.relist();
    })();
  }

  evidence(reporter: string, reported: string): Evidence | null {
    return this.authority.evidence(reporter, reported);
  }

  keepsSeatFor(playerId: string): boolean {
    return this.authority.keepsSeatFor(playerId);
  }

  /** If a seat waits for this player, they get that seat instead of a new one. */
  override async reserve(listing: IRoomCache, entrant: Entrant): Promise<Reservation> {
    const awaySeats = entrant.watch ? [] : this.authority.awaySeatsOf(entrant.player.id);
    const ticket = this.reconnections.handOver(awaySeats);
    if (ticket) return { ...matchMaker.buildSeatReservation(listing, ticket.sessionId), ...ticket };
    const refusal = this.refusalOf(entrant);
    if (refusal) throw refusal;
    // Colyseus does not tell a room of its reservations, so without a hold two players could get the last seat.
    const sessionId = generateId();
    if (!entrant.watch) this.holds.hold(sessionId);
    this.relist();
    return super.reserve(listing, entrant, sessionId);
  }

  override onJoin({ sessionId }: Client, entrant: Entrant): void {
    this.holds.release(sessionId);
    this.saving.remember(entrant.player.id);
    this.authority.join(sessionId, entrant);
  }

  override onDrop(client: Client, code?: number): void {
    if (this.reconnections.await(client, code)) this.authority.setAway(client.sessionId, true);
  }

  override onReconnect(client: Client): void {
    const { listings } = this;
    const listing = listings.ownListing(this.roomId);
    // Colyseus counts a client when it first joins, which an absent client did in another process.
    if (listing && this.reconnections.absent.includes(client.sessionId))
      listings.update(listing, { $inc: { clients: 1 } });
    this.reconnections.welcome(client);
    this.authority.setAway(client.sessionId, false);
  }

  override async onLeave({ sessionId }: Client): Promise<void> {
    this.reconnections.forget(sessionId);
    this.authority.leave(sessionId);
    // Colyseus waits for this before it disposes of an empty room, which is costly and must not delay a tick.
    await betweenTicks();
  }

  override disconnect(code?: number): Promise<unknown> {
    guarded(this, () => this.authority.close())();
    this.#parts.checkpoints.remove(this.roomId);
    return super.disconnect(code);
  }

  override onDispose(): void {
    this.holds.releaseAll();
    this.#cancelClosing();
    this.#unregister();
    this.reconnections.stop();
    this.authority.close();
    this.#parts.checkpoints.remove(this.roomId);
    this.#parts.log.info({ room: this.roomId }, "Room closed");
  }

  /** `open` must call this first. It returns the options that every authority needs. */
  protected register(
    { address, cost, restored }: GameCreation,
    handlers: Record<string, Handler>,
  ): AuthorityOptions {
    const { clock, rooms, checkpoints, sanctions, metrics, log } = this.#parts;
    this.#earlier = rooms.countOf(address);
    this.#unregister = rooms.add(this, { address, cost });
    this.onMessage("clock", (client) => client.send("clock", Math.round(clock.now())));
    this.#handle("chat", (id, message) => this.authority.say(id, message));
    this.#handle("removeBot", (id, message) =>
      this.authority.removeBot(id, checkInput(removeBotShape, message).seat),
    );
    for (const [request, handle] of Object.entries(handlers)) this.#handle(request, handle);
    if (!restored) log.info({ room: this.roomId, kind: this.roomName, address }, "Room opened");
    return {
      clock: this.#time,
      mostBots: this.botPool.mostInOneGame,
      confirmOwnership: checkpoints.exist ? () => checkpoints.confirm() : undefined,
      restored: restored && { ...restored, epoch: restored.adopted.epoch },
      // On a site that is overloaded after a failure, the players' first attempts to return may all time out.
      onDeserted: () =>
        this.reconnections.isAnybodyTrying && this.#longerWaits++ < MOST_LONGER_WAITS
          ? this.authority.pause()
          : void this.disconnect(),
      publish: () => {
        this.saving.noteChange();
        this.publish();
        for (const [id, why] of this.#leavers)
          if (!this.authority.hasStake?.(id) && this.#leavers.delete(id))
            queueMicrotask(() => this.sendOff(id, why));
        this.#followAbsentees();
      },
      chatRefusalOf: (speaker) => sanctions.chatRefusalOf(speaker.player.id, speaker.address),
      onTick: (lateness, stalled) => metrics.ticked(lateness, stalled),
    };
  }

  protected relist(): void {
    const listing = { ...this.listing(), earlier: this.#earlier } as Listing;
    this.listings.setOffer(this.roomId, this.offer(listing));
    if (isDeepStrictEqual(listing, this.metadata)) return;
    this.setMetadata(listing).catch((error: unknown) => closeOnFault(this, error));
  }

  /** Replaces any earlier plan to close the room. `Infinity` only cancels that plan. */
  protected closeIn(seconds: number, code: number = CloseCode.SERVER_SHUTDOWN): void {
    this.#cancelClosing();
    if (seconds === 0) void this.disconnect(code);
    else if (seconds < Infinity)
      this.#cancelClosing = this.#time.at(
        this.#time.now() + seconds * 1000,
        () => void this.disconnect(code),
      );
  }

  #followAbsentees(): void {
    this.autoDispose = !this.outlastsClients;
    this.reconnections.setPaused(this.authority.isPaused);
  }

  /** If the handler throws a `Refusal`, the sender gets it as a `refused` message. */
  #handle(request: string, handle: Handler): void {
    this.onMessage(request, (client: Client, message: unknown) => {
      try {
        handle(client.sessionId, message);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const said = request === "chat" ? chatShape.safeParse(message).data : undefined;
        client.send("refused", { ...this.#parts.metrics.refused(error).toJSON(), request, ...said });
      }
    });
  }
}

/** Returns the part of a listing that tells who is seated. */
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
