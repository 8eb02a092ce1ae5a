import assert from "node:assert/strict";
import { addressesOf } from "../src/platform/net/addresses.ts";

describe("the server's addresses", () => {
  const interfaces = {
    lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
    wifi: [{ address: "192.0.2.7", family: "IPv4", internal: false }],
  } as never;
  const at = (address: string) => addressesOf({ address, port: 2567, family: "" }, interfaces);

  it("put the adapter that a friend can reach before a VPN's or a container's", () => {
    const adapter = (address: string, more = {}) => [
      { address, family: "IPv4", internal: false, netmask: "255.255.255.0", mac: "a", ...more },
    ];
    const adapters = {
      tun0: adapter("192.168.9.2"),
      "Local Area Connection": adapter("10.8.0.2", { netmask: "255.255.255.255" }),
      "vEthernet (WSL)": adapter("172.20.0.1"),
      "Ethernet 3": adapter("100.100.1.2"),
      "Wi-Fi": adapter("10.0.0.7"),
    };
    assert.equal(
      addressesOf({ address: "0.0.0.0", port: 1, family: "" }, adapters as never).networkOrigins[0],
      "http://10.0.0.7:1",
    );
  });

  it("include the network's only when it listens there", () => {
    assert.deepEqual(at("::1"), { isLoopback: true, origin: "http://[::1]:2567", networkOrigins: [] });
    assert.deepEqual(at("0.0.0.0"), {
      isLoopback: false,
      origin: "http://127.0.0.1:2567",
      networkOrigins: ["http://192.0.2.7:2567"],
    });
  });
});
