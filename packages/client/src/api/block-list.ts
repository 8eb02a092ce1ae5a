import type { Me, PlayerName } from "@zmeika/protocol";

/** Knows whose chat to hide. A blocked player gets a new public id by replacing their key, and stays blocked. */
export class BlockList {
  readonly #read: () => Promise<unknown>;
  #blocked = new Set<string>();
  /** The list has been read since each of these players first spoke. */
  readonly #checked = new Set<string>();
  readonly #checks = new Map<string, Promise<unknown>>();

  /** `read` must call `take` with the server's list. */
  constructor(read: () => Promise<unknown>) {
    this.#read = read;
  }

  take({ blocks, formerlyBlocked }: Me): void {
    this.#blocked = new Set(blocks.map(({ player }) => player).concat(formerlyBlocked));
  }

  add(player: string): void {
    this.#blocked.add(player);
  }

  has(player: string): boolean {
    return this.#blocked.has(player);
  }

  /** A named speaker who may have a new key is hidden until `check` has resolved. */
  hides(speaker: PlayerName): boolean {
    return this.has(speaker.player) || this.#isInDoubt(speaker);
  }

  /** Reads the list again if a speaker is in doubt, and otherwise returns null. */
  check(speaker: PlayerName): Promise<unknown> | null {
    const { player } = speaker;
    if (this.has(player) || !this.#isInDoubt(speaker)) return null;
    const check =
      this.#checks.get(player) ?? Promise.allSettled([this.#read()]).then(() => this.#checked.add(player));
    this.#checks.set(player, check);
    return check;
  }

  #isInDoubt({ player, claimed }: PlayerName): boolean {
    return claimed && this.#blocked.size > 0 && !this.#checked.has(player);
  }
}
