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
import { GameMaps } from "../src/platform/rooms/game-maps.ts";

const MAPS = shippedMaps();
const admitOn = ({ offer }: Catalogue, options: object) => admit(options, new GameMaps({ offer }));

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
  it("is accepted, whatever is typed into a form on any map that it shows", async () => {
    const anyTyped = fc.record(
      bySetting(() => fc.double({ min: -5, max: 4000 })),
      { requiredKeys: [] },
    );
    await fc.assert(
      fc.asyncProperty(anyCatalogue, anyTyped, async (catalogue, typed) => {
        for (const map of [null, ...matchMaps(catalogue)]) {
          const settings = settingsNear(typed, offerOnMap(map, catalogue.offer));
          assert.deepEqual((await admitOn(catalogue, { ...settings, map: map?.name })).settings, settings);
        }
      }),
      { numRuns: 300 },
    );
  });

  it("is accepted from each button that is shown, and Chase always has hunters", async () => {
    const shown = { bots: 0, chase: 0 };
    await fc.assert(
      fc.asyncProperty(anyCatalogue, async (catalogue) => {
        const [players, chase] = [playersWithBots(catalogue), chaseGame(catalogue)];
        const against = async (options: object) => {
          const admission = await admitOn(catalogue, { ...options, bots: "easy" });
          assert.ok(admission.bots.count <= catalogue.mostBots);
          return admission;
        };
        if (players !== null) assert.ok(++shown.bots && (await against({ players })).bots.count > 0);
        if (chase) assert.ok(++shown.chase && (await against(chase)).settings.hunters > 0);
        assert.deepEqual((await admitOn(catalogue, { quick: true })).settings, catalogue.offer.defaults);
      }),
      { numRuns: 300 },
    );
    assert.ok(shown.bots > 30 && shown.chase > 30);
  });
});
