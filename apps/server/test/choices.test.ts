import assert from "node:assert/strict";
import {
  bySetting,
  type Catalogue,
  chaseGame,
  matchMaps,
  offerOnMap,
  playersWithBots,
  settingsNear,
  shippedMaps,
  STANDARD_OFFER,
} from "@zmeika/rules";
import fc from "fast-check";
import { admit } from "../src/modes/match/admission.ts";

const MAPS = shippedMaps();

/** Any that an operator can set: each default lies in its range. */
const anyCatalogue = fc
  .record({
    triples: fc.record(
      bySetting((name) => fc.array(fc.integer(STANDARD_OFFER.ranges[name]), { minLength: 3, maxLength: 3 })),
    ),
    maps: fc.subarray(MAPS),
    mostBots: fc.integer({ min: 0, max: 5 }),
  })
  .map(({ triples, ...rest }): Catalogue => {
    const sorted = bySetting((name) => triples[name].toSorted((a, b) => a - b));
    const ranges = bySetting((name) => ({ min: sorted[name][0], max: sorted[name][2] }));
    return { ...rest, offer: { ranges, defaults: bySetting((name) => sorted[name][1]) } };
  });

describe("what the clients offer", () => {
  it("is accepted, whatever is typed into a form on any map that it shows", () => {
    const anyTyped = fc.record(
      bySetting(() => fc.double({ min: -5, max: 4000 })),
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(anyCatalogue, anyTyped, (catalogue, typed) => {
        for (const map of [null, ...matchMaps(catalogue)]) {
          const settings = settingsNear(typed, offerOnMap(map, catalogue.offer));
          assert.deepEqual(admit({ ...settings, map: map?.name }, catalogue).settings, settings);
        }
      }),
      { numRuns: 300 },
    );
  });

  it("is accepted from each button that is shown, and Chase always has hunters", () => {
    const shown = { bots: 0, chase: 0 };
    fc.assert(
      fc.property(anyCatalogue, (catalogue) => {
        const [players, chase] = [playersWithBots(catalogue), chaseGame(catalogue)];
        const against = (options: object) => {
          const admission = admit({ ...options, bots: "easy" }, catalogue);
          assert.ok(admission.bots.count <= catalogue.mostBots);
          return admission;
        };
        if (players !== null) assert.ok(++shown.bots && against({ players }).bots.count > 0);
        if (chase) assert.ok(++shown.chase && against(chase).settings.hunters > 0);
        assert.deepEqual(admit({ quick: true }, catalogue).settings, catalogue.offer.defaults);
      }),
      { numRuns: 300 },
    );
    assert.ok(shown.bots > 30 && shown.chase > 30);
  });
});
