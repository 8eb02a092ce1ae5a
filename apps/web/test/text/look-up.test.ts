import assert from "node:assert/strict";
import { lookUp } from "../../src/text/look-up.ts";

const RUSSIAN = new Intl.PluralRules("ru");
const TEXTS = {
  feed: {
    met: "{{name}} met {{other}}",
    points: { one: "{{count}} очко", few: "{{count}} очка", many: "{{count}} очков" },
  },
};

describe("looking a text up", () => {
  it("takes the language's plural form", () => {
    const forms = [1, 2, 5, 11, 21].map((count) => lookUp(TEXTS, RUSSIAN, "feed.points", { count }));
    assert.deepEqual(forms, ["1 очко", "2 очка", "5 очков", "11 очков", "21 очко"]);
  });

  it("leaves a player's text as it is", () => {
    assert.equal(
      lookUp(TEXTS, RUSSIAN, "feed.met", { name: "{{other}} $& <b>", other: "Bo" }),
      "{{other}} $& <b> met Bo",
    );
  });
});
