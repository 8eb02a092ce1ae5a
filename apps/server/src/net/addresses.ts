import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { isLoopbackHost } from "@zmeika/protocol";

export interface Addresses {
  /** Only this computer can connect. */
  readonly isLoopback: boolean;
  /** Where this computer reaches the server. */
  readonly origin: string;
  /** Where other devices do; empty when it listens on loopback. */
  readonly networkOrigins: readonly string[];
}

export function addressesOf({ address, port }: AddressInfo, interfaces = networkInterfaces()): Addresses {
  const originAt = (host: string): string => `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  if (address !== "0.0.0.0" && address !== "::") {
    const isLoopback = isLoopbackHost(address);
    return { isLoopback, origin: originAt(address), networkOrigins: isLoopback ? [] : [originAt(address)] };
  }
  const networkOrigins = Object.values(interfaces)
    .flatMap((assigned) => assigned ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map((assigned) => originAt(assigned.address));
  return { isLoopback: false, origin: originAt("127.0.0.1"), networkOrigins };
}
