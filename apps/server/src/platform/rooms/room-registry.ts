import { type Refusal, refusalFor } from "@zmeika/protocol";
import { AddressCounts, SERVER_ITSELF } from "../net/address-counts.ts";
import type { Limits } from "../operations/limits.ts";
import type { Visit, VisitedRoom } from "../players/roster.ts";

export interface RegisteredRoom extends VisitedRoom {
  /** Counts the clients that have a seat. */
  readonly playerCount: number;
  /** The server stops in this many seconds. The room closes, finishes its match first, or moves elsewhere. */
  windDown(seconds: number): void;
  /** These players have deleted their data, so the room must neither show nor save their names any more. */
  forget?(players: readonly string[]): void;
}

/** An address's budget is this cost for each game that it may have. That fits a classroom at a fairly high speed. */
const COST_FOR_EACH_GAME = 1.5;
/** Only a high speed or hunters make a game cost more than this. */
const ORDINARY_COST = 2;

/** Says who creates a game, and the game's load on the thread that runs the ticks. Four seats at speed 8 cost 1. */
export interface Charge {
  readonly address: string;
  readonly cost: number;
}

/** Tracks the games of this process, and decides whether the process may open another. */
export class RoomRegistry {
  readonly #limits: Limits;
  readonly #rooms = new Set<RegisteredRoom>();
  readonly #byCreator = new AddressCounts();
  readonly #costs = new AddressCounts();
  #onEmpty: (() => void) | null = null;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  get size(): number {
    return this.#rooms.size;
  }

  get playerCount(): number {
    return [...this.#rooms].reduce((sum, room) => sum + room.playerCount, 0);
  }

  get visitors(): Visit[] {
    return [...this.#rooms].flatMap((room) => room.visitors.map((visitor) => ({ room, visitor })));
  }

  get cost(): number {
    return this.#costs.total / 100;
  }

  forget(players: readonly string[]): void {
    for (const room of this.#rooms) room.forget?.(players);
  }

  countOf(address: string): number {
    return this.#byCreator.of(address);
  }

  get isDraining(): boolean {
    return this.#onEmpty !== null;
  }

  /** Returns why that address may not create a game now, or null if it may. */
  refusalOf({ address, cost }: Charge): Refusal | null {
    const { maxRooms, maxRoomsPerAddress, maxCost } = this.#limits;
    if (this.isDraining) return refusalFor("serverStopping");
    if (this.size >= maxRooms) return refusalFor("serverGameLimit", { most: maxRooms });
    const addressBudget = maxRoomsPerAddress * COST_FOR_EACH_GAME;
    // A first game is always allowed, so that every setting within the operator's ranges can be played.
    const isPast = (used: number, budget: number): boolean =>
      used > 0 && used + hundredths(cost) > hundredths(budget);
    if (address !== SERVER_ITSELF) {
      if (this.#byCreator.of(address) >= maxRoomsPerAddress)
        return refusalFor("addressGameLimit", { most: maxRoomsPerAddress });
      if (isPast(this.#costs.of(address), addressBudget))
        return refusalFor(cost > ORDINARY_COST ? "addressTimeLimitForCostlyGame" : "addressTimeLimit");
    }
    if (isPast(this.#costs.total, maxCost))
      return refusalFor(cost > ORDINARY_COST ? "serverTimeLimitForCostlyGame" : "serverTimeLimit");
    return null;
  }

  /** Adds a room, and returns a function that removes it again. */
  add(room: RegisteredRoom, { address, cost }: Charge): () => void {
    const uncount = this.#byCreator.add(address);
    this.#costs.change(address, hundredths(cost));
    this.#rooms.add(room);
    return () => {
      uncount();
      this.#costs.change(address, -hundredths(cost));
      this.#rooms.delete(room);
      if (this.size === 0) this.#onEmpty?.();
    };
  }

  /** Takes no more games, and resolves when the last has closed. */
  drain(seconds: number): Promise<void> {
    return new Promise((resolve) => {
      this.#onEmpty = resolve;
      if (this.size === 0) resolve();
      for (const room of this.#rooms) room.windDown(seconds);
    });
  }
}

/** Costs are counted in whole numbers, so that adding and subtracting leaves no rounding error. */
function hundredths(cost: number): number {
  return Math.round(cost * 100);
}
