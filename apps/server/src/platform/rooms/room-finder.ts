import { setTimeout as sleep } from "node:timers/promises";
import { type IRoomCache, matchMaker } from "@colyseus/core";
import { Refusal, refusalFor, type Why } from "@zmeika/protocol";
import type { Cluster } from "../cluster/cluster.ts";
import { ProcessCall } from "../cluster/process-call.ts";
import type { Offer, RoomLocation, Wish } from "../directory/directory.ts";
import type { Listings } from "../directory/listings.ts";
import { BaseRoom } from "./base-room.ts";
import { findGame, type Reservation } from "./find-room.ts";
import type { Charge, RoomRegistry } from "./room-registry.ts";

/** A process that does not answer in this time is passed over. A search can wait twice within the proxy's 3 s. */
export const PATIENCE_MS = 1000;

/** A room can fill up or close between the directory's answer and the player's arrival. */
const TRIES = 8;

/** Describes a room that this process may have to create. */
export interface RoomPlan {
  readonly mode: string;
  /** A room without a charge counts against no limit, and opens even while the server drains. */
  readonly charge?: Charge;
  /** Searches find these seats while the room is still being created. */
  readonly offer?: Offer;
  /** Returns what the room's `open` gets. */
  options(roomId: string): object | Promise<object>;
}

interface SeatRequest {
  readonly roomId: string;
  /** The room's `onJoin` gets this. */
  readonly newcomer: object;
  readonly isPromised?: boolean;
}

/** Asks the directory for a room. If there is none, the directory writes the room that is opening under `newId`. */
type Claim = (newId: string | undefined) => Promise<RoomLocation | null>;

interface Parts {
  readonly cluster: Cluster;
  readonly listings: Listings;
  readonly rooms: RoomRegistry;
}

/**
 * Finds or creates rooms, and reserves places in them. It takes no lock, so a crowd is seated as fast as its members
 * one by one. A room is created in the process that was asked, which can then apply its own limits. Every method
 * rejects with a `Refusal`.
 */
export class RoomFinder {
  readonly #parts: Parts;
  readonly #reserve = new ProcessCall("reserve", async (request: SeatRequest) => {
    await this.#parts.listings.opened(request.roomId);
    return this.#reserveHere(request);
  });
  readonly #reconnect = new ProcessCall(
    "reconnect",
    async ({ roomId, ticket }: { roomId: string; ticket: string }) => {
      await this.#parts.listings.opened(roomId);
      const { room, listing } = this.#roomHere(roomId);
      const sessionId = room.checkReconnectionToken(ticket);
      if (!sessionId) throw refusalFor("seatNoLongerKept");
      return matchMaker.buildSeatReservation(listing, sessionId);
    },
  );
  /** Holds the id of this process's own room for each mode that has one. */
  readonly #local = new Map<string, string>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Call this when matchmaking has started. */
  async start(): Promise<void> {
    await Promise.all([this.#reserve.listen(), this.#reconnect.listen()]);
  }

  /** Creates an empty room, and returns its id. */
  open(plan: RoomPlan): Promise<string> {
    return this.#parts.listings.opening((roomId) => this.#createRoom(roomId, plan).then(() => roomId));
  }

  create(plan: RoomPlan, newcomer: object): Promise<Reservation> {
    return this.#parts.listings.opening((roomId) => this.#createFor(roomId, plan, newcomer));
  }

  join({ roomId, processId }: RoomLocation, newcomer: object): Promise<Reservation> {
    return explained(roomId, this.#reserve.ask(processId, { roomId, newcomer }));
  }

  /** The wait is short, because the client must soon ask again if another process takes the game over. */
  reconnect({ roomId, processId }: RoomLocation, ticket: string): Promise<Reservation> {
    return explained(roomId, this.#reconnect.ask(processId, { roomId, ticket }, PATIENCE_MS));
  }

  /** Takes a seat in the first room that fits. If there is none, the plan's room is created. */
  async search(wish: Wish, plan: RoomPlan | null, newcomer: object): Promise<Reservation> {
    const except: string[] = [];
    const claim: Claim = (newId) => this.#parts.listings.claimSeats({ ...wish, except }, newId, plan?.offer);
    while (except.length < TRIES) {
      const found = await this.#claimOrCreate(claim, plan, newcomer);
      if ("sessionId" in found) return found;
      const { roomId, processId } = found;
      try {
        return await this.#reserve.ask(
          processId,
          { roomId, newcomer, isPromised: wish.seats > 0 },
          PATIENCE_MS,
        );
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        except.push(error.why === "processSilent" ? processId : roomId);
      }
    }
    if (plan) return this.create(plan, newcomer);
    throw refusalFor("seatsJustTaken");
  }

  /** Enters the room that has one of these names, or throws `ifTaken`. If there is none, the plan's room gets them. */
  async named(
    names: readonly string[],
    plan: RoomPlan | null,
    newcomer: object,
    ifTaken: Refusal | null = null,
  ): Promise<Reservation> {
    for (let tried = 1; ; tried++) {
      const found = await this.#claimOrCreate(
        (id) => this.#parts.listings.claimNames(names, id),
        plan,
        newcomer,
      );
      if ("sessionId" in found) return found;
      if (ifTaken) throw ifTaken;
      try {
        return await this.#reserve.ask(found.processId, { roomId: found.roomId, newcomer });
      } catch (error) {
        if (!isRefusal(error, "gameGone") || tried >= TRIES) throw error;
        // The room has just closed, and its process frees the name at the end of its turn of the event loop.
        await sleep(tried ** 2);
      }
    }
  }

  /** Enters a room of which each process has its own. */
  async local(mode: string, newcomer: object): Promise<Reservation> {
    const { listings } = this.#parts;
    for (;;) {
      const roomId = this.#local.get(mode) ?? "";
      await listings.opened(roomId);
      if (listings.ownListing(roomId)) return this.#reserveHere({ roomId, newcomer });
      // Of those who waited, the first creates the room.
      if ((this.#local.get(mode) ?? "") !== roomId) continue;
      return listings.opening((newId) => {
        this.#local.set(mode, newId);
        return this.#createFor(newId, { mode, options: () => ({}) }, newcomer);
      });
    }
  }

  #claimOrCreate(claim: Claim, plan: RoomPlan | null, newcomer: object): Promise<RoomLocation | Reservation> {
    const obstacle = plan && this.#obstacleTo(plan);
    return this.#parts.listings.opening(async (roomId) => {
      const found = await claim(plan && !obstacle ? roomId : undefined);
      if (found) return found;
      if (!plan || obstacle) throw obstacle ?? refusalFor("noOpenGame");
      return this.#createFor(roomId, plan, newcomer);
    });
  }

  async #createFor(roomId: string, plan: RoomPlan, newcomer: object): Promise<Reservation> {
    await this.#createRoom(roomId, plan);
    return this.#reserveHere({ roomId, newcomer });
  }

  async #createRoom(roomId: string, plan: RoomPlan): Promise<void> {
    const options = await plan.options(roomId);
    // The room registers in the same turn as this check, so a crowd cannot pass a limit together.
    const obstacle = this.#obstacleTo(plan);
    if (obstacle) throw obstacle;
    await matchMaker.handleCreateRoom(plan.mode, options, undefined, roomId);
  }

  #obstacleTo({ charge }: RoomPlan): Refusal | null {
    if (!this.#parts.cluster.isReady()) return refusalFor("gameListAway");
    return charge ? this.#parts.rooms.refusalOf(charge) : null;
  }

  async #reserveHere({ roomId, newcomer, isPromised }: SeatRequest): Promise<Reservation> {
    const { room, listing } = this.#roomHere(roomId);
    if (isPromised) this.#parts.listings.noteArrival(roomId);
    return room.reserve(listing, newcomer);
  }

  #roomHere(roomId: string): { room: BaseRoom; listing: IRoomCache } {
    const listing = this.#parts.listings.ownListing(roomId);
    const room = matchMaker.getLocalRoomById(roomId);
    if (!listing || !(room instanceof BaseRoom)) throw refusalFor("gameGone");
    return { room: room as BaseRoom, listing };
  }
}

/** A game that has just left its process may be on its way to another, so it is looked up again. */
function explained(roomId: string, asking: Promise<Reservation>): Promise<Reservation> {
  return asking.catch(async (error: unknown) => {
    if (!isRefusal(error, "processSilent") && !isRefusal(error, "gameGone")) throw error;
    await findGame(roomId);
    throw refusalFor("gameProcessSilent");
  });
}

function isRefusal(error: unknown, why: Why): boolean {
  return error instanceof Refusal && error.why === why;
}
