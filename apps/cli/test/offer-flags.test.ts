import assert from "node:assert/strict";
import { STANDARD_OFFER } from "@zmeika/rules";
import { offerFromFlags } from "../src/offer-flags.ts";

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
      headStart: 3,
      stallLimit: 32,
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
