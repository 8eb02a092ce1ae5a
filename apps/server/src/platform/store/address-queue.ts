import { refusalFor } from "@zmeika/protocol";

/** An address may use this much time in a burst. After that, its queries start only as fast as time passes. */
const BURST_MS = 1000;
/** A query that was stuck, for example behind a lock, costs no more than this. */
const HIGHEST_COST_MS = 2000;
const AT_ONCE_FOR_ADDRESS = 2;
const MOST_WAITING = 1000;
const LONGEST_WAIT_MS = 8000;

/** Ends a turn. `busyMs` is the time for which the query kept the database's thread from other work, or 0 if the thread did not answer. */
export type EndTurn = (busyMs: number) => void;

interface Waiter {
  readonly start: (end: EndTurn) => void;
  readonly refuse: (why: Error) => void;
  readonly timer: NodeJS.Timeout;
}

interface Share {
  readonly waiting: Waiter[];
  running: number;
  /** Each query moves this time on by its cost. The address with the earliest time goes next. */
  paidUntil: number;
  /** Counts the queries that the thread has answered. */
  answered: number;
}

/** Shares the database's time between addresses. One address gets at most half of the thread's time. */
export class AddressQueue {
  readonly #atOnce: number;
  readonly #shares = new Map<string, Share>();
  #running = 0;
  #waiting = 0;
  #wakeUp: NodeJS.Timeout | undefined;

  constructor(atOnce: number) {
    this.#atOnce = atOnce;
  }

  /** Resolves when the address may run a query. It rejects with a `Refusal`. */
  turnOf(address: string): Promise<EndTurn> {
    const share = this.#shares.get(address) ?? { waiting: [], running: 0, paidUntil: 0, answered: 0 };
    this.#shares.set(address, share);
    // Idle time earns no advantage, so a stream of new addresses cannot keep an old one waiting.
    if (share.waiting.length === 0) share.paidUntil = Math.max(share.paidUntil, performance.now());
    return new Promise((start, refuse) => {
      const { answered } = share;
      // If the address's other queries were answered meanwhile, it has waited only for those.
      const giveUp = (): void =>
        this.#take(share, 0)?.refuse(
          refusalFor(share.answered > answered ? "addressDatabaseLimit" : "databaseAway"),
        );
      share.waiting.push({ start, refuse, timer: setTimeout(giveUp, LONGEST_WAIT_MS).unref() });
      if (++this.#waiting > MOST_WAITING) this.#shortenLongestQueue();
      this.#serve();
    });
  }

  #shortenLongestQueue(): void {
    const longest = [...this.#shares.values()].reduce((a, b) =>
      b.waiting.length < a.waiting.length ? a : b,
    );
    this.#take(longest, -1)?.refuse(
      refusalFor(longest.waiting.length > 0 ? "addressDatabaseLimit" : "databaseAway"),
    );
  }

  #take(share: Share, index: number): Waiter | undefined {
    const [waiter] = share.waiting.splice(index, 1);
    if (waiter) this.#waiting--;
    clearTimeout(waiter?.timer);
    return waiter;
  }

  #serve(): void {
    clearTimeout(this.#wakeUp);
    while (this.#running < this.#atOnce) {
      const now = performance.now();
      const share = this.#next(now);
      if (!share) return;
      const restMs = share.paidUntil - BURST_MS - now;
      if (restMs > 0) {
        this.#wakeUp = setTimeout(() => this.#serve(), restMs).unref();
        return;
      }
      this.#running++;
      share.running++;
      this.#take(share, 0)?.start((busyMs) => this.#end(share, now, busyMs));
    }
  }

  /** This also forgets the addresses that have no query and owe no time. */
  #next(now: number): Share | undefined {
    let next: Share | undefined;
    for (const [address, share] of this.#shares) {
      if (share.waiting.length === 0) {
        if (share.running === 0 && share.paidUntil <= now) this.#shares.delete(address);
      } else if (share.running < AT_ONCE_FOR_ADDRESS && share.paidUntil < (next?.paidUntil ?? Infinity))
        next = share;
    }
    return next;
  }

  #end(share: Share, began: number, busyMs: number): void {
    const now = performance.now();
    // Waiting for Postgres costs less, because other queries run meanwhile.
    const costMs = Math.max(2 * busyMs, (now - began) / AT_ONCE_FOR_ADDRESS);
    share.paidUntil = Math.max(share.paidUntil, began) + Math.min(costMs, HIGHEST_COST_MS);
    if (busyMs > 0) share.answered++;
    share.running--;
    this.#running--;
    this.#serve();
  }
}
