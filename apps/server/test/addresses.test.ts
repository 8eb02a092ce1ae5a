import assert from "node:assert/strict";
import { addressesOf } from "../src/net/addresses.ts";

describe("the server's addresses", () => {
  const interfaces = {
    lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
    wifi: [{ address: "192.0.2.7", family: "IPv4", internal: false }],
  } as never;
  const at = (address: string) => addressesOf({ address, port: 2567, family: "" }, interfaces);

  it("include the network's only when it listens there", () => {
    assert.deepEqual(at("::1"), { isLoopback: true, origin: "http://[::1]:2567", networkOrigins: [] });
    assert.deepEqual(at("0.0.0.0"), {
      isLoopback: false,
      origin: "http://127.0.0.1:2567",
      networkOrigins: ["http://192.0.2.7:2567"],
    });
  });
});
