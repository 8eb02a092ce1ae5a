import { MatchMakeError } from "@colyseus/sdk";
import { plainText, Refusal, type RefusalReason, REFUSALS } from "@zmeika/protocol";

/** Nothing that speaks Zmeika answered at the address. */
export class Unreachable extends Error {
  override readonly name = "Unreachable";

  constructor(origin: string, cause?: unknown) {
    super(`No Zmeika server answers at ${origin}.`, { cause });
  }
}

const REASONS = Object.keys(REFUSALS) as RefusalReason[];

/** Sorts what the SDK throws into the server's refusals and everything else. */
export function explain(error: unknown, origin: string): Refusal | Unreachable {
  if (!(error instanceof MatchMakeError)) return new Unreachable(origin, error);
  const reason = REASONS.find((known) => REFUSALS[known] === error.code);
  return reason ? new Refusal(reason, plainText(error.message)) : new Unreachable(origin, error);
}
