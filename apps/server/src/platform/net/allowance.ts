import { type Refusal, refusalFor, type WhyWith } from "@zmeika/protocol";
import { RateLimiterMemory } from "rate-limiter-flexible";

const SECONDS = { minute: 60, hour: 3600, day: 86_400 };
/** The limiter counts only whole points, and a share of a use can be given back. */
const POINTS_A_USE = 8;

/** Limits how much of something each address may use in a minute, an hour or a day. */
export class Allowance {
  readonly #used: RateLimiterMemory;
  readonly #why: WhyWith<"most">;

  constructor(uses: number, period: keyof typeof SECONDS, why: WhyWith<"most">) {
    this.#used = new RateLimiterMemory({ points: uses * POINTS_A_USE, duration: SECONDS[period] });
    this.#why = why;
  }

  refusal(): Refusal {
    return refusalFor(this.#why, { most: this.#used.points / POINTS_A_USE });
  }

  /** Always counts the use, and returns whether it was within the allowance. */
  spend(address: string): Promise<boolean> {
    return this.#used.consume(address, POINTS_A_USE).then(
      () => true,
      () => false,
    );
  }

  /** Works like `spend`, but rejects with a `Refusal` if the allowance is used up. */
  async take(address: string): Promise<void> {
    if (!(await this.spend(address))) throw this.refusal();
  }

  async giveBack(address: string, share = 1): Promise<void> {
    await this.#used.reward(address, share * POINTS_A_USE);
  }
}
