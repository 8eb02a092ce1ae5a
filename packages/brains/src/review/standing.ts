import {
  centreOf,
  distanceField,
  indexOf,
  lastTick,
  type Match,
  movesBetween,
  NEVER,
  type ReplayIndex,
  sameCell,
  type Snake,
  UNREACHABLE,
  willMove,
} from "@zmeika/rules";

/** Holds where one player stands, and how well they have played so far. */
export interface Form {
  readonly seat: number;
  readonly score: number;
  readonly pausedFor: number;
  /** The ticks that the snake needs to reach the apple, counting walls but not bodies. */
  readonly toApple: number;
  readonly apples: number;
  readonly crashes: number;
  readonly headOns: number;
  /** These count the moves made while nobody was nearer to the apple, and those of them that led away from it. */
  readonly chases: number;
  readonly detours: number;
  /** The head's distance from the centre, summed over the ticks. Good players wait for the next apple near the centre. */
  readonly offCentre: number;
  /** The score, summed over the ticks. */
  readonly scoreTicks: number;
}

/** Holds all that the chances depend on. Nothing in it comes from a later tick. */
export interface Standing {
  readonly tick: number;
  readonly ticksLeft: number;
  /** The mean number of moves between two cells of the field. */
  readonly trip: number;
  readonly hasHunters: boolean;
  /** Players who have left have no form. */
  readonly forms: readonly Form[];
}

export interface Position {
  readonly match: Match;
  readonly standing: Standing;
}

/** Yields the position after each tick, from tick 0 to the end. */
export function* positionsOf(index: ReplayIndex): Generator<Position> {
  let match = index.at(0);
  const centre = centreOf(match.settings);
  let toApple = appleMeter(match);
  let standing = standingOf(
    match,
    match.snakes.map((snake) => formOf(snake, toApple(snake))),
  );
  yield { match, standing };
  while (!match.outcome) {
    const before = match;
    const { forms } = standing;
    const toOldApple = toApple;
    const nearest = Math.min(NEVER - 1, ...forms.map((form) => form.toApple));
    match = index.after(before);
    if (!sameCell(match.apple, before.apple)) toApple = appleMeter(match);
    standing = standingOf(
      match,
      forms.flatMap((form) => {
        const [was, snake] = [before.snakes[form.seat], match.snakes[form.seat]];
        if (!was || !snake) return [];
        const hasCrashed = snake.crashes > was.crashes;
        const isChase = willMove(was) && !hasCrashed && form.toApple <= nearest;
        return formOf(snake, toApple(snake), {
          headOns: form.headOns + Number(hasCrashed && snake.lastCrash?.cause === "head-on"),
          chases: form.chases + Number(isChase),
          detours: form.detours + Number(isChase && toOldApple(snake) > form.toApple),
          offCentre: form.offCentre + movesBetween(snake.body[0] ?? centre, centre),
          scoreTicks: form.scoreTicks + snake.score,
        });
      }),
    );
    yield { match, standing };
  }
}

function formOf(
  { seat, score, pausedFor, apples, crashes }: Snake,
  toApple: number,
  { headOns, chases, detours, offCentre, scoreTicks } = {
    headOns: 0,
    chases: 0,
    detours: 0,
    offCentre: 0,
    scoreTicks: 0,
  },
): Form {
  return {
    seat,
    score,
    pausedFor,
    toApple,
    apples,
    crashes,
    headOns,
    chases,
    detours,
    offCentre,
    scoreTicks,
  };
}

function standingOf({ settings, tick, snakes, hunters }: Match, forms: readonly Form[]): Standing {
  return {
    tick,
    ticksLeft: lastTick(settings) - tick,
    trip: (settings.width + settings.height) / 3,
    hasHunters: hunters.length > 0,
    forms: forms.filter(({ seat }) => !snakes[seat]?.left),
  };
}

function appleMeter({ settings, map, apple }: Match): (snake: Snake) => number {
  const moves = map && apple && distanceField(settings, map.opensOn, [apple]).moves;
  return ({ body: [head], pausedFor, away }) => {
    if (!head || !apple || away) return NEVER;
    const distance = moves ? (moves[indexOf(settings, head)] ?? UNREACHABLE) : movesBetween(head, apple);
    return distance === UNREACHABLE ? NEVER : distance + pausedFor;
  };
}
