import { createHash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { Allowance } from "../net/allowance.ts";
import type { ClientAddresses } from "../net/client-address.ts";

const GUESSES_A_MINUTE = 10;

/** Returns a check of guesses at a secret. It throws a `Refusal` at an address that has made too many wrong ones. */
export function guardSecret(
  secret: string,
  addresses: ClientAddresses,
): (request: IncomingMessage, guess: string) => Promise<boolean> {
  const guesses = new Allowance(GUESSES_A_MINUTE, "minute", "make # wrong guesses");
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return async (request, guess) => {
    const address = addresses.of(request);
    await guesses.take(address);
    const isRight = timingSafeEqual(digest(guess), digest(secret));
    if (isRight) await guesses.giveBack(address);
    return isRight;
  };
}
