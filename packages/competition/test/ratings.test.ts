import assert from "node:assert/strict";
import { rankOf, seededRandom } from "@zmeika/rules";
import { isProvisional, NEW_RATING, ratingAfter, recentMeetings, weightAfter } from "../src/ratings.ts";

/** Strengths lie evenly over the 1,000 points between the weakest of the server's bots and the strongest. */
function simulate(seed: number, seats: number, isPairedByRating: boolean) {
  const random = seededRandom(seed);
  const chance = () => (random.below(2 ** 30) + 0.5) / 2 ** 30;
  const players = Array.from({ length: 100 }, (_, rank) => ({
    rank,
    strength: 10 * rank,
    rating: NEW_RATING,
  }));
  const meetings = new Map<string, number>();
  for (let round = 0; round < 30; round++) {
    // As in a queue, only some are there at any one time.
    const order = players
      .map((player) => ({ player, key: (isPairedByRating ? player.rating.mu : 0) + 400 * chance() }))
      .sort((a, b) => a.key - b.key);
    for (let first = 0; first < order.length; first += seats) {
      // Gumbel noise gives the odds of ten to one for 400 points.
      const table = order.slice(first, first + seats).map(({ player }) => ({
        player,
        left: false,
        score: player.strength - (400 / Math.LN10) * Math.log(-Math.log(chance())),
      }));
      const placed = table.map((seat) => ({
        player: seat.player,
        rating: seat.player.rating,
        rank: rankOf(seat, table),
      }));
      for (const own of placed)
        own.player.rating = ratingAfter(
          own,
          placed.filter((other) => other !== own),
          (rival) => {
            const pair = `${own.player.rank} ${rival.player.rank}`;
            meetings.set(pair, (meetings.get(pair) ?? 0) + 1);
            return weightAfter(meetings.get(pair) - 1);
          },
        );
    }
  }
  const squares = players
    .toSorted((a, b) => a.rating.mu - b.rating.mu)
    .reduce((sum, { rank }, found) => sum + (rank - found) ** 2, 0);
  return { correlation: 1 - (6 * squares) / (100 * (100 ** 2 - 1)), players };
}

describe("ratings", () => {
  for (const seats of [2, 4])
    for (const byRating of [false, true])
      it(`rank 100 players after 30 games each, ${seats} at a table, paired ${byRating ? "by rating" : "by lot"}`, () => {
        for (let seed = 1; seed <= 5; seed++) {
          const { correlation, players } = simulate(seed, seats, byRating);
          assert.ok(correlation >= 0.9, `${correlation}`);
          assert.ok(players.filter(({ rating }) => !isProvisional(rating)).length >= 50);
        }
      });

  it("move equals nowhere by a draw, and nobody by a duel that does not count", () => {
    const seat = (rank: number) => ({ rating: NEW_RATING, rank });
    assert.equal(ratingAfter(seat(1), [seat(1)]).mu, 1500);
    assert.equal(ratingAfter(seat(1), [seat(2)], () => 0).mu, 1500);
    assert.equal(ratingAfter(seat(1), [seat(2)]).mu + ratingAfter(seat(2), [seat(1)]).mu, 3000);
  });

  it("count a rival nearly in full again after some weeks", () => {
    assert.ok(
      weightAfter(recentMeetings(10, 0)) < 0.01 && weightAfter(recentMeetings(10, 21 * 86_400_000)) > 0.95,
    );
  });

  it("put whoever left last, whatever their score", () => {
    const all = [
      { score: 9, left: true },
      { score: 1, left: false },
      { score: 1, left: false },
      { score: 0, left: true },
    ];
    assert.deepEqual(
      all.map((each) => rankOf(each, all)),
      [3, 1, 1, 3],
    );
  });
});
