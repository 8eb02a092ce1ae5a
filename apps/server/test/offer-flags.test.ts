import assert from "node:assert/strict";
import { STANDARD_OFFER } from "@zmeika/rules";
import { offerFromFlags } from "../src/modes/match/offer-flags.ts";
import { addressesOf } from "../src/net/addresses.ts";

describe("the operator's settings", () => {
  it("are the standard ones when nothing is set", () => {
    assert.deepEqual(offerFromFlags({}), STANDARD_OFFER);
  });

  it("set defaults, and narrow or fix ranges", () => {
    const { defaults, ranges } = offerFromFlags({
      size: "30X12",
      sizeRange: "12-40",
      speedRange: "10",
      respawnPause: "0.5",
    });
    assert.deepEqual(defaults, {
      width: 30,
      height: 12,
      players: 2,
      duration: 120,
      speed: 10,
      respawnPause: 0.5,
      hunters: 0,
    });
    assert.deepEqual(
      [ranges.height, ranges.speed],
      [
        { min: 12, max: 40 },
        { min: 10, max: 10 },
      ],
    );
  });

  for (const [flags, message] of [
    [{ speed: "fast" }, /--speed \(ZMEIKA_SPEED\) cannot be fast: speed must be a whole number from 2 to 30/],
    [{ speed: "" }, /cannot be empty/],
    [{ speed: "0x10" }, /from 2 to 30/],
    [{ players: "2.5" }, /players must be a whole number from 1 to 4/],
    [{ size: "21x9" }, /--size .* height must be a whole number from 10 to 100/],
    [{ size: "21x21x21" }, /--size/],
    [{ durationRange: "5-60" }, /--duration-range \(ZMEIKA_DURATION_RANGE\) .* from 10 to 3600/],
    [{ speedRange: "12-6" }, /low-high/],
    [{ speedRange: "10-12" }, /--speed .* 8 \(the default\).* from 10 to 12/],
  ] as const) {
    it(`refuse ${JSON.stringify(flags)}`, () => assert.throws(() => offerFromFlags(flags), message));
  }
});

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
