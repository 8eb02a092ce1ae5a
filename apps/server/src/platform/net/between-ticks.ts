import { requestAddress } from "./request-address.ts";

/** The address that goes next comes first. */
const waiting = new Map<string, (() => void)[]>();

/**
 * Resolves for one caller in each turn of the event loop, so that a tick never waits for a whole burst of visitors.
 * Addresses take turns, so that no visitor waits for the whole burst of another address either.
 */
export function betweenTicks(address = requestAddress()): Promise<void> {
  return new Promise((resolve) => {
    if (waiting.size === 0) setImmediate(serveNext);
    const own = waiting.get(address) ?? [];
    own.push(resolve);
    waiting.set(address, own);
  });
}

function serveNext(): void {
  const [next] = waiting;
  if (!next) return;
  const [address, own] = next;
  waiting.delete(address);
  own.shift()?.();
  if (own.length > 0) waiting.set(address, own);
  if (waiting.size > 0) setImmediate(serveNext);
}
