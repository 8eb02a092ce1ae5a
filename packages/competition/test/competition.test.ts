import assert from "node:assert/strict";
import fc from "fast-check";
import {
  bestGames,
  EDITION,
  expectedGames,
  expectedRounds,
  type Fixture,
  FORMATS,
  livePlan,
  type Plan,
  pointsIn,
  progressOf,
  type Scores,
  usualRounds,
  wilson,
} from "../src/index.ts";
import { roundRobin } from "../src/round-robin.ts";

const DUELS: Plan = {
  entrants: 4,
  format: "round-robin",
  seats: 2,
  games: 2,
  rounds: 3,
  finalists: 0,
  edition: EDITION,
  absent: [],
};
const range = (length: number) => [...Array(length).keys()];
const pairsIn = (table: readonly number[]) =>
  table.flatMap((a) => table.filter((b) => b > a).map((b) => `${a} ${b}`));

const plans = fc.integer({ min: 2, max: 14 }).chain((entrants) =>
  fc.record({
    entrants: fc.constant(entrants),
    format: fc.constantFrom(...FORMATS),
    seats: fc.integer({ min: 2, max: 4 }),
    absent: fc.constant([]),
    games: fc.integer({ min: 1, max: 4 }),
    rounds: fc.integer({ min: 1, max: 6 }),
    thirdPlace: fc.boolean(),
    finalists: fc.oneof(fc.constant(0), fc.integer({ min: 2, max: entrants })),
  }),
);
const score = fc.option(fc.nat(2), { freq: 8 });
/** Results that depend on the fixture alone. */
const luck = fc
  .func(score)
  .map((draw) => (fixture: Fixture) => fixture.entrants.map((_, seat) => draw(fixture.number, seat)));
const luckWithoutForfeits = luck.map(
  (scoresOf) => (fixture: Fixture) => scoresOf(fixture).map((each) => each ?? 0),
);
const byStrength = ({ entrants }: Fixture) => entrants;

describe("a round robin", () => {
  it("has everybody meet everybody at full tables, equally often, and nobody twice in a round", () => {
    for (const seats of [2, 3, 4]) {
      for (const entrants of [...range(20).slice(2), 33, 64]) {
        const rounds = roundRobin(entrants, seats);
        const tables = rounds.flat();
        const met = tables.flatMap(pairsIn);
        assert.deepEqual(new Set(met), new Set(pairsIn(range(entrants))));
        if (seats === 2) assert.equal(met.length, new Set(met).size);
        assert.ok(tables.every(({ length }) => length === Math.min(seats, entrants)));
        assert.equal(
          new Set(range(entrants).map((own) => tables.filter((each) => each.includes(own)).length)).size,
          1,
        );
        for (const round of rounds) assert.equal(new Set(round.flat()).size, round.flat().length);
      }
    }
  });

  it("plays each deal from every seat", () => {
    const { due } = progressOf({ ...DUELS, entrants: 3, seats: 3, games: 6 }, () => undefined);
    assert.deepEqual(
      due.map(({ deal, entrants }) => `${deal}: ${entrants.join("")}`),
      ["0: 012", "0: 120", "0: 201", "1: 012", "1: 120", "1: 201"],
    );
  });
});

describe("Swiss rounds", () => {
  const assertNoRematch = (terms: Partial<Plan>, scoresOf: (fixture: Fixture) => Scores) => {
    const plan = { ...DUELS, format: "swiss", games: 1, ...terms } as const;
    const { games, standings } = progressOf(plan, scoresOf);
    const met = games.flatMap((game) => pairsIn(game.entrants));
    assert.equal(new Set(met).size, met.length);
    assert.ok(standings.every((row) => row.byes <= 1 && row.games + row.byes === plan.rounds));
  };

  it("have no rematch in the usual number, and give nobody a second bye", () => {
    const sizes = fc.oneof(fc.constant(6), fc.integer({ min: 2, max: 12 }), fc.integer({ min: 13, max: 64 }));
    fc.assert(
      fc.property(sizes, luck, (entrants, scoresOf) =>
        assertNoRematch({ entrants, rounds: usualRounds(entrants) }, scoresOf),
      ),
      { numRuns: 40 },
    );
  });

  it("have no rematch in as many rounds as a round robin has", () => {
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 16 }), luck, (entrants, scoresOf) =>
        assertNoRematch({ entrants, rounds: entrants - 1 + (entrants % 2) }, scoresOf),
      ),
      { numRuns: 40 },
    );
  });

  it("have no rematch for twelve entrants in four rounds at tables of three", () =>
    fc.assert(
      fc.property(luck, (scoresOf) => assertNoRematch({ entrants: 12, seats: 3, rounds: 4 }, scoresOf)),
      { numRuns: 10 },
    ));

  it("pair a latecomer from the next round, and give the bye to somebody else", () => {
    const joinedAfter = [null, null, null, null, 2];
    const { pairings } = progressOf({ ...DUELS, format: "swiss", entrants: 5, joinedAfter }, byStrength);
    assert.deepEqual(
      pairings.map((round) => round.find((table) => table.includes(4))?.length),
      [undefined, undefined, 2],
    );
  });

  it("keep the tables of the rounds that have begun, whatever the results are now", () => {
    const plan = { ...DUELS, format: "swiss", entrants: 9, rounds: 4 } as const;
    const pairings = progressOf(plan, byStrength).pairings.slice(0, 3);
    const reversed = ({ entrants }: Fixture) => entrants.map((each) => 9 - each);
    assert.notDeepEqual(progressOf(plan, reversed).pairings.slice(0, 3), pairings);
    assert.deepEqual(progressOf({ ...plan, pairings }, reversed).pairings.slice(0, 3), pairings);
  });

  it("bring the strongest to the top, also with more rounds than rivals", () => {
    for (const [entrants, seats, rounds] of [
      [64, 2, 8],
      [9, 4, 5],
      [4, 2, 9],
      [64, 4, 30],
    ]) {
      const { standings } = progressOf({ ...DUELS, format: "swiss", entrants, seats, rounds }, byStrength);
      assert.equal(standings[0].entrant, entrants - 1);
    }
  });
});

describe("any competition", () => {
  it("comes to the same end in whatever order its games finish, and never renumbers one", () => {
    fc.assert(
      fc.property(plans, luck, fc.infiniteStream(fc.nat()), (plan, scoresOf, picks) => {
        const played = new Map<number, string>();
        const known = (fixture: Fixture) => {
          if (!played.has(fixture.number)) return undefined;
          assert.equal(played.get(fixture.number), JSON.stringify(fixture));
          return scoresOf(fixture);
        };
        let progress = progressOf(plan, known);
        while (progress.due.length > 0) {
          const { due } = progress;
          for (const fixture of [
            due[picks.next().value % due.length],
            ...due.filter(() => picks.next().value % 2),
          ])
            played.set(fixture.number, JSON.stringify(fixture));
          progress = progressOf(plan, known);
        }
        assert.deepEqual(progress, progressOf(plan, scoresOf));
        const extra = progress.games.length - expectedGames(plan);
        assert.ok(extra >= 0 && extra <= 4 * progress.ties.length);
      }),
      { numRuns: 60 },
    );
  });

  it("places everybody once, by points, with the winner of a final first", () => {
    fc.assert(
      fc.property(plans, luckWithoutForfeits, (plan, scoresOf) => {
        const { standings, ties } = progressOf(plan, scoresOf);
        assert.deepEqual(new Set(standings.map(({ entrant }) => entrant)), new Set(range(plan.entrants)));
        assert.equal(
          ties.length,
          Math.max(0, plan.finalists - 1) + Number(plan.thirdPlace && plan.finalists > 3),
        );
        if (plan.finalists > 0)
          assert.deepEqual([standings[0].entrant, standings[1].place], [ties.at(-1).through[0], 2]);
        const rest = standings.slice(plan.finalists).map(({ points }) => points);
        assert.deepEqual(
          rest,
          rest.toSorted((a, b) => b - a),
        );
      }),
    );
  });
});

describe("those who are absent", () => {
  it("have no points, no bye and no final, stand last, and leave no seat empty at a larger table", () => {
    const withAbsent = plans.chain((plan) =>
      fc.subarray(range(plan.entrants)).map((absent) => ({ ...plan, absent })),
    );
    fc.assert(
      fc.property(withAbsent, (plan) => {
        const isAbsent = (entrant: number) => plan.absent.includes(entrant);
        const { standings, games } = progressOf(plan, ({ entrants }) =>
          entrants.map((each) => (isAbsent(each) ? null : each)),
        );
        assert.ok(
          standings
            .slice(plan.entrants - plan.absent.length)
            .every(({ entrant, points }) => isAbsent(entrant) && points === 0),
        );
        const mayForfeit = plan.format === "round-robin" && plan.seats === 2;
        assert.ok(
          games.every(({ stage, scores }) => !scores.includes(null) || (mayForfeit && stage === "league")),
        );
        assert.equal(games.length, expectedGames(plan));
      }),
    );
  });
});

describe("a game's points", () => {
  it("average a half, and rise with the score", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(3), { minLength: 2, maxLength: 4 }), (scores) => {
        const points = pointsIn(scores);
        assert.ok(Math.abs(points.reduce((a, b) => a + b) - scores.length / 2) < 1e-9);
        scores.forEach((own, seat) =>
          assert.equal(Math.sign(points[seat] - points[0]), Math.sign(own - scores[0])),
        );
      }),
    );
  });

  it("are none for a forfeit", () => assert.deepEqual(pointsIn([null, 0, null]), [0, 1, 0]));
});

describe("a knockout", () => {
  const finalOf = (finalists: number, inFinal: (fixture: Fixture) => Scores) =>
    progressOf({ ...DUELS, entrants: 6, finalists }, (game) =>
      game.stage === "final" ? inFinal(game) : game.entrants,
    );

  it("keeps the best two apart until the end, and gives the byes to the best", () =>
    assert.deepEqual(
      finalOf(6, byStrength).ties.map(({ round, entrants }) => `${round}: ${entrants.join("")}`),
      ["1: 21", "1: 30", "2: 52", "2: 43", "3: 54"],
    ));

  it("settles a level tie after four more games by the scores, and then by the league", () => {
    const level = finalOf(2, () => [3, 3]);
    assert.deepEqual([level.ties[0].through[0], level.ties[0].points], [5, [3, 3]]);
    assert.equal(finalOf(2, ({ entrants }) => [entrants[0] === 4 ? 9 : 1, 0]).standings[0].entrant, 4);
  });
});

describe("the best games", () => {
  it("are from different pairings, have no forfeit, and end with the closest of the strongest", () => {
    const { games, standings } = progressOf(DUELS, ({ entrants }) =>
      entrants.map((each) => (each === 0 ? null : 10 + each)),
    );
    const best = bestGames(
      games.map((game) => ({ ...game, leadChanges: 0 })),
      standings,
      3,
    );
    assert.deepEqual(
      best.flatMap(({ entrants }) => pairsIn(entrants)),
      ["1 2", "1 3", "2 3"],
    );
  });
});

describe("the Wilson interval", () => {
  it("has its known values", () => {
    const rounded = (wins: number, games: number) => wilson(wins, games).map((end) => end.toFixed(4));
    assert.deepEqual(rounded(50, 100), ["0.4038", "0.5962"]);
    assert.deepEqual(rounded(0, 10), ["0.0000", "0.2775"]);
  });
});

describe("a knockout from the start", () => {
  const knockouts = fc
    .tuple(fc.integer({ min: 2, max: 64 }), fc.integer({ min: 2, max: 4 }), fc.integer({ min: 1, max: 3 }))
    .map(([entrants, seats, games]) => livePlan({ format: "knockout", seats, games }, entrants));

  it("leaves one champion after the foreseen rounds, with a bounded number of games, and no bye after the first round", () => {
    fc.assert(
      fc.property(knockouts, luckWithoutForfeits, (plan, scoresOf) => {
        const { standings, ties, games, due } = progressOf(plan, scoresOf);
        assert.deepEqual(
          [due, ties.at(-1).round, [standings[0].entrant], standings[1].place],
          [[], expectedRounds(plan), ties.at(-1).through, 2],
        );
        assert.equal(ties.length * plan.games, expectedGames(plan));
        assert.ok(games.length <= ties.length * (plan.games + 4));
        assert.ok(games.every(({ entrants }) => entrants.length > 1 && entrants.length <= plan.seats));
        for (const { round, through } of ties.slice(0, -1))
          for (const entrant of through)
            assert.ok(ties.some((tie) => tie.round === round + 1 && tie.entrants.includes(entrant)));
      }),
    );
  });

  it("takes two from each table of four, and places the final's by their points", () => {
    const { ties, standings } = progressOf(
      livePlan({ format: "knockout", seats: 4, games: 1 }, 8),
      byStrength,
    );
    assert.deepEqual(
      ties.map(({ entrants, through }) => `${entrants.join("")} ${through.join("")}`),
      ["0347 74", "1256 65", "4567 7"],
    );
    assert.deepEqual(
      standings.slice(0, 4).map(({ entrant }) => entrant),
      [7, 6, 5, 4],
    );
  });
});
