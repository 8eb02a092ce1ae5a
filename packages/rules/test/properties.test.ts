import assert from "node:assert/strict";
import {
  ahead,
  centreOf,
  createMatch,
  indexOf,
  isInside,
  line,
  movesBetween,
  OPPOSITE,
  sameCell,
  seededPlacer,
  type Settings,
  STANDARD_OFFER,
  step,
} from "@zmeika/rules";
import fc from "fast-check";
import { drawn } from "./drawn.ts";
import { anySettings, randomPlay } from "./random-play.ts";

function forAnyMatch(check: (settings: Settings, seed: number) => void) {
  fc.assert(fc.property(anySettings, fc.nat(), check), { seed: 2567, numRuns: 60 });
}

describe("random play", () => {
  it("never overlaps snakes, hides the apple, or lets a length differ from 3 + score", () => {
    const seen = new Set();
    forAnyMatch((settings, seed) => {
      for (const { match, events } of randomPlay(settings, seed)) {
        const cells = [...match.snakes.flatMap(({ body }) => body), match.apple];
        assert.ok(cells.every((cell) => cell && isInside(settings, cell)));
        assert.equal(new Set(cells.map((cell) => indexOf(settings, cell))).size, cells.length);
        for (const { body, score } of match.snakes) {
          assert.equal(body.length, 3 + score);
          assert.ok(body.slice(1).every((cell, i) => movesBetween(cell, body[i]) === 1));
        }
        for (const event of events) seen.add(event.type === "crash" ? event.cause : event.type);
      }
    });
    assert.deepEqual([...seen].sort(), ["apple", "body", "head-on", "self", "wall"]);
  });

  it("gives the same match for the same seed, and another for another", () => {
    forAnyMatch((settings, seed) =>
      assert.deepEqual([...randomPlay(settings, seed)].at(-1), [...randomPlay(settings, seed)].at(-1)),
    );
    const apples = (seed: number) =>
      [...randomPlay(STANDARD_OFFER.defaults, seed)].map(({ match }) => match.apple);
    assert.notDeepEqual(apples(1), apples(2));
  });

  it("crashes and scores the same snakes whatever the order of seats", () => {
    const fates = ({ events }: ReturnType<typeof step>) =>
      events.map((event) => `${event.seat} ${event.type === "crash" ? event.cause : event.type}`).sort();
    forAnyMatch((settings, seed) => {
      for (const tick of randomPlay(settings, seed)) {
        const [first, ...rest] = tick.before.snakes;
        for (const snakes of [[...rest, first], tick.before.snakes.toReversed()]) {
          assert.deepEqual(fates(step({ ...tick.before, snakes })), fates(tick));
        }
      }
    });
  });

  it("respawns straight, with room ahead, away from every other head and its line of sight", () => {
    let respawns = 0;
    forAnyMatch((small, seed) => {
      const settings = { ...small, width: small.width + 6 };
      for (const { match, events } of randomPlay(settings, seed)) {
        for (const { seat } of events.filter(({ type }) => type === "crash")) {
          const { body, heading } = match.snakes[seat];
          const others = match.snakes.filter((snake) => snake.seat !== seat);
          assert.deepEqual(body, line(body[0], OPPOSITE[heading], 3));
          for (const cell of line(ahead(body[0], heading), heading, 3)) {
            assert.ok(
              isInside(settings, cell) &&
                !others.some((other) => other.body.some((part) => sameCell(part, cell))),
            );
          }
          for (const other of others) {
            const sight = line(other.body[0], other.heading, 9);
            assert.ok(
              body.every(
                (cell) =>
                  movesBetween(cell, other.body[0]) > 2 && !sight.some((seen) => sameCell(seen, cell)),
              ),
            );
          }
          respawns++;
        }
      }
    });
    assert.ok(respawns > 100);
  });
});

describe("the start", () => {
  it("is fair on every field", () => {
    for (let width = 10; width <= 100; width++) {
      for (let height = 10; height <= 100; height++) {
        const { snakes, apple, settings } = createMatch({
          ...STANDARD_OFFER.defaults,
          width,
          height,
          players: 4,
        });
        assert.deepEqual(apple, centreOf(settings));
        assert.equal(new Set(snakes.map(({ body }) => movesBetween(body[0], centreOf(settings)))).size, 1);
        assert.ok(snakes.every(({ body }) => body.every((cell) => isInside(settings, cell))));
      }
    }
  });

  it("seats the snakes in their corners", () => {
    const { snakes } = createMatch({ ...STANDARD_OFFER.defaults, width: 21, height: 10, players: 4 });
    assert.deepEqual(
      snakes.map(({ body: [{ x, y }], heading }) => `${x},${y} ${heading}`),
      ["2,3 right", "18,7 left", "18,3 down", "2,7 up"],
    );
  });
});

describe("a new apple", () => {
  const snake = `${">".repeat(11)}A`;
  /** The snake fills these rows, and each row leads into the next. */
  const coil = `${">".repeat(11)}v v${"<".repeat(11)} `;
  // On a crowded field random guesses often miss, and the placer then lists the free cells.
  for (const [field, match] of Object.entries({
    "an open": drawn(`${snake} ${`${".".repeat(12)} `.repeat(9)}`),
    "a crowded": drawn(`${coil.repeat(20)} ${snake} ${".".repeat(12)}`),
  })) {
    it(`is as likely on one free cell of ${field} field as on another`, () => {
      const { settings, snakes } = match;
      const taken = snakes[0].body.map((cell) => indexOf(settings, cell));
      const counts = Array<number>(settings.width * settings.height).fill(0);
      const free = [...counts.keys()].filter((index) => !taken.includes(index));
      const placer = seededPlacer(5);
      const expected = 100;
      for (let draw = 0; draw < expected * free.length; draw++)
        counts[indexOf(settings, placer.apple(match))]++;

      assert.deepEqual(
        [...counts.keys()].filter((index) => counts[index] > 0),
        free,
      );
      // Pearson's chi-squared statistic, which a fair placer keeps within four standard deviations of its mean.
      const statistic = free.reduce((sum, index) => sum + (counts[index] - expected) ** 2 / expected, 0);
      const mean = free.length - 1;
      assert.ok(statistic < mean + 4 * Math.sqrt(2 * mean), `${statistic} over ${free.length} cells`);
    });
  }
});
