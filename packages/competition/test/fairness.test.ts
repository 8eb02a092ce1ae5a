import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { seededRandom } from "@zmeika/rules";
import { type Fixture, livePlan, type Plan, type Progress, progressOf, tieBreakText } from "../src/index.ts";

const planOf = (format: Plan["format"], entrants: number, terms: Partial<Plan> = {}): Plan => ({
  ...livePlan({ format, seats: 2, games: 1 }, entrants),
  ...terms,
});
const byStrength = ({ entrants }: Fixture) => entrants;
const sorted = (values: readonly number[]) => values.toSorted((a, b) => a - b);
const places = ({ standings }: Progress) =>
  standings.map(({ entrant, place }) => `${place}:${entrant}`).join(" ");
const remarks = ({ standings }: Progress) =>
  standings.map(({ tieBreaks }) => tieBreaks.map(tieBreakText).join("; "));
/** Results of entrants who are all equally strong. */
const evenly = (seed: number, scores = 20) => {
  const random = seededRandom(seed);
  return ({ entrants }: Fixture) => entrants.map(() => random.below(scores));
};
/** Reads results such as "0 1: 5 -", in which "-" is a forfeit. A game without a line has no result. */
const listed = (...lines: string[]) => {
  const results = lines.map((line) => line.split(": ").map((half) => half.split(" ")));
  return ({ entrants }: Fixture) => {
    const index = results.findIndex(
      ([seated]) => sorted(seated.map(Number)).join() === sorted(entrants).join(),
    );
    if (index < 0) return undefined;
    const [[seated, scores]] = results.splice(index, 1);
    return entrants
      .map((each) => scores[seated.indexOf(String(each))])
      .map((score) => (score === "-" ? null : Number(score)));
  };
};

describe("among equal entrants", () => {
  // A mean rank is allowed four standard errors. The seeds are fixed, so the test always gives the same result.
  for (const [format, entrants, seats] of [
    ["round-robin", 6, 2],
    ["round-robin", 7, 3],
    ["swiss", 8, 2],
    ["swiss", 7, 4],
    ["knockout", 8, 2],
  ] as const)
    it(`no position gains in a ${format} of ${entrants} with ${seats} seats`, () => {
      const runs = 300;
      const sums = Array(entrants).fill(0);
      for (let seed = 0; seed < runs; seed++)
        for (const { entrant, place } of progressOf(
          planOf(format, entrants, { seats, rounds: 2 }),
          evenly(seed),
        ).standings)
          sums[entrant] += place / runs;
      const mean = sums.reduce((a, b) => a + b) / entrants;
      for (const sum of sums)
        assert.ok(Math.abs(sum - mean) < (4 * entrants) / Math.sqrt(12 * runs), sums.join(" "));
    });

  it("an entrant who had a bye wins about half of their ties, which edition 1 gave to the other", () => {
    const shareWon = (edition: number) => {
      const wins = [];
      for (let seed = 0; seed < 150; seed++) {
        const { standings } = progressOf(planOf("swiss", 7, { edition }), evenly(seed));
        for (const rested of standings.filter(({ byes }) => byes > 0))
          for (const other of standings.filter(({ byes, points }) => byes === 0 && points === rested.points))
            wins.push(rested.place < other.place);
      }
      return wins.filter(Boolean).length / wins.length;
    };
    assert.ok(shareWon(1) < 0.1);
    assert.ok(Math.abs(shareWon(2) - 0.5) < 0.15, String(shareWon(2)));
  });
});

describe("the table says what decided", () => {
  const four = planOf("round-robin", 4);

  it("the opponents' points", () => {
    const progress = progressOf(four, listed("0 1: 9 0", "2 3: 1 0", "3 1: 1 0"));
    assert.equal(places(progress), "1:2 2:3 3:0 4:1");
    assert.deepEqual(remarks(progress), [
      "",
      "behind on the games between the tied, 0 to 1",
      "behind on the opponents' points, 0 to 1",
      "",
    ]);
  });

  it("the game between the two, before the scores", () => {
    const progress = progressOf(
      four,
      listed("0 1: 0 1", "0 2: 50 0", "0 3: 50 0", "1 2: 1 0", "1 3: 0 1", "2 3: 1 0"),
    );
    assert.equal(places(progress), "1:1 2:0 3:2 4:3");
    assert.equal(remarks(progress)[1], "behind on the games between the tied, 0 to 1");
  });

  it("the average score, which a rival's forfeit does not lower", () => {
    const progress = progressOf(
      four,
      listed("0 1: 5 5", "0 2: 0 -", "1 2: 4 0", "0 3: 5 0", "1 3: 5 0", "2 3: 1 0"),
    );
    assert.deepEqual(remarks(progress).slice(0, 2), ["", "behind on the average score, 4.667 to 5"]);
  });

  it("nothing, where entrants share a rank", () => {
    const progress = progressOf(four, listed("0 1: 2 2"));
    assert.deepEqual([places(progress), remarks(progress)], ["1:0 1:1 3:2 3:3", ["", "", "", ""]]);
  });

  it("extra games, the sum of the scores, and the lot in a knockout", () => {
    const level = (pair: string, count: number) => Array(count).fill(`${pair}: 1 1`);
    const progress = progressOf(
      planOf("knockout", 4),
      listed(...level("0 3", 2), "0 3: 2 1", ...level("1 2", 3), "1 2: 0 9", "1 2: 1 0", ...level("0 2", 5)),
    );
    assert.deepEqual(
      progress.ties.map(({ decidedBy }) => decidedBy),
      ["extraGames", "tieScore", "lot"],
    );
    assert.deepEqual(remarks(progress).sort(), [
      "",
      "lost after extra games",
      "lost by lot",
      "lost on the sum of the scores",
    ]);
  });

  it("the lot for the last place in a final, and the rank before the final", () => {
    const drawn = progressOf({ ...four, finalists: 2 }, () => [1, 1]);
    assert.deepEqual(remarks(drawn), [
      "",
      "lost by lot",
      "missed the knockout by lot",
      "missed the knockout by lot",
    ]);
    const seeded = progressOf({ ...four, finalists: 2 }, ({ stage, entrants }) =>
      stage === "final" ? [1, 1] : entrants,
    );
    assert.deepEqual(remarks(seeded), ["", "lost on the rank before the knockout", "", ""]);
  });

  it("the tie-break between the last entrant in the knockout and the first one out", () => {
    const league = ["0 1: 1 0", "0 2: 1 0", "0 3: 1 0", "1 2: 1 0", "2 3: 1 0", "3 1: 5 0"];
    const progress = progressOf({ ...four, finalists: 2 }, listed(...league, "0 3: 1 0"));
    assert.equal(remarks(progress)[2], "behind on the average score, 0.333 to 1.667");
  });

  it("every rank that equal points do not explain, in any league", () => {
    for (let seed = 0; seed < 60; seed++) {
      const plan = planOf(seed % 2 ? "swiss" : "round-robin", 5 + (seed % 7), { seats: 2 + (seed % 3) });
      const { standings } = progressOf(plan, evenly(seed, 3));
      for (const row of standings) {
        const above = standings[row.place - 2];
        assert.equal(row.tieBreaks.length, Number(above?.points === row.points));
      }
    }
  });
});

describe("a knockout", () => {
  it("that ends before its final crowns nobody, and those who are still in share the first rank", () => {
    const progress = progressOf(planOf("knockout", 5, { hasEnded: true }), listed("3 4: 1 0"));
    assert.deepEqual([places(progress), progress.podium], ["1:3 1:0 1:1 1:2 5:4", []]);
  });

  it("keeps the rank of an entrant who withdraws, and ranks a removed entrant last", () => {
    const leftAfter = [null, null, null, null, null, 2, null, null];
    assert.match(places(progressOf(planOf("knockout", 8, { leftAfter }), byStrength)), /3:5/);
    assert.match(places(progressOf(planOf("knockout", 8, { leftAfter, removed: [5] }), byStrength)), /8:5$/);
  });

  it("keeps the extra games of one tie while a game of another is played again", () => {
    const { games, due, ties } = progressOf(
      planOf("knockout", 4),
      listed("1 2: 1 1", "1 2: 2 0", "1 2: 2 0"),
    );
    assert.deepEqual(
      [games.length, due.map(({ entrants }) => entrants), ties[1].through],
      [3, [[0, 3]], [1]],
    );
  });

  it("has a match for third place beside the final", () => {
    const progress = progressOf(planOf("knockout", 6, { thirdPlace: true }), byStrength);
    assert.deepEqual(
      progress.ties.slice(-2).map(({ round, entrants, isForThird }) => [round, entrants, isForThird]),
      [
        [3, [0, 1], true],
        [3, [4, 5], false],
      ],
    );
    assert.deepEqual([places(progress), progress.podium], ["1:5 2:4 3:1 4:0 5:2 5:3", [5, 4, 1]]);
  });

  it("does not rank the losers of a table higher because it had extra games", () => {
    const level = Array(5).fill("0 3 4 7: 3 2 2 1");
    const { standings } = progressOf(
      planOf("knockout", 8, { seats: 4 }),
      listed(...level, "1 2 5 6: 4 3 2 1"),
    );
    assert.deepEqual(
      standings.slice(-2).map(({ place }) => place),
      [7, 7],
    );
  });
});

describe("an entrant who never came", () => {
  it("has no rank and no medal, even with a bye or a walkover", () => {
    const progress = progressOf(
      planOf("swiss", 3, { rounds: 3 }),
      ({ entrants }) =>
        entrants.map((each) => (each === 0 || (each === 2 && entrants.includes(1)) ? 0 : null)),
      ({ entrants }) => ({ isWalkover: !entrants.includes(0) }),
    );
    assert.deepEqual([places(progress), progress.podium], ["1:0 null:2 null:1", [0]]);
  });

  it("gets no point from a bye in a round that was never played", () => {
    const { standings } = progressOf(planOf("swiss", 3, { hasEnded: true }), listed("0 1: 1 0"));
    assert.deepEqual(
      standings.map(({ entrant, place, points }) => [entrant, place, points]),
      [
        [0, 1, 1],
        [1, 2, 0],
        [2, null, 1],
      ],
    );
  });
});

describe("an entrant whose rivals have all withdrawn", () => {
  it("wins no medal without a game", () => {
    const plan = planOf("knockout", 2, { leftAfter: [0, null], hasEnded: true });
    const { standings, podium } = progressOf(plan, listed("0 1: - 0"), () => ({ isWalkover: true }));
    assert.deepEqual([standings.map(({ status }) => status), podium], [["noGame", "forfeited"], []]);
  });

  it("gets a bye in each remaining Swiss round, so the leader cannot win by withdrawing", () => {
    const plan = planOf("swiss", 4, { leftAfter: [1, 1, null, 1] });
    assert.match(places(progressOf(plan, listed("0 1: 1 0", "2 3: 1 1"))), /^1:2 2:0/);
  });
});

describe("the measure of play", () => {
  it("adds up the games that an entrant did not forfeit", () => {
    const measure = { seconds: 30, apples: 5, crashes: 1, moves: 110, shortest: 100 };
    const { standings } = progressOf(
      planOf("round-robin", 3),
      ({ entrants }) => entrants.map((each) => each || null),
      () => ({ measure }),
    );
    assert.deepEqual(
      standings.map(({ applesPerMinute, pathRatio, crashes }) => [applesPerMinute, pathRatio, crashes]),
      [
        [10, 1.1, 2],
        [10, 1.1, 2],
        [null, null, null],
      ],
    );
  });
});

describe("a stored tournament", () => {
  it("of version 0.2.0 keeps its pairings and its ranks", () => {
    // That version made these. Each has other ranks under the later edition.
    const stored = JSON.parse(readFileSync(new URL("edition-1.json", import.meta.url), "utf8"));
    assert.equal(stored.length, 18);
    for (const { format, results, due, places, ...terms } of stored) {
      const removed = terms.leftAfter.flatMap((round, entrant) => (round === null ? [] : entrant));
      const progress = progressOf(
        planOf(format, places.length, { ...terms, removed, edition: 1 }),
        listed(...results),
      );
      assert.deepEqual(
        [
          progress.games.map(
            ({ entrants, scores }) => `${entrants.join(" ")}: ${scores.map((each) => each ?? "-").join(" ")}`,
          ),
          progress.due.map(({ entrants }) => entrants.join(" ")),
          progress.standings.toSorted((a, b) => a.entrant - b.entrant).map(({ place }) => place),
        ],
        [results, due, places],
      );
    }
  });

  it("of edition 2 keeps them too, so a change that fails here needs a new edition", () => {
    const hash = createHash("sha256");
    for (let seed = 0; seed < 60; seed++) {
      const terms = { edition: 2, seats: 2 + ((seed % 5) % 3), thirdPlace: true };
      const format = (["swiss", "swiss", "knockout", "round-robin"] as const)[seed % 4];
      const progress = progressOf(planOf(format, 4 + (seed % 9), terms), evenly(seed, 3));
      hash.update(JSON.stringify([progress.games.map(({ entrants }) => entrants), places(progress)]));
    }
    assert.equal(hash.digest("hex").slice(0, 16), "cd74a49cfc5b35b3");
  });
});
