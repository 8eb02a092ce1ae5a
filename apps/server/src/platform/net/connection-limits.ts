import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import { refusalFor } from "@zmeika/protocol";
import { type Limits, RESERVATION_SECONDS } from "../operations/limits.ts";
import { AddressCounts } from "./address-counts.ts";
import { type ClientAddresses, subscriberOf } from "./client-address.ts";

/** A browser keeps up to six connections open for files, beside the one for its game. */
const TCP_PER_CONNECTION = 4;

/** Counts sockets, WebSockets and the reservations that will become them. Its checks throw a `Refusal`. */
export class ConnectionLimits {
  readonly #addresses: ClientAddresses;
  readonly #limits: Limits;
  readonly #tcpSockets = new AddressCounts();
  readonly #webSockets = new AddressCounts();
  readonly #reserved = new AddressCounts();
  /** Holds a function that stops counting each reservation, by session id. */
  readonly #reservations = new Map<string, () => void>();

  constructor(addresses: ClientAddresses, limits: Limits) {
    this.#addresses = addresses;
    this.#limits = limits;
  }

  get webSocketCount(): number {
    return this.#webSockets.total;
  }

  /** Without this limit, a client could hold any number of sockets that never send a request. */
  admitSocket(socket: Socket): void {
    const peer = socket.remoteAddress ?? "";
    const address = subscriberOf(peer);
    const mostInAll = this.#limits.maxConnections * TCP_PER_CONNECTION;
    const most = this.#addresses.isProxy(peer)
      ? mostInAll
      : this.#limits.maxConnectionsPerAddress * TCP_PER_CONNECTION;
    if (this.#tcpSockets.of(address) >= most || this.#tcpSockets.total >= mostInAll) {
      throw refusalFor("tooManySockets", { most, mostInAll });
    }
    socket.once("close", this.#tcpSockets.add(address));
  }

  checkRoomFor(address: string): void {
    const { maxConnections, maxConnectionsPerAddress } = this.#limits;
    if (this.#webSockets.total >= maxConnections) {
      throw refusalFor("serverConnectionLimit", { most: maxConnections });
    }
    if (this.#webSockets.of(address) + this.#reserved.of(address) >= maxConnectionsPerAddress) {
      throw refusalFor("addressConnectionLimit", { most: maxConnectionsPerAddress });
    }
  }

  /** A reservation counts as a connection. Otherwise a client could hold seats by asking for them and never coming. */
  countReservation(address: string, sessionId: string): void {
    this.#redeem(sessionId);
    const uncount = this.#reserved.add(address);
    const timer = setTimeout(() => this.#redeem(sessionId), RESERVATION_SECONDS * 1000).unref();
    this.#reservations.set(sessionId, () => {
      clearTimeout(timer);
      uncount();
    });
  }

  admitWebSocket(request: IncomingMessage): void {
    const address = this.#addresses.of(request);
    this.#redeem(new URLSearchParams(request.url?.split("?")[1]).get("sessionId") ?? "");
    this.checkRoomFor(address);
    request.socket.once("close", this.#webSockets.add(address));
  }

  #redeem(sessionId: string): void {
    this.#reservations.get(sessionId)?.();
    this.#reservations.delete(sessionId);
  }
}
