/** A question that follows an order shares its wake-up of the server, and its answer shares the patch's packet. */
const WITH_AN_ORDER_MS = 3000;
/** The server gives up on a client that is silent for 2 s, and on a slow link its own ping comes back too late. */
const LONGEST_QUIET_MS = 1050;

/** Says when to ask the server for the time. */
export class ProbeSchedule {
  readonly #ask: () => void;
  #timer = setTimeout(() => this.askNow(), LONGEST_QUIET_MS);
  #askedAt = performance.now();

  constructor(ask: () => void) {
    this.#ask = ask;
  }

  askNow(): void {
    this.#askedAt = performance.now();
    this.#waitAgain();
    this.#ask();
  }

  afterOrder(): void {
    if (performance.now() - this.#askedAt >= WITH_AN_ORDER_MS) this.askNow();
    else this.#waitAgain();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #waitAgain(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.askNow(), LONGEST_QUIET_MS);
  }
}
