import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { Refusal } from "@zmeika/protocol";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { ClientAddresses } from "../net/client-address.ts";

const GUESSES_A_MINUTE = 10;

/** Returns a check of guesses at a secret. It throws a `Refusal` at an address that has made too many wrong ones. */
export function guardSecret(
  secret: string,
  addresses: ClientAddresses,
): (request: IncomingMessage, guess: string) => Promise<boolean> {
  const guesses = new RateLimiterMemory({ points: GUESSES_A_MINUTE, duration: 60 });
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return async (request, guess) => {
    const address = addresses.of(request);
    await guesses.consume(address).catch(() => {
      throw new Refusal("limit", `One address may make at most ${GUESSES_A_MINUTE} wrong guesses a minute.`);
    });
    const isRight = timingSafeEqual(digest(guess), digest(secret));
    if (isRight) await guesses.reward(address);
    return isRight;
  };
}
