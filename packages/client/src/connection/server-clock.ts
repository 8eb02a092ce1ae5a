const WINDOW = 20;
/** Until there are this many samples the estimate is rough, and jumps. */
const SETTLED_SAMPLES = 8;
/** An estimate is corrected by at most this share of real time, which is too slow to see. */
const SLEW = 0.04;
const JUMP_MS = 120;
/** This margin covers the time to send, and a server timer that fires a millisecond early. */
const BASE_MARGIN_MS = 3;

interface Offsets {
  readonly up: number;
  readonly down: number;
}

/**
 * A ServerClock estimates the server's time. Each direction is measured separately, as the difference between the two
 * clocks when a message leaves and when it arrives. So the delay need not be the same in both directions.
 */
export class ServerClock {
  #samples: Offsets[] = [];
  #target: Offsets = { up: 0, down: 0 };
  #current: Offsets = { up: 0, down: 0 };
  #slewedAt = 0;

  /** Returns the median of the last few round trips. */
  get roundTripMs(): number {
    return quantile(
      this.#samples.slice(-5).map(({ up, down }) => up + down),
      0.5,
    );
  }

  /** Returns whether another sample is needed at once, which is so at the start and after a slower trip than expected. */
  addSample(sentAt: number, serverTime: number, receivedAt: number): boolean {
    const sample = { up: serverTime - sentAt, down: receivedAt - serverTime };
    // A message cannot arrive before it was sent, so one of the clocks has jumped, as when a laptop sleeps.
    const jumped = this.#samples.some(({ up, down }) => Math.min(up + sample.down, sample.up + down) < -10);
    this.#samples = jumped ? [sample] : [...this.#samples.slice(1 - WINDOW), sample];

    const wasLate = sample.up > this.#target.up;
    const ups = this.#samples.map(({ up }) => up);
    // A quantile ignores a single slow trip. The margin grows with the spread, to cover trips above the quantile.
    const slow = quantile(ups, 0.85);
    const margin = BASE_MARGIN_MS + (slow - Math.min(...ups)) * 0.3;
    this.#target = { up: slow + margin, down: Math.min(...this.#samples.map(({ down }) => down)) };
    if (this.#samples.length <= SETTLED_SAMPLES) this.#current = this.#target;
    return wasLate || this.#samples.length < SETTLED_SAMPLES;
  }

  /** Returns the server's time by which a message that is sent now will have arrived. */
  arrival(now: number): number {
    return now + this.#slew(now).up;
  }

  /** Returns the server's time of the newest state that can have arrived by now. */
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
