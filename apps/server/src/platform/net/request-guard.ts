import type { IncomingMessage } from "node:http";
import { refusalFor } from "@zmeika/protocol";
import type { Limits } from "../operations/limits.ts";
import { Allowance } from "./allowance.ts";
import type { ClientAddresses } from "./client-address.ts";

/** Decides whether a request, for HTTP or for a WebSocket, is heard at all. */
export class RequestGuard {
  readonly #addresses: ClientAddresses;
  readonly #allowedOrigins: readonly string[];
  readonly #requests: Allowance;

  constructor(
    addresses: ClientAddresses,
    allowedOrigins: readonly string[],
    { maxRequestsPerMinute }: Limits,
  ) {
    this.#addresses = addresses;
    this.#allowedOrigins = allowedOrigins;
    this.#requests = new Allowance(maxRequestsPerMinute, "minute", "tooManyRequests");
  }

  /** Rejects with a `Refusal`. */
  async check(request: IncomingMessage): Promise<void> {
    await this.#requests.take(this.#addresses.of(request));
    // A program sends no origin. A page must be the server's own, or listed.
    const { origin, host } = request.headers;
    if (origin === undefined || isAt(origin, host) || this.#allowedOrigins.includes(origin)) return;
    throw refusalFor("foreignOrigin");
  }
}

/** Whether a URL is on the host that the request was sent to. */
export function isAt(url: string, host: string | undefined): boolean {
  return URL.canParse(url) && new URL(url).host === host?.toLowerCase();
}
