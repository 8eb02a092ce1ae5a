import { Refusal } from "@zmeika/protocol";
import { AddressCounts, SERVER_ITSELF } from "../net/address-counts.ts";
import type { Limits } from "../operations/limits.ts";

export interface RegisteredRoom {
  /** People in seats. */
  readonly playerCount: number;
  /** The server is stopping: finish what must be finished, and close. */
  windDown(): void;
}

/** The games of this process, and whether it may have another. */
export class RoomRegistry {
  readonly #limits: Limits;
  readonly #rooms = new Set<RegisteredRoom>();
  readonly #byCreator = new AddressCounts();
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

  get isDraining(): boolean {
    return this.#onEmpty !== null;
  }

  /** Throws a `Refusal` if that address may not create a game now. */
  checkRoomFor(creator: string): void {
    const { maxRooms, maxRoomsPerAddress } = this.#limits;
    if (this.isDraining) throw stopping();
    if (this.size >= maxRooms)
      throw new Refusal("limit", `This server holds at most ${maxRooms} games at once.`);
    if (creator !== SERVER_ITSELF && this.#byCreator.of(creator) >= maxRoomsPerAddress) {
      throw new Refusal("limit", `One address may have at most ${maxRoomsPerAddress} games at once.`);
    }
  }

  /** Returns the way to take it off the register. */
  add(room: RegisteredRoom, creator: string): () => void {
    const uncount = this.#byCreator.add(creator);
    this.#rooms.add(room);
    return () => {
      uncount();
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

export function stopping(): Refusal {
  return new Refusal("unavailable", "The server is stopping, and starts no new games.");
}
