/** After this time, a probe is sent together with an order, which saves the server a wake-up and a packet. */
const WITH_AN_ORDER_MS = 3000;
/**
 * The server drops a client that is silent for 2 s. On a slow connection, the server's own ping would return too late.
 */
const LONGEST_QUIET_MS = 1050;

/** A ProbeSchedule decides when to ask the server for the time. */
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
