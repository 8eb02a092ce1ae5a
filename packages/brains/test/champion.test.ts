import assert from "node:assert/strict";
import { BRAINS, type Level, newMemory, viewOf } from "@zmeika/brains";
import {
  chooseSettings,
  createMatch,
  goAway,
  type Match,
  queueTurn,
  seededPlacer,
  type Settings,
  STANDARD_OFFER,
  step,
} from "@zmeika/rules";
import { drawn } from "../../rules/test/drawn.ts";
import { Evaluator } from "../src/champion/evaluator.ts";
import { CRASH_DISCOUNT, shippedModel, situationIn } from "../src/fitting.ts";
import { OfflineMatch } from "../src/offline-match.ts";
import { openingMoves, ownSnake, safeOptions } from "../src/survey.ts";
import type { View } from "../src/view.ts";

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

function playOn(start: Match, levels: Level[], ticks: number, seed = 1, placerSeed = 11) {
  const game = new OfflineMatch(start, seededPlacer(placerSeed));
  const memories = levels.map((_, seat) => newMemory(seed + seat));
  while (!game.match.outcome && game.match.tick < start.tick + ticks)
    game.stepWith((view, seat) =>
      levels[seat] ? BRAINS[levels[seat]](view, { memory: memories[seat] }) : null,
    );
  return game.match;
}

function play(levels: Level[], settings: Partial<Settings>, seed = 1) {
  return playOn(
    createMatch({ ...STANDARD_OFFER.defaults, players: levels.length, ...settings }),
    levels,
    Infinity,
    seed,
  );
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

  it("goes straight to a near apple on the largest field, with a hunter far off", () => {
    const cell = { x: 95, y: 95 };
    const start = drawn(`${open(5)} ..>>A....*.. ${open(5)}`);
    let match = {
      ...start,
      settings: { ...start.settings, width: 100, height: 100 },
      hunters: [{ cell, home: cell, restingFor: 0 }],
    };
    for (let move = 0; move < 5; move++)
      match = step(queueTurn(match, 0, { direction: BRAINS.champion(viewOf(match, 0)) })).match;
    assert.equal(match.snakes[0].apples, 1);
  });

  it("leaves the apple to shut the leader in against an edge", () => {
    const start = drawn(`>>>>>>>B.... >>>>>>>>>A.. ${open(2)} .........*.. ${open(6)}`, {
      A: { score: 8 },
      B: { score: 14 },
    });
    const crashesBeside = (level: Level) =>
      playOn({ ...start, tick: 850 }, [level, "normal"], 10).snakes.map(({ crashes }) => crashes);
    assert.deepEqual(
      [crashesBeside("champion"), crashesBeside("normal")],
      [
        [0, 1],
        [0, 0],
      ],
    );
  });

  it("goes round a rival whose player is away", () => {
    const start = drawn(
      `${open(2)} ......*..... .>>>>>>>>>B. ${open(1)} ......A..... ......^..... ......^..... ${open(3)}`,
    );
    assert.ok(playOn(goAway(start, 1), ["champion"], 30).snakes[0].apples > 0);
  });

  it("waits in the middle for the next apple, until the nearer rival has let its time go by", () => {
    const start = drawn(`${open(2)} ..*..B<<<... ${open(4)} .......A<<.. ${open(4)}`);
    const applesAfter = (ticks: number) => {
      const memory = newMemory(1);
      let match = start;
      // The rival is put back on each tick, so it never comes nearer.
      while (match.tick < ticks) {
        const { snakes, ...rest } = step(
          queueTurn(match, 0, { direction: BRAINS.champion(viewOf(match, 0), { memory }) }),
        ).match;
        match = { ...rest, snakes: [snakes[0], start.snakes[1]] };
      }
      return match.snakes[0].apples;
    };
    assert.deepEqual([applesAfter(10), applesAfter(22)], [0, 1]);
  });

  it("does not run for an apple that will have moved before it is there", () => {
    const match = drawn(`${open(5)} *.....A<<... ${open(4)} .........>>B`);
    const valuesAt = (appleMovesIn: number) => {
      const lines = [];
      BRAINS.champion(viewOf({ ...match, appleMovesIn }, 0), { explain: (line) => lines.push(line) });
      return lines;
    };
    const withoutApple = [];
    BRAINS.champion(viewOf({ ...match, apple: null }, 0), { explain: (line) => withoutApple.push(line) });
    assert.deepEqual(valuesAt(5), withoutApple);
    assert.notDeepEqual(valuesAt(6), withoutApple);
  });

  it("gives nothing for an apple that it loses in a head-on on the next tick", () => {
    const match = drawn(`>>A*..B<<... ${open(9)}`, { A: { score: 10 }, B: { score: 10 } });
    const situation = situationIn(viewOf(match, 0), newMemory(1).opponents, shippedModel().win);
    const { board, stakes } = situation;
    const evaluator = new Evaluator(situation, shippedModel().network);
    board.make([board.apple, board.apple + 2]);
    board.make([board.indexOf({ x: 4, y: 0 }), board.indexOf({ x: 4, y: 0 })]);
    assert.ok(Math.abs(evaluator.evaluate().value - CRASH_DISCOUNT * stakes[1].headOn) < 1e-9);
  });

  it("explains what each move is worth, the best first", () => {
    const lines = [];
    const view = viewOf(drawn(`${open(4)} ..>>A....... ....*....... ${open(4)} >>B.........`), 0);
    BRAINS.champion(view, { explain: (line) => lines.push(line) });
    assert.match(lines.join(), /^Values in apples: down -?\d+\.\d\d(, (up|right) -?\d+\.\d\d){2}$/);
  });

  it("rams a leader that it can no longer catch", () => {
    const match = drawn(`${open(5)} >>>>>>>B.A<< ${open(3)} *...........`, { B: { score: 30 } });
    assert.equal(BRAINS.champion(viewOf({ ...match, tick: 900 }, 0)), "left");
  });

  it("stops searching once it is told that time is up, and still avoids a crash", () => {
    const game = new OfflineMatch(
      createMatch(chooseSettings({ width: 11, height: 11, players: 4 })),
      seededPlacer(1),
    );
    const think = (view: View, isOutOfTime: boolean) => {
      let asked = 0;
      const direction = BRAINS.champion(view, { isOutOfTime: () => ++asked > 0 && isOutOfTime });
      return { direction, asked };
    };
    let cutShort = 0;
    while (cutShort <= 10 && !game.match.outcome) {
      game.stepWith((view) => {
        const patient = think(view, false);
        if (patient.asked < 2) return patient.direction;
        const { direction, asked } = think(view, true);
        const safe = safeOptions(view, ownSnake(view), openingMoves(view));
        assert.deepEqual([asked, safe.some((option) => option.direction === direction)], [1, true]);
        cutShort++;
        return patient.direction;
      });
    }
    assert.ok(cutShort > 10, `Only ${cutShort} searches were long enough to ask`);
  });

  it("is the expert when it searches one move ahead, but for the ticks on which the expert is late", () => {
    const view = viewOf(drawn(`${open(4)} ..>>A....... ....*....... ${open(4)} >>B.........`), 0);
    const lateOf = (level: Level) =>
      Array.from({ length: 900 }, (_, tick) =>
        BRAINS[level]({ ...view, tick }, { memory: newMemory(1), budget: 1 }),
      ).filter((direction) => direction !== "down");
    assert.deepEqual([lateOf("champion"), [...new Set(lateOf("expert"))]], [[], ["right"]]);
    assert.ok(Math.abs(lateOf("expert").length - 900 / 22) < 15);
  });

  for (const [stronger, weaker] of [
    ["champion", "expert"],
    ["expert", "easy"],
  ] as const) {
    it(`as ${stronger} out-eats the ${weaker} level over many duels, from either seat`, () => {
      const start = createMatch(chooseSettings({ width: 13, height: 13, players: 2, duration: 20 }));
      const leads = Array.from({ length: 24 }, (_, game) => {
        const seat = game % 2;
        const { snakes } = playOn(
          start,
          seat === 0 ? [stronger, weaker] : [weaker, stronger],
          Infinity,
          game,
          game,
        );
        return snakes[seat].apples - snakes[1 - seat].apples;
      });
      const mean = leads.reduce((sum, lead) => sum + lead) / leads.length;
      const variance = leads.reduce((sum, lead) => sum + (lead - mean) ** 2, 0) / (leads.length - 1);
      // The margin is two standard errors, so that equal players would seldom pass by luck.
      assert.ok(mean > 2 * Math.sqrt(variance / leads.length), `The leads in apples are ${leads}`);
    });
  }

  it("plays a whole match alone without a crash", () => {
    const [snake] = play(["champion"], {}).snakes;
    assert.deepEqual([snake.crashes, snake.score > 45], [0, true]);
  });

  it("does not circle the first apple with copies of itself, and repeats exactly for a seed", () => {
    const [first, second] = [1, 2].map(() => play(Array(4).fill("champion"), { duration: 20 }));
    assert.ok(first.snakes.reduce((sum, { apples }) => sum + apples, 0) >= 10);
    assert.deepEqual(second, first);
    assert.notDeepEqual(play(Array(4).fill("champion"), { duration: 20 }, 100), first);
  });
});
