import type { AddressInfo } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { isLoopbackHost } from "@zmeika/protocol";
import ipaddr from "ipaddr.js";

export interface Addresses {
  /** Only this computer can connect. */
  readonly isLoopback: boolean;
  /** Where this computer reaches the server. */
  readonly origin: string;
  /** Where other devices do, the likeliest first; empty when it listens on loopback. */
  readonly networkOrigins: readonly string[];
}

export function addressesOf({ address, port }: AddressInfo, interfaces = networkInterfaces()): Addresses {
  const originAt = (host: string): string => `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
  if (address !== "0.0.0.0" && address !== "::") {
    const isLoopback = isLoopbackHost(address);
    return { isLoopback, origin: originAt(address), networkOrigins: isLoopback ? [] : [originAt(address)] };
  }
  const networkOrigins = Object.entries(interfaces)
    .flatMap(([name, assigned = []]) => assigned.map((each) => ({ ...each, name })))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .sort((a, b) => doubtsAbout(a) - doubtsAbout(b))
    .map((assigned) => originAt(assigned.address));
  return { isLoopback: false, origin: originAt("127.0.0.1"), networkOrigins };
}

/** How the adapters of VPNs, containers and virtual machines are named on Linux, macOS and Windows. */
const VIRTUAL =
  /^(u?tun|tap|wg|ppp|ipsec|zt|br-|bridge|docker|veth|virbr|lx[cd]|vmnet|vboxnet|cni)|vpn|tailscale|wireguard|zerotier|nordlynx|hamachi|virtual|vmware|warp/i;

/** The signs that a friend's phone in the same room cannot reach this address. */
function doubtsAbout({ name, address, netmask, mac }: NetworkInterfaceInfo & { name: string }): number {
  const isTunnel = netmask === "255.255.255.255" || mac === "00:00:00:00:00:00";
  const isUnrouted = ["carrierGradeNat", "linkLocal"].includes(ipaddr.parse(address).range());
  return (
    2 * [VIRTUAL.test(name), isTunnel, isUnrouted].filter(Boolean).length +
    Number(!address.startsWith("192.168."))
  );
}
