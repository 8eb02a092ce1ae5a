import { type Refusal, refusalFor, type WhyWith } from "@zmeika/protocol";
import { RateLimiterMemory } from "rate-limiter-flexible";

const SECONDS = { minute: 60, hour: 3600, day: 86_400 };

/** So much of something for each address in a while. */
export class Allowance {
  readonly #used: RateLimiterMemory;
  readonly #why: WhyWith<"most"> | WhyWith<never>;

  constructor(points: number, period: keyof typeof SECONDS, why: WhyWith<"most"> | WhyWith<never>) {
    this.#used = new RateLimiterMemory({ points, duration: SECONDS[period] });
    this.#why = why;
  }

  refusal(): Refusal {
    return refusalFor(this.#why, { most: this.#used.points });
  }

  /** Counts it in any case, and returns whether it was within the allowance. */
  spend(address: string, points = 1): Promise<boolean> {
    return this.#used.consume(address, points).then(
      () => true,
      () => false,
    );
  }

  /** As `spend`, but rejects with a `Refusal`. */
  async take(address: string): Promise<void> {
    if (!(await this.spend(address))) throw this.refusal();
  }

  async msToRenewal(address: string): Promise<number> {
    return (await this.#used.get(address))?.msBeforeNext ?? 0;
  }

  async giveBack(address: string): Promise<void> {
    await this.#used.reward(address);
  }
}
