import assert from "node:assert/strict";
import { normal, viewOf } from "@zmeika/brains";
import { createMatch, queueTurn, seededPlacer, STANDARD_OFFER, step } from "@zmeika/rules";
import { drawn } from "../../rules/test/drawn.ts";

const ROWS = [
  { name: "heads for the apple", board: "..... >>A.. ..*..", move: "down" },
  { name: "turns away from a wall", board: "..>>A ..... .....", move: "down" },
  {
    name: "goes round a body by the shorter way",
    board: `.......
            ...B...
            >>A^.*.
            ...^...
            ...^...
            ...^...
            ...^...`,
    snakes: { B: { pausedFor: 20 } },
    move: "up",
  },
  {
    name: "stays out of a pocket, even with the apple in it",
    board: `>>>A*.B
            ....>>^
            .......`,
    snakes: { B: { pausedFor: 20 } },
    move: "down",
  },
  {
    name: "stays off a cell that a rival's head can enter",
    board: `>>A*B<<
            .......
            .......`,
    move: "down",
  },
];

describe("the normal brain", () => {
  for (const { name, board, snakes, move } of ROWS) {
    it(name, () => assert.equal(normal(viewOf(drawn(board, snakes), 0)), move));
  }

  it("does not circle the first apple with copies of itself", () => {
    const placer = seededPlacer(1);
    let match = createMatch({ ...STANDARD_OFFER.defaults, players: 4, duration: 30 });
    while (!match.outcome) {
      const seen = match;
      for (const { seat } of seen.snakes)
        match = queueTurn(match, seat, { direction: normal(viewOf(seen, seat)) });
      match = step(match, placer).match;
    }
    assert.ok(match.snakes.reduce((sum, { apples }) => sum + apples, 0) >= 15);
  });
});
