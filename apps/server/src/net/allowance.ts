import { Refusal } from "@zmeika/protocol";
import { RateLimiterMemory } from "rate-limiter-flexible";

const SECONDS = { minute: 60, hour: 3600, day: 86_400 };

/** So much of something for each address in a while. */
export class Allowance {
  readonly #used: RateLimiterMemory;
  readonly #rule: string;

  /** `what` ends the sentence "One address may", with `#` for the number. */
  constructor(points: number, period: keyof typeof SECONDS, what: string) {
    this.#used = new RateLimiterMemory({ points, duration: SECONDS[period] });
    this.#rule = `One address may ${what.replace("#", `at most ${points}`)} ${period === "hour" ? "an" : "a"} ${period}.`;
  }

  refusal(): Refusal {
    return new Refusal("limit", this.#rule);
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
