import assert from "node:assert/strict";
import { BRAINS, type Level, viewOf } from "@zmeika/brains";
import { createMatch, queueTurn, seededPlacer, type Settings, STANDARD_OFFER, step } from "@zmeika/rules";
import { drawn } from "../../rules/test/drawn.ts";

const open = (rows: number) => `${".".repeat(12)} `.repeat(rows);

const ROWS = [
  {
    name: "takes the shortest way to an apple that it reaches first",
    board: `${open(4)} ..>>A....... ${open(2)} ....*....... ${open(3)} >>B.........`,
    move: "down",
  },
  {
    name: "stays off a cell where a rival with nothing to lose can ram it",
    board: `${open(5)} >>>>>>>A*B<< ${open(5)}`,
    not: "right",
  },
  {
    name: "does not count on the tail of a rival that is about to eat",
    board: `${open(5)} ...>>A>>B*.. ${open(5)}`,
    not: "right",
  },
  {
    name: "leaves an apple in a pocket",
    board: `>>>A*.B..... ....>>^..... ${open(8)}`,
    snakes: { B: { pausedFor: 20 } },
    move: "down",
  },
];

function play(levels: Level[], settings: Partial<Settings>) {
  const placer = seededPlacer(11);
  let match = createMatch({ ...STANDARD_OFFER.defaults, players: levels.length, ...settings });
  while (!match.outcome) {
    const seen = match;
    levels.forEach(
      (level, seat) => (match = queueTurn(match, seat, { direction: BRAINS[level](viewOf(seen, seat)) })),
    );
    match = step(match, placer).match;
  }
  return match;
}

describe("the champion", () => {
  for (const { name, board, snakes, move, not } of ROWS) {
    it(name, () => {
      const answer = BRAINS.champion(viewOf(drawn(board, snakes), 0));
      if (move) assert.equal(answer, move);
      else assert.notEqual(answer, not);
    });
  }

  it("keeps clear of a hunter that guards the apple, as the normal brain does", () => {
    const cell = { x: 6, y: 5 };
    const match = {
      ...drawn(`${open(5)} ..>>A*...... ${open(5)}`),
      hunters: [{ cell, home: cell, restingFor: 0 }],
    };
    for (const level of ["normal", "champion"] as const)
      assert.notEqual(BRAINS[level](viewOf(match, 0)), "right");
  });

  it("rams a leader that it can no longer catch", () => {
    const match = drawn(`${open(5)} >>>>>>>B.A<< ${open(3)} *...........`, { B: { score: 30 } });
    assert.equal(BRAINS.champion(viewOf({ ...match, tick: 900 }, 0)), "left");
  });

  it("still avoids a crash when it is out of time at once", () => {
    assert.equal(
      BRAINS.champion(viewOf(drawn(`.........>>A ${open(9)} >>B........*`), 0), () => true),
      "down",
    );
  });

  it("plays a whole match alone without a crash", () => {
    const [snake] = play(["champion"], {}).snakes;
    assert.deepEqual([snake.crashes, snake.score > 45], [0, true]);
  });

  it("does not circle the first apple with copies of itself, and repeats exactly for a seed", () => {
    const [first, second] = [1, 2].map(() => play(Array(4).fill("champion"), { duration: 20 }));
    assert.ok(first.snakes.reduce((sum, { apples }) => sum + apples, 0) >= 10);
    assert.deepEqual(second, first);
  });
});
