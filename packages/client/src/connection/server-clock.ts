const WINDOW = 20;
/** Until there are this many samples the estimate is rough, and jumps. */
const SETTLED_SAMPLES = 8;
/** The estimates drift to better ones by at most this share of real time, which no eye notices. */
const SLEW = 0.04;
const JUMP_MS = 120;
/** Covers the server's timer, which may fire a millisecond early, and the time to send. */
const BASE_MARGIN_MS = 3;

interface Offsets {
  readonly up: number;
  readonly down: number;
}

/**
 * Keeps in step with the server's clock. Each direction is measured by itself, as the difference between the
 * two clocks when a message leaves and when it arrives, so the link need not be symmetric.
 */
export class ServerClock {
  #samples: Offsets[] = [];
  #target: Offsets = { up: 0, down: 0 };
  #current: Offsets = { up: 0, down: 0 };
  #slewedAt = 0;

  /** The median of the last few round trips. */
  get roundTripMs(): number {
    return quantile(
      this.#samples.slice(-5).map(({ up, down }) => up + down),
      0.5,
    );
  }

  /** Returns whether more are wanted at once: at first, and while trips take longer than was allowed for. */
  addSample(sentAt: number, serverTime: number, receivedAt: number): boolean {
    const sample = { up: serverTime - sentAt, down: receivedAt - serverTime };
    // No message arrives before it left, so one of the clocks has jumped, as when a laptop sleeps.
    const jumped = this.#samples.some(({ up, down }) => Math.min(up + sample.down, sample.up + down) < -10);
    this.#samples = jumped ? [sample] : [...this.#samples.slice(1 - WINDOW), sample];

    const wasLate = sample.up > this.#target.up;
    const ups = this.#samples.map(({ up }) => up);
    // A quantile, so that one hiccup does not count; the spread stands for the slow trips above it.
    const slow = quantile(ups, 0.85);
    const margin = BASE_MARGIN_MS + (slow - Math.min(...ups)) * 0.3;
    this.#target = { up: slow + margin, down: Math.min(...this.#samples.map(({ down }) => down)) };
    if (this.#samples.length <= SETTLED_SAMPLES) this.#current = this.#target;
    return wasLate || this.#samples.length < SETTLED_SAMPLES;
  }

  /** The server's time by which a message sent now will have arrived. */
  arrival(now: number): number {
    return now + this.#slew(now).up;
  }

  /** The server's time of the freshest news that can have arrived by now. */
  news(now: number): number {
    return now - this.#slew(now).down;
  }

  #slew(now: number): Offsets {
    const reach = Math.max(0, now - this.#slewedAt) * SLEW;
    this.#slewedAt = Math.max(now, this.#slewedAt);
    this.#current = {
      up: approach(this.#current.up, this.#target.up, reach),
      down: approach(this.#current.down, this.#target.down, reach),
    };
    return this.#current;
  }
}

function approach(value: number, target: number, reach: number): number {
  const gap = target - value;
  return Math.abs(gap) > JUMP_MS ? target : value + Math.max(-reach, Math.min(reach, gap));
}

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? 0;
}
