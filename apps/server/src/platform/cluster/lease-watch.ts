/** A lease is dead when its beat has not changed for this long. */
export const SILENT_MS = 3000;

/** While a lease is overdue, its watcher should look this often, so that it notices the death at once. */
export const CLOSE_WATCH_MS = 250;
const OVERDUE_MS = 1500;

/** If the watcher itself was away for this long, the others may have been unable to write too. */
const LONGEST_GAP_MS = 2500;

interface Sighting {
  readonly beat: number;
  readonly since: number;
  readonly wasSeenAlive: boolean;
}

/**
 * Finds the leases whose holders have stopped renewing them. It compares no times from different clocks, so a clock
 * that jumps can neither end a lease nor prolong it. After an outage of the store, every holder gets the full time.
 */
export class LeaseWatch {
  #seen = new Map<string, Sighting>();
  #lookedAt = -Infinity;

  /** At the last look, some lease had missed a beat. */
  get hasOverdue(): boolean {
    return [...this.#seen.values()].some(({ since }) => this.#lookedAt - since >= OVERDUE_MS);
  }

  /** `now` comes from a clock that never jumps. */
  silentAmong<Lease extends { readonly lease: string; readonly beat: number }>(
    leases: readonly Lease[],
    now: number,
  ): (Lease & Pick<Sighting, "wasSeenAlive">)[] {
    const before = now - this.#lookedAt < LONGEST_GAP_MS ? this.#seen : undefined;
    this.#lookedAt = now;
    this.#seen = new Map();
    return leases.flatMap((lease) => {
      const { beat } = lease;
      const old = before?.get(lease.lease);
      const sighting = old?.beat === beat ? old : { beat, since: now, wasSeenAlive: before !== undefined };
      this.#seen.set(lease.lease, sighting);
      return now - sighting.since >= SILENT_MS ? { ...lease, wasSeenAlive: sighting.wasSeenAlive } : [];
    });
  }
}
