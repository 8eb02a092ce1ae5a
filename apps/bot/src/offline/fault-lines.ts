import { plainText } from "@zmeika/client";
import { type Settings, tickMs } from "@zmeika/rules";
import { percent, type FaultKind, liveLimitMs } from "@zmeika/runner";

/**
 * A brain may be slow on this share of its moves without a warning, because a busy machine slows any brain at times.
 */
const TOO_OFTEN = 0.02;

export function faultLines(name: string, kinds: readonly FaultKind[]): string[] {
  return kinds.map(({ fault, count }) =>
    plainText(`${name} went straight on ${count === 1 ? "once" : `${count} times`}: ${fault}`),
  );
}

export function slownessLines(
  brains: readonly { name: string; slow: number; asked: number }[],
  settings: Settings,
): string[] {
  const limit = `${liveLimitMs(tickMs(settings))} ms`;
  return brains
    .filter(({ slow, asked }) => slow > TOO_OFTEN * asked)
    .map(
      ({ name, slow, asked }) =>
        `${name} is too slow for live play at speed ${settings.speed}, which allows ${limit} per move: it would miss ${percent(slow / asked)} % of its moves.`,
    );
}
