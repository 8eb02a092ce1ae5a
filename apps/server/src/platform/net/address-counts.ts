/** This stands for the address of work that the server starts itself. The limits for one address do not apply to it. */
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

  /** Counts one more, and returns a function that undoes it. */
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
