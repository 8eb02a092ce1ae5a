import type { IncomingMessage } from "node:http";
import { isLoopbackHost } from "@zmeika/protocol";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";

/** Tells where a request comes from, believing the forwarded headers of the operator's proxies alone. */
export class ClientAddresses {
  readonly #isProxy: (address: string, hop: number) => boolean;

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
    return subscriberOf(proxyAddr(request, this.#isProxy));
  }

  isProxy(peer: string): boolean {
    return this.#isProxy(peer, 0);
  }
}

export const UNKNOWN_ADDRESS = "unknown";

/** One IPv6 customer has a whole /64 to choose from. */
export function subscriberOf(address: string): string {
  if (!ipaddr.isValid(address)) return UNKNOWN_ADDRESS;
  const parsed = ipaddr.process(address);
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toRFC5952String()}/64`;
}

/** Made on this computer, under a name that means it, and through no proxy. */
export function isLocal({ socket, headers }: IncomingMessage): boolean {
  const host = headers.host?.replace(/:\d+$/, "") ?? "";
  const isForwarded = ["x-forwarded-for", "x-real-ip", "forwarded"].some((name) => name in headers);
  return isLoopbackHost(socket.remoteAddress ?? "") && isLoopbackHost(host) && !isForwarded;
}
