import assert from "node:assert/strict";
import { createMatch, STANDARD_OFFER } from "@zmeika/rules";
import { suspenseOf } from "../src/match/broadcast.ts";

describe("a broadcast", () => {
  it("takes a game for decided only at a lead of five points and half the leader's score", () => {
    const match = createMatch({ ...STANDARD_OFFER.defaults, players: 2 });
    const at = (...scores: number[]) =>
      suspenseOf({
        phase: "running",
        match: { ...match, snakes: match.snakes.map((snake, seat) => ({ ...snake, score: scores[seat] })) },
      });
    assert.deepEqual(
      [at(4, 0), at(0, 5), at(20, 11), at(20, 10)],
      ["close", "lopsided", "close", "lopsided"],
    );
  });
});
