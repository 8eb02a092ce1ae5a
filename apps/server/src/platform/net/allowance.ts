import { type Refusal, refusalFor, type WhyWith } from "@zmeika/protocol";
import { RateLimiterMemory } from "rate-limiter-flexible";

const SECONDS = { minute: 60, hour: 3600, day: 86_400 };

/** Limits how much of something each address may use in a minute, an hour or a day. */
export class Allowance {
  readonly #used: RateLimiterMemory;
  readonly #why: WhyWith<"most">;

  constructor(points: number, period: keyof typeof SECONDS, why: WhyWith<"most">) {
    this.#used = new RateLimiterMemory({ points, duration: SECONDS[period] });
    this.#why = why;
  }

  refusal(): Refusal {
    return refusalFor(this.#why, { most: this.#used.points });
  }

  /** Always counts the use, and returns whether it was within the allowance. */
  spend(address: string): Promise<boolean> {
    return this.#used.consume(address).then(
      () => true,
      () => false,
    );
  }

  /** Works like `spend`, but rejects with a `Refusal` if the allowance is used up. */
  async take(address: string): Promise<void> {
    if (!(await this.spend(address))) throw this.refusal();
  }

  async giveBack(address: string): Promise<void> {
    await this.#used.reward(address);
  }
}
