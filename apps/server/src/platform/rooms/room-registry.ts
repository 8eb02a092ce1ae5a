import { refusalFor } from "@zmeika/protocol";
import { AddressCounts, SERVER_ITSELF } from "../net/address-counts.ts";
import type { Limits } from "../operations/limits.ts";
import type { Visit, VisitedRoom } from "../players/roster.ts";

export interface RegisteredRoom extends VisitedRoom {
  /** People in seats. */
  readonly playerCount: number;
  /** The server is stopping: finish what must be finished, and close. */
  windDown(): void;
}

/** An address's games may cost this much for each that it is allowed, which fits a classroom at a brisk speed. */
const COST_FOR_EACH_GAME = 1.5;
/** Only speed or hunters make a game cost more. */
const ORDINARY_COST = 2;

/** Who creates a game, and what it takes of the ticks' thread, where a match of four at speed 8 takes 1. */
export interface Charge {
  readonly address: string;
  readonly cost: number;
}

/** The games of this process, and whether it may have another. */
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

  countOf(address: string): number {
    return this.#byCreator.of(address);
  }

  get isDraining(): boolean {
    return this.#onEmpty !== null;
  }

  /** Throws a `Refusal` if that address may not create a game now. */
  checkRoomFor({ address, cost }: Charge): void {
    const { maxRooms, maxRoomsPerAddress, maxCost } = this.#limits;
    if (this.isDraining) throw refusalFor("serverStopping");
    if (this.size >= maxRooms) throw refusalFor("serverGameLimit", { most: maxRooms });
    const addressBudget = maxRoomsPerAddress * COST_FOR_EACH_GAME;
    // A first game is always allowed, so that no setting in range is out of reach.
    const isPast = (used: number, budget: number): boolean =>
      used > 0 && used + hundredths(cost) > hundredths(budget);
    if (address !== SERVER_ITSELF) {
      if (this.#byCreator.of(address) >= maxRoomsPerAddress)
        throw refusalFor("addressGameLimit", { most: maxRoomsPerAddress });
      if (isPast(this.#costs.of(address), addressBudget))
        throw refusalFor(cost > ORDINARY_COST ? "addressTimeLimitForCostlyGame" : "addressTimeLimit");
    }
    if (isPast(this.#costs.total, maxCost))
      throw refusalFor(cost > ORDINARY_COST ? "serverTimeLimitForCostlyGame" : "serverTimeLimit");
  }

  /** Returns the way to take it off the register. */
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
  drain(): Promise<void> {
    return new Promise((resolve) => {
      this.#onEmpty = resolve;
      if (this.size === 0) resolve();
      for (const room of this.#rooms) room.windDown();
    });
  }
}

/** Whole numbers, so that adding and taking away leaves no rest. */
function hundredths(cost: number): number {
  return Math.round(cost * 100);
}
