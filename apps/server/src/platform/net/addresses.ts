import type { AddressInfo } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { isLoopbackHost } from "@zmeika/protocol";
import ipaddr from "ipaddr.js";

export interface Addresses {
  /** Only this computer can connect. */
  readonly isLoopback: boolean;
  /** This computer reaches the server at this origin. */
  readonly origin: string;
  /** Other devices may reach the server at these origins, the most likely first. The list is empty on loopback. */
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
    .sort((a, b) => unreachableScore(a) - unreachableScore(b))
    .map((assigned) => originAt(assigned.address));
  return { isLoopback: false, origin: originAt("127.0.0.1"), networkOrigins };
}

/** Matches the names of the adapters of VPNs, containers and virtual machines on Linux, macOS and Windows. */
const VIRTUAL =
  /^(u?tun|tap|wg|ppp|ipsec|zt|br-|bridge|docker|veth|virbr|lx[cd]|vmnet|vboxnet|cni)|vpn|tailscale|wireguard|zerotier|nordlynx|hamachi|virtual|vmware|warp/i;

/** The higher the score, the less likely it is that a phone on the same network can reach this address. */
function unreachableScore({ name, address, netmask, mac }: NetworkInterfaceInfo & { name: string }): number {
  const isTunnel = netmask === "255.255.255.255" || mac === "00:00:00:00:00:00";
  const isUnrouted = ["carrierGradeNat", "linkLocal"].includes(ipaddr.parse(address).range());
  return (
    2 * [VIRTUAL.test(name), isTunnel, isUnrouted].filter(Boolean).length +
    Number(!address.startsWith("192.168."))
  );
}
