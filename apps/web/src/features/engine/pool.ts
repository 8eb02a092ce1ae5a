interface Waiter<Item> {
  readonly takes: boolean;
  resolve(item: Item): void;
  reject(error: unknown): void;
}

/** A Pool holds things that are slow to make. Whoever waits gets the first that is ready, whether it is new or given back. */
export class Pool<Item extends { remove(): void }> {
  readonly #make: () => Promise<Item>;
  readonly #mostKept: number;
  readonly #ready: Item[] = [];
  readonly #waiters: Waiter<Item>[] = [];
  #coming = 0;

  constructor(make: () => Promise<Item>, mostKept: number) {
    this.#make = make;
    this.#mostKept = mostKept;
  }

  take(): Promise<Item> {
    return this.#wait(true);
  }

  /** Resolves when an item is ready, and leaves it in the pool. */
  async warmUp(): Promise<void> {
    await this.#wait(false);
  }

  /** The promise gives null if the item has turned out to be of no use. */
  add(coming: Promise<Item | null>): void {
    this.#coming++;
    coming.then(
      (item) => {
        this.#coming--;
        if (item) this.#ready.push(item);
        this.#serve();
      },
      (error: unknown) => {
        this.#coming--;
        while (this.#isShort()) this.#waiters.pop()?.reject(error);
      },
    );
  }

  keepOnly(count: number): void {
    for (const extra of this.#ready.splice(count)) extra.remove();
  }

  #wait(takes: boolean): Promise<Item> {
    return new Promise((resolve, reject) => {
      this.#waiters.push({ takes, resolve, reject });
      this.#serve();
    });
  }

  #serve(): void {
    for (let item, waiter; (item = this.#ready[0]) && (waiter = this.#waiters.shift());) {
      if (waiter.takes) this.#ready.shift();
      waiter.resolve(item);
    }
    this.keepOnly(this.#mostKept);
    while (this.#isShort()) this.add(this.#make());
  }

  /** One item is enough for all who only warm up. */
  #isShort(): boolean {
    const takers = this.#waiters.filter(({ takes }) => takes).length;
    return this.#waiters.length > 0 && this.#coming < Math.max(takers, 1);
  }
}
