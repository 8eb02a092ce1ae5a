import type { IncomingMessage } from "node:http";
import { isLoopbackHost } from "@zmeika/protocol";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";

/** Tells where a request comes from. It trusts forwarded headers only if they come from the operator's proxies. */
export class ClientAddresses {
  readonly #isProxy: (address: string, hop: number) => boolean;
  /** Several layers ask for the address of one request. */
  readonly #known = new WeakMap<IncomingMessage, string>();

  constructor(trustProxy: readonly string[] = []) {
    try {
      this.#isProxy = proxyAddr.compile([...trustProxy]);
    } catch (cause) {
      throw new Error(
        "--trust-proxy (ZMEIKA_TRUST_PROXY) takes addresses, ranges such as 10.0.0.0/8, loopback or uniquelocal.",
        { cause },
      );
    }
  }

  of(request: IncomingMessage): string {
    const address = this.#known.get(request) ?? subscriberOf(proxyAddr(request, this.#isProxy));
    this.#known.set(request, address);
    return address;
  }

  isProxy(peer: string): boolean {
    return this.#isProxy(peer, 0);
  }
}

export const UNKNOWN_ADDRESS = "unknown";

/** One IPv6 customer has a whole /64 network, so that network counts as one address. */
export function subscriberOf(address: string): string {
  if (!ipaddr.isValid(address)) return UNKNOWN_ADDRESS;
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toRFC5952String()}/64`;
}

/** Returns whether a request was made on this computer, to a loopback host name, and through no proxy. */
export function isLocal({ socket, headers }: IncomingMessage): boolean {
  const host = headers.host?.replace(/:\d+$/, "") ?? "";
  const isForwarded = ["x-forwarded-for", "x-real-ip", "forwarded"].some((name) => name in headers);
  return isLoopbackHost(socket.remoteAddress ?? "") && isLoopbackHost(host) && !isForwarded;
}

/** Returns whether a URL is on the host that the request was sent to. */
export function isAt(url: string, host: string | undefined): boolean {
  return URL.canParse(url) && new URL(url).host === host?.toLowerCase();
}
