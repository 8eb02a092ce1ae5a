import assert from "node:assert/strict";
import { newMemory, viewOf } from "@zmeika/brains";
import {
  FEATURE_COUNT,
  Features,
  Network,
  NETWORK_SHAPE,
  shippedModel,
  situationIn,
} from "@zmeika/brains/fitting";
import fc from "fast-check";
import { anySettings, randomPlay } from "../../rules/test/random-play.ts";
import LEARNED from "../src/champion/learned.json" with { type: "json" };

describe("the champion's network", () => {
  it("has a learned weight for each connection", () => {
    assert.equal(LEARNED.weights.length, new Network(NETWORK_SHAPE).weights.length);
  });

  it("gets small finite features of any position, and all of them with four snakes", () => {
    let most = 0;
    fc.assert(
      fc.property(anySettings, fc.nat(2), fc.nat(), (settings, hunters, seed) => {
        for (const { match } of randomPlay({ ...settings, hunters }, seed)) {
          if (match.tick % 7 !== 0 || match.outcome || match.snakes[0].body.length === 0) continue;
          const features = new Features(
            situationIn(viewOf(match, 0), newMemory(1).opponents, shippedModel().win),
          );
          features.read();
          most = Math.max(most, features.used);
          assert.equal(
            features.values.findIndex((value) => !(Math.abs(value) <= 3)),
            -1,
          );
        }
      }),
      { seed: 2567, numRuns: 20 },
    );
    assert.equal(most, FEATURE_COUNT);
  });
});
