import { AsyncLocalStorage } from "node:async_hooks";
import type { RequestHandler } from "express";
import { SERVER_ITSELF } from "./address-counts.ts";
import type { ClientAddresses } from "./client-address.ts";

const requests = new AsyncLocalStorage<{ address: string }>();
let holds = 0;

/** Returns the address whose request caused the code that is running now, or `SERVER_ITSELF`. */
export function requestAddress(): string {
  return requests.getStore()?.address ?? SERVER_ITSELF;
}

/** Lets `requestAddress` find the address anywhere in the later handlers of a request. */
export function trackAddress(addresses: ClientAddresses): RequestHandler {
  return (request, response, next) => {
    const scope = { address: addresses.of(request) };
    if (response.closed) return;
    const release = keepTracking();
    response.once("close", () => {
      // A room's timers inherit the scope, so it ends with the answer. A client that hangs up early does not end it.
      if (response.writableEnded) scope.address = SERVER_ITSELF;
      release();
    });
    requests.run(scope, next);
  };
}

/**
 * Tracking slows every promise and timer of the process, so it is off while no request is being worked on. This
 * keeps it on until the returned function is called.
 */
export function keepTracking(): () => void {
  holds++;
  return () =>
    void setImmediate(() => {
      if (--holds === 0) requests.disable();
    });
}

/** Runs work that serves everybody, although one request has set it off. */
export function asServer<Value>(work: () => Value): Value {
  return requests.getStore() ? requests.run({ address: SERVER_ITSELF }, work) : work();
}
