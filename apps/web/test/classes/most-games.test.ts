import assert from "node:assert/strict";
import { MAX_CONTEST_BYTES, MOST_CONTEST_GAMES } from "@zmeika/client";
import { settingsOnMap } from "@zmeika/rules";
import { levelDriver, planOf, playGame } from "@zmeika/runner";
import { mostGames } from "../../src/features/classes/contest/most-games.ts";

describe("the length of a class's contest", () => {
  it("is limited so that its replays can be published", async () => {
    const plan = planOf({ format: "swiss", seats: 2 }, 60);
    assert.equal(mostGames({ plan, settings: settingsOnMap({}, null), map: null }), MOST_CONTEST_GAMES);

    const rules = {
      settings: settingsOnMap({ duration: 600 }, null),
      map: null,
      timeoutMs: 500,
      keepsReplays: true,
    };
    const brains = ["Ann", "Bob"].map((name) => ({ name, driver: levelDriver("easy") }));
    const { texts } = await playGame(brains, rules, { brains: [0, 1], seed: 1 });
    const share = (mostGames({ plan, ...rules }) * JSON.stringify(texts.replay).length) / MAX_CONTEST_BYTES;
    assert.ok(share > 0.5 && share < 0.95, String(share));
  });
});
