/** A hook is an event whose sender waits for its listeners. It lets a feature take part in the work of lower layers. */
export class Hook<Args extends unknown[], Result = unknown> {
  readonly #listeners: ((...args: Args) => Result | Promise<Result>)[] = [];

  add(listener: (...args: Args) => Result | Promise<Result>): void {
    this.#listeners.push(listener);
  }

  /** Calls the listeners one after another, since they may share a transaction. */
  async call(...args: Args): Promise<Result[]> {
    const results = [];
    for (const listener of this.#listeners) results.push(await listener(...args));
    return results;
  }

  /** Calls the listeners, and merges the objects that they return. */
  async collect(...args: Args): Promise<Result> {
    return Object.assign({}, ...(await this.call(...args))) as Result;
  }
}
