import { type Direction, type Memory, snakeId, type View, viewOf } from "@zmeika/brains";
import {
  analyse,
  APPLE_DISCOUNT,
  APPLES,
  CRASH,
  CRASH_DISCOUNT,
  emptyForecast,
  Evaluator,
  EVENTS,
  FEATURE_COUNT,
  Features,
  type Forecast,
  FORECAST_SIZE,
  HEAD_ON,
  type Model,
  type Situation,
  situationIn,
} from "@zmeika/brains/fitting";
import {
  ahead,
  DIRECTIONS,
  freeCells,
  type Match,
  type MatchEvent,
  movesBetween,
  queueTurn,
  type Random,
  sameCell,
  step,
  willMove,
} from "@zmeika/rules";

/** An example holds the number of features used, the features, and the forecast that the network should give. */
export const EXAMPLE_SIZE = 1 + FEATURE_COUNT + FORECAST_SIZE;

/**
 * This is the λ of temporal-difference learning. It says how far a target follows what really happened, instead of
 * what the search expected.
 */
const LAMBDA = { apples: 0.5, crashes: 0.85 };
/** The search also evaluates positions that good play never reaches. One such position is added in this many ticks. */
const DETOURS = { nearRival: 3, elsewhere: 12 };
const NEAR = 5;
/** A new apple's cell is compared with this many other random cells. */
const OTHER_APPLES = 16;

interface Position {
  readonly features: Features;
  /** This forecast is ordered by seat. */
  readonly searched: Forecast;
  /** The keys are snake ids. */
  readonly stakes: ReadonlyMap<string, Situation["stakes"][number] | undefined>;
}

/** Plays one seat of one match as the champion, and turns the match into training examples for the network. */
export class Lesson {
  readonly #seat: number;
  readonly #model: Model;
  readonly #budget: number;
  readonly #random: Random;
  readonly #examples: number[] = [];
  /**
   * These four arrays are indexed by tick. `beforePlacing` is the board as a search sees it, before apples and
   * snakes reappear.
   */
  readonly #positions: (Position | undefined)[] = [];
  readonly #beforePlacing: (Features | undefined)[] = [];
  readonly #luck: (Forecast | undefined)[] = [];
  readonly #events: (readonly MatchEvent[] | undefined)[] = [];

  constructor(seat: number, model: Model, budget: number, random: Random) {
    this.#seat = seat;
    this.#model = model;
    this.#budget = budget;
    this.#random = random;
  }

  move(match: Match, events: readonly MatchEvent[], view: View, memory: Memory): Direction | null {
    this.#events[match.tick] = events;
    const found = this.#search(view, memory);
    if (!found) return null;
    this.#positions[match.tick] = found;
    const before = this.#positions[match.tick - 1];
    if (events.length > 0 && before) {
      const situation = situationIn(unplaced(view, events), memory.opponents, this.#model.win);
      // A search keeps the stakes that it began with.
      const stakes = situation.board.runners.flatMap(
        ({ index, view: { id } }) => before.stakes.get(id) ?? situation.stakes[index] ?? [],
      );
      this.#beforePlacing[match.tick] = featuresOf({ ...situation, stakes });
    }
    if (view.apple && events.some(({ type }) => type === "apple"))
      this.#luck[match.tick] = this.#luckOfApple(match, view, memory);
    this.#addDetour(match, memory);
    return found.direction;
  }

  /** `events` are the events of the last tick. Returns all the examples in one flat array. */
  finish(lastTick: number, events: readonly MatchEvent[]): number[] {
    this.#events[lastTick] = events;
    let later = emptyForecast();
    for (let tick = lastTick - 1; tick >= 0; tick--) {
      const position = this.#positions[tick];
      const happened = stepBack(later, this.#events[tick + 1] ?? [], this.#seat);
      later = happened.map((amount, at) => {
        const lambda = at % EVENTS === APPLES ? LAMBDA.apples : LAMBDA.crashes;
        return lambda * amount + (1 - lambda) * (position?.searched[at] ?? amount);
      });
      if (position) this.#add(position.features, later);
      later = later.map((amount, at) => amount - (this.#luck[tick]?.[at] ?? 0));
      const beforePlacing = this.#beforePlacing[tick];
      if (beforePlacing) this.#add(beforePlacing, later);
    }
    return this.#examples;
  }

  #search(view: View, memory: Memory): (Position & { readonly direction: Direction }) | null {
    const analysis = analyse(view, { memory, budget: this.#budget }, this.#model);
    if (!analysis) return null;
    const { situation, search, direction } = analysis;
    const searched = bySeat(search.forecast(), situation);
    const stakes = new Map(
      situation.board.runners.map((runner) => [runner.view.id, situation.stakes[runner.index]]),
    );
    return { features: featuresOf(situation), searched, stakes, direction };
  }

  /**
   * Estimates the apples that each seat gains from where the new apple appeared. The average gain is 0, so it only
   * adds noise to a target.
   */
  #luckOfApple(match: Match, view: View, { opponents }: Memory): Forecast {
    const expectedWith = (apple: View["apple"]): Forecast => {
      const situation = situationIn({ ...view, apple }, opponents, this.#model.win);
      return bySeat(new Evaluator(situation, this.#model.network).evaluate().forecast, situation);
    };
    const isFree = freeCells(match);
    const others: Forecast[] = [];
    while (others.length < OTHER_APPLES) {
      const cell = { x: this.#random.below(view.width), y: this.#random.below(view.height) };
      // The apple's own cell may be the only free one.
      if (isFree(cell) || sameCell(cell, view.apple)) others.push(expectedWith(cell));
    }
    return expectedWith(view.apple).map((amount, at) =>
      at % EVENTS === APPLES
        ? amount - others.reduce((sum, other) => sum + (other[at] ?? 0), 0) / OTHER_APPLES
        : 0,
    );
  }

  #addDetour(match: Match, memory: Memory): void {
    const own = match.snakes[this.#seat]?.body[0];
    const isNear = match.snakes.some(
      ({ seat, body: [head] }) => seat !== this.#seat && head && own && movesBetween(head, own) <= NEAR,
    );
    if (this.#random.below(isNear ? DETOURS.nearRival : DETOURS.elsewhere) > 0) return;
    let detour = match;
    for (let ticks = 1 + this.#random.below(2); ticks > 0; ticks--) {
      const tick = step(steerAtRandom(detour, this.#random));
      if (tick.events.length > 0 || tick.match.outcome) return;
      detour = tick.match;
    }
    // The copy has the detour's tick, so the opponent model does not record the random moves.
    const opponents = { ...memory.opponents, tick: detour.tick };
    const found = this.#search(viewOf(detour, this.#seat), {
      ...memory,
      opponents,
      race: { ...memory.race },
    });
    if (found) this.#add(found.features, found.searched);
  }

  #add({ used, values, order }: Features, target: Forecast): void {
    this.#examples.push(used, ...values);
    for (let at = 0; at < FORECAST_SIZE; at++) {
      const snake = order[Math.floor(at / EVENTS)]?.view;
      // The network's outputs for a rival that is not there are never read.
      this.#examples.push(snake ? (target[seatOf(snake.id) * EVENTS + (at % EVENTS)] ?? 0) : NaN);
    }
  }
}

function seatOf(id: string): number {
  return Number(id) - 1;
}

function bySeat(byIndex: Forecast, { board }: Situation): Forecast {
  const forecast = emptyForecast();
  for (const { index, view } of board.runners)
    forecast.splice(seatOf(view.id) * EVENTS, EVENTS, ...byIndex.slice(index * EVENTS, (index + 1) * EVENTS));
  return forecast;
}

function featuresOf(situation: Situation): Features {
  const features = new Features(situation);
  features.read();
  return features;
}

function unplaced(view: View, events: readonly MatchEvent[]): View {
  const hasCrashed = (id: string): boolean =>
    events.some(({ type, seat }) => type === "crash" && snakeId(seat) === id);
  return {
    ...view,
    apple: events.some(({ type }) => type === "apple") ? null : view.apple,
    snakes: view.snakes.map((snake) =>
      hasCrashed(snake.id) && snake.id !== view.you ? { ...snake, body: [] } : snake,
    ),
  };
}

/** Computes the forecast before a tick from the tick's events and the forecast after it. */
function stepBack(later: Forecast, events: readonly MatchEvent[], ownSeat: number): Forecast {
  const crashed = events.filter(({ type }) => type === "crash").map(({ seat }) => seat);
  const forecast = later.map((amount, at) =>
    crashed.includes(ownSeat) || crashed.includes(Math.floor(at / EVENTS))
      ? 0
      : amount * (at % EVENTS === APPLES ? APPLE_DISCOUNT : CRASH_DISCOUNT),
  );
  const partner = crashed.includes(ownSeat) ? crashed.find((seat) => seat !== ownSeat) : undefined;
  for (const { type, seat } of events) {
    const at = seat * EVENTS;
    if (type === "apple") forecast[at + APPLES] = (forecast[at + APPLES] ?? 0) + 1;
    else if (seat === partner) forecast[at + HEAD_ON] = 1;
    else if (seat !== ownSeat || partner === undefined) forecast[at + CRASH] = 1;
  }
  return forecast;
}

function steerAtRandom(match: Match, random: Random): Match {
  const isFree = freeCells(match);
  return match.snakes.filter(willMove).reduce((steered, { seat, body: [head] }) => {
    const open = DIRECTIONS.filter((direction) => head && isFree(ahead(head, direction)));
    return open.length > 0 ? queueTurn(steered, seat, { direction: random.pick(open) }) : steered;
  }, match);
}
