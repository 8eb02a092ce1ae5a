import assert from "node:assert/strict";
import fc from "fast-check";
import { solveGame } from "../src/champion/matrix-game.ts";

const near = (actual: readonly number[], expected: number[]) =>
  assert.deepEqual(
    actual.map((chance) => Number(chance.toFixed(6))),
    expected,
  );

describe("a matrix game", () => {
  it("is mixed where one move can be exploited", () => {
    const { value, rows, columns } = solveGame([3, -1, -2, 2], 2);
    near([value, ...rows, ...columns], [0.5, 0.5, 0.5, 0.375, 0.625]);
  });

  it("is not mixed where one move is best against every reply", () => {
    assert.deepEqual(solveGame([1, 2, 3, 4], 2), { value: 3, rows: [0, 1], columns: [1, 0] });
  });

  it("leaves neither side a better move, also with equal payoffs", () => {
    const payoff = fc.oneof(
      fc.integer({ min: -2, max: 2 }),
      fc.integer({ min: -9000, max: 9000 }).map((n) => n / 100),
    );
    const game = fc
      .tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 27 }))
      .chain(([height, width]) =>
        fc.array(fc.array(payoff, { minLength: width, maxLength: width }), {
          minLength: height,
          maxLength: height,
        }),
      );
    fc.assert(
      fc.property(game, (matrix) => {
        const { value, rows, columns } = solveGame(matrix.flat(), matrix.length);
        const sum = (values: readonly number[]) => values.reduce((a, b) => a + b);
        const ourBest = Math.max(...matrix.map((row) => sum(row.map((each, at) => each * columns[at]))));
        const theirBest = Math.min(...columns.map((_, at) => sum(matrix.map((row, y) => row[at] * rows[y]))));
        for (const error of [sum(rows) - 1, sum(columns) - 1, ourBest - value, theirBest - value])
          assert.ok(Math.abs(error) < 1e-6);
      }),
      { seed: 2567, numRuns: 500 },
    );
  });
});
