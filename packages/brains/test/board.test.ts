import assert from "node:assert/strict";
import { viewOf } from "@zmeika/brains";
import { DIRECTIONS, facing, type Match, queueTurn, seededRandom, step, willMove } from "@zmeika/rules";
import fc from "fast-check";
import { drawn } from "../../rules/test/drawn.ts";
import { anySettings, hungryTurn, randomPlay } from "../../rules/test/random-play.ts";
import { Board, NOWHERE } from "../src/champion/board.ts";

/** Returns all the state that later moves depend on. */
function pictureOf(board: Board) {
  return {
    freeIn: Array.from(board.freeOn, (freeOn) => (freeOn > 10_000 ? -1 : Math.max(0, freeOn - board.move))),
    apple: board.apple,
    hunters: board.hunters.map(({ cell }) => cell),
    snakes: board.runners
      .filter(({ crashedOn }) => crashedOn === 0)
      .map(({ view, head, length, busyUntil }) => [view.id, head, length, busyUntil - board.move]),
  };
}

describe("the champion's board", () => {
  it("delays a tail once for a bite that was expected", () => {
    const view = viewOf(drawn(">>>A*..... .........."), 0);
    const pictureAfter = (expectedOn: number) => {
      const board = new Board(view);
      board.expectToGrow(board.runners[0], expectedOn);
      board.make([board.apple]);
      return pictureOf(board);
    };
    for (const move of [1, 2, 3]) assert.deepEqual(pictureAfter(move), pictureAfter(Infinity));
  });

  it("plays ticks as the rules do, and takes them back", () => {
    const seen = new Set<string>();
    const playOn = (start: Match, seed: number) => {
      const random = seededRandom(seed);
      const board = new Board(viewOf(start, 0));
      const pictures = [];
      for (let match = start; pictures.length < 10 && !match.outcome;) {
        pictures.push(pictureOf(board));
        for (const snake of match.snakes.filter(willMove))
          match = queueTurn(match, snake.seat, { direction: hungryTurn(match, snake, random) });
        board.make(
          board.runners.map(({ view, head }) => {
            const snake = match.snakes[Number(view.id) - 1];
            return willMove(snake)
              ? head + board.steps[DIRECTIONS.indexOf(facing(snake, match.tick))]
              : NOWHERE;
          }),
        );
        const tick = step(match);
        match = tick.match;
        for (const event of tick.events) seen.add(event.type === "crash" ? event.cause : event.type);
        const actual = pictureOf(board);
        const expected = pictureOf(new Board(viewOf(match, 0)));
        // A view does not include a hunter's home cell, so the board cannot know where a hunter returns to.
        const stayed = expected.hunters.map((cell, index) =>
          actual.hunters[index] === NOWHERE ? NOWHERE : cell,
        );
        assert.deepEqual(actual, { ...expected, hunters: stayed });
        if (!actual.hunters.includes(NOWHERE)) continue;
        assert.ok(tick.events.some(({ type }) => type === "crash"));
        break;
      }
      for (const picture of pictures.reverse()) {
        board.unmake();
        assert.deepEqual(pictureOf(board), picture);
      }
    };
    const side = fc.integer({ min: 10, max: 14 });
    fc.assert(
      fc.property(anySettings, side, side, fc.nat(3), fc.nat(), (settings, width, height, hunters, seed) => {
        for (const { match } of randomPlay({ ...settings, width, height, hunters, headStart: 1 }, seed))
          if (match.tick % 5 === 0)
            playOn(
              { ...match, snakes: match.snakes.map((snake) => ({ ...snake, turns: [] })) },
              seed + match.tick,
            );
      }),
      { seed: 2567, numRuns: 40 },
    );
    assert.deepEqual([...seen].sort(), ["apple", "body", "head-on", "hunter", "self", "wall"]);
  });
});
