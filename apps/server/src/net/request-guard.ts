import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { isLoopbackHost, Refusal } from "@zmeika/protocol";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { ServerConfig } from "../config.ts";
import type { Limits } from "../operations/limits.ts";
import { RESERVATION_SECONDS } from "../rooms/seat-holds.ts";
import { AddressCounts } from "./address-counts.ts";

/** A browser keeps up to six connections open for files, beside the one for its game. */
const TCP_PER_CONNECTION = 4;

/** Decides who a request is from, and whether it may come in. Its checks throw a `Refusal`. */
export class RequestGuard {
  readonly #limits: Limits;
  readonly #allowedOrigins: readonly string[];
  readonly #isProxy: (address: string, hop: number) => boolean;
  readonly #requests: RateLimiterMemory;
  readonly #gameSockets = new AddressCounts();
  readonly #promised = new AddressCounts();
  /** By session id, the way to count a promise out. */
  readonly #promises = new Map<string, () => void>();
  readonly #tcpSockets = new AddressCounts();

  constructor({ trustProxy = [], allowOrigins = [] }: ServerConfig, limits: Limits) {
    this.#limits = limits;
    this.#allowedOrigins = allowOrigins;
    this.#isProxy = compileProxies(trustProxy);
    this.#requests = new RateLimiterMemory({ points: limits.maxRequestsPerMinute, duration: 60 });
  }

  get connectionCount(): number {
    return this.#gameSockets.total;
  }

  addressOf(request: IncomingMessage): string {
    return subscriberOf(proxyAddr(request, this.#isProxy));
  }

  /** Made on this computer, under a name that means it, and through no proxy. */
  isLocal({ socket, headers }: IncomingMessage): boolean {
    const host = headers.host?.replace(/:\d+$/, "") ?? "";
    const isForwarded = ["x-forwarded-for", "x-real-ip", "forwarded"].some((name) => name in headers);
    return isLoopbackHost(socket.remoteAddress ?? "") && isLoopbackHost(host) && !isForwarded;
  }

  /** A program sends no origin. A page must be the server's own, or listed. */
  checkOrigin({ headers: { origin, host } }: IncomingMessage): void {
    if (origin === undefined || isAt(origin, host) || this.#allowedOrigins.includes(origin)) return;
    throw new Refusal(
      "forbidden",
      "Pages from that origin may not use this server. Its operator can list it with --allow-origins.",
    );
  }

  async checkRate(request: IncomingMessage): Promise<void> {
    await this.#requests.consume(this.addressOf(request)).catch(() => {
      throw new Refusal(
        "limit",
        `One address may make at most ${this.#limits.maxRequestsPerMinute} requests a minute.`,
      );
    });
  }

  checkConnections(request: IncomingMessage): void {
    const { maxConnections, maxConnectionsPerAddress } = this.#limits;
    if (this.#gameSockets.total >= maxConnections) {
      throw new Refusal("limit", `This server takes at most ${maxConnections} connections at once.`);
    }
    const address = this.addressOf(request);
    if (this.#gameSockets.of(address) + this.#promised.of(address) >= maxConnectionsPerAddress) {
      throw new Refusal(
        "limit",
        `One address may have at most ${maxConnectionsPerAddress} connections at once.`,
      );
    }
  }

  /** A reservation counts as a connection, or seats could be held by asking for them and never coming. */
  countReservation(request: IncomingMessage, sessionId: string): void {
    this.redeem(sessionId);
    const uncount = this.#promised.add(this.addressOf(request));
    const timer = setTimeout(() => this.redeem(sessionId), RESERVATION_SECONDS * 1000).unref();
    this.#promises.set(sessionId, () => {
      clearTimeout(timer);
      uncount();
    });
  }

  redeem(sessionId: string): void {
    this.#promises.get(sessionId)?.();
    this.#promises.delete(sessionId);
  }

  countConnection(request: IncomingMessage): void {
    request.socket.once("close", this.#gameSockets.add(this.addressOf(request)));
  }

  /** Sockets that never send a request would otherwise be free to hoard. */
  admitSocket(socket: Socket): void {
    const peer = socket.remoteAddress ?? "";
    const address = subscriberOf(peer);
    const mostInAll = this.#limits.maxConnections * TCP_PER_CONNECTION;
    const most = this.#isProxy(peer, 0)
      ? mostInAll
      : this.#limits.maxConnectionsPerAddress * TCP_PER_CONNECTION;
    if (this.#tcpSockets.of(address) >= most || this.#tcpSockets.total >= mostInAll) {
      throw new Refusal(
        "limit",
        `At most ${most} sockets may be open from one address, and ${mostInAll} in all.`,
      );
    }
    socket.once("close", this.#tcpSockets.add(address));
  }
}

/** Whether a URL is on the host that the request was sent to. */
export function isAt(url: string, host: string | undefined): boolean {
  return URL.canParse(url) && new URL(url).host === host?.toLowerCase();
}

/** One IPv6 customer has a whole /64 to choose from. */
function subscriberOf(address: string): string {
  if (!ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(":") : parsed.toString();
}

function compileProxies(proxies: readonly string[]): (address: string, hop: number) => boolean {
  try {
    return proxyAddr.compile([...proxies]);
  } catch (cause) {
    throw new Error(
      "--trust-proxy (ZMEIKA_TRUST_PROXY) takes addresses, ranges such as 10.0.0.0/8, loopback or uniquelocal.",
      { cause },
    );
  }
}
