/** A question that follows a turn shares its wake-up of the server, and its answer shares the patch's packet. */
const WITH_AN_ORDER_MS = 2000;
const ALONE_MS = 3800;

/** Says when to ask the server for the time. */
export class ProbeSchedule {
  readonly #ask: () => void;
  #timer = setTimeout(() => this.askNow(), ALONE_MS);
  #askedAt = performance.now();

  constructor(ask: () => void) {
    this.#ask = ask;
  }

  askNow(): void {
    this.#askedAt = performance.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.askNow(), ALONE_MS);
    this.#ask();
  }

  afterOrder(): void {
    if (performance.now() - this.#askedAt >= WITH_AN_ORDER_MS) this.askNow();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
