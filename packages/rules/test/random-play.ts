import {
  ahead,
  createMatch,
  DIRECTIONS,
  isSolid,
  type Match,
  movesBetween,
  queueTurn,
  type Random,
  sameCell,
  seededPlacer,
  seededRandom,
  type Settings,
  type Snake,
  step,
} from "@zmeika/rules";
import fc from "fast-check";

export const anySettings: fc.Arbitrary<Settings> = fc.record({
  width: fc.oneof(fc.integer({ min: 10, max: 13 }), fc.integer({ min: 10, max: 100 })),
  height: fc.oneof(fc.integer({ min: 10, max: 13 }), fc.integer({ min: 10, max: 100 })),
  players: fc.integer({ min: 1, max: 4 }),
  duration: fc.constant(30),
  speed: fc.constant(10),
  hunters: fc.constant(0),
  headStart: fc.constant(0),
  stallLimit: fc.constant(0),
  respawnPause: fc.constantFrom(0, 0.3, 1),
});

/** Usually turns towards the apple, so that snakes grow and meet. Otherwise it turns at random. */
export function hungryTurn(match: Match, { body: [head] }: Snake, random: Random) {
  const { apple, snakes } = match;
  if (!head || !apple || random.below(12) === 0) return random.pick(DIRECTIONS);
  const cost = (direction: (typeof DIRECTIONS)[number]) => {
    const cell = ahead(head, direction);
    const blocked =
      isSolid(match, cell) || snakes.some(({ body }) => body.some((part) => sameCell(part, cell)));
    return movesBetween(cell, apple) + (blocked ? 1000 : 0);
  };
  return DIRECTIONS.toSorted((a, b) => cost(a) - cost(b))[0];
}

export function* randomPlay(settings: Settings, seed: number) {
  const placer = seededPlacer(seed);
  const random = seededRandom(seed + 1);
  for (let match = createMatch(settings); !match.outcome;) {
    const before = match.snakes.reduce(
      (queued, snake) => queueTurn(queued, snake.seat, { direction: hungryTurn(match, snake, random) }),
      match,
    );
    const tick = step(before, placer);
    yield { before, ...tick };
    match = tick.match;
  }
}
