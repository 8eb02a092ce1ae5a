/** In place of an address, for what the server does by itself. Only the limits of the process bind it. */
export const SERVER_ITSELF = "server";

/** Counts things by address, and forgets an address that has none. */
export class AddressCounts {
  readonly #counts = new Map<string, number>();
  #total = 0;

  get total(): number {
    return this.#total;
  }

  of(address: string): number {
    return this.#counts.get(address) ?? 0;
  }

  /** Returns the way to count it out again. */
  add(address: string): () => void {
    this.change(address, 1);
    return () => this.change(address, -1);
  }

  change(address: string, by: number): void {
    const count = this.of(address) + by;
    this.#total += by;
    if (count > 0) this.#counts.set(address, count);
    else this.#counts.delete(address);
  }
}
