import { Features } from "./features.ts";
import {
  APPLE_DISCOUNT,
  APPLES,
  CRASH,
  CRASH_DISCOUNT,
  emptyForecast,
  EVENTS,
  type Forecast,
  fromOutput,
  HEAD_ON,
} from "./forecast.ts";
import type { Network } from "./network.ts";
import type { Situation } from "./situation.ts";
import { TUNING } from "./tuning.ts";

/** Running the network takes as long as flooding this many cells. */
const WORK_A_RUN = 300;

/** The value of a position, measured in our own apples. */
export interface Evaluation {
  /** The forecast is ordered by the snakes' indexes and is discounted to the start of the search. */
  readonly forecast: Forecast;
  readonly value: number;
  /** Estimates how much a deeper search may change the value. It is 0 once we have crashed or the match is over. */
  readonly doubt: number;
}

/** Adds the network's forecast to the events that have happened in the search, and weights each by its stake. */
export class Evaluator {
  readonly #situation: Situation;
  readonly #network: Network;
  readonly #features: Features;
  /** There is one price for each number of a forecast. */
  readonly #prices: readonly number[];

  constructor(situation: Situation, network: Network) {
    this.#situation = situation;
    this.#network = network;
    this.#features = new Features(situation);
    this.#prices = situation.stakes.flatMap(({ apple, crash, headOn }) => [apple, crash, headOn]);
  }

  evaluate(): Evaluation {
    const { board, me } = this.#situation;
    const forecast = this.#pastEvents();
    const isOver = me.crashedOn > 0 || board.move >= board.view.ticksLeft;
    const doubt = isOver ? 0 : this.#addExpected(forecast);
    let value = isOver ? 0 : this.#valueOfHeadStarts();
    for (let at = 0; at < this.#prices.length; at++) value += (this.#prices[at] ?? 0) * (forecast[at] ?? 0);
    // A crash also takes away an apple eaten during the search, and the stakes do not include that loss.
    for (const { index, crashedOn } of board.runners) {
      const at = index * EVENTS + APPLES;
      if (crashedOn > 0) value -= (this.#prices[at] ?? 0) * (forecast[at] ?? 0);
    }
    return { forecast, value, doubt };
  }

  #valueOfHeadStarts(): number {
    const { board, stakes } = this.#situation;
    const { order, headStarts } = this.#features;
    const { ticksLeft, width, height } = board.view;
    // Near the end there may be no time to reach another apple.
    const weight = TUNING.nextApple * Math.min(1, (ticksLeft - board.move) / (width + height));
    return order.reduce(
      (sum, { index }, slot) => sum + weight * (headStarts[slot] ?? 0) * (stakes[index]?.apple ?? 0),
      0,
    );
  }

  #pastEvents(): Forecast {
    const { board, me } = this.#situation;
    const forecast = emptyForecast();
    let isSoleCrash = true;
    for (const runner of board.runners) {
      const { index, ateOn, crashedOn } = runner;
      if (ateOn > 0) forecast[index * EVENTS + APPLES] = APPLE_DISCOUNT ** (ateOn - 1);
      if (crashedOn === 0 || runner === me) continue;
      const isHeadOn: boolean = isSoleCrash && crashedOn === me.crashedOn;
      forecast[index * EVENTS + (isHeadOn ? HEAD_ON : CRASH)] = CRASH_DISCOUNT ** (crashedOn - 1);
      isSoleCrash &&= !isHeadOn;
    }
    if (me.crashedOn > 0 && isSoleCrash)
      forecast[me.index * EVENTS + CRASH] = CRASH_DISCOUNT ** (me.crashedOn - 1);
    return forecast;
  }

  /** Adds the network's forecast to `forecast`, and returns the doubt. */
  #addExpected(forecast: Forecast): number {
    const { board } = this.#situation;
    const features = this.#features;
    features.read();
    const outputs = this.#network.run(features.values, features.used);
    board.work += WORK_A_RUN;
    // The search places no new apple, so the moves after an apple is eaten do not discount the next one.
    let movesWithApple = board.move;
    for (const { ateOn } of board.runners) if (ateOn > 0) movesWithApple = ateOn;
    const appleWeight = APPLE_DISCOUNT ** movesWithApple;
    const crashWeight = CRASH_DISCOUNT ** board.move;
    let doubt = TUNING.leastDoubt;
    for (let slot = 0; slot < features.order.length; slot++) {
      const first = (features.order[slot]?.index ?? 0) * EVENTS;
      for (let event = 0; event < (slot === 0 ? HEAD_ON : EVENTS); event++) {
        const expected = fromOutput(outputs[slot * EVENTS + event] ?? 0, event);
        const at = first + event;
        forecast[at] = (forecast[at] ?? 0) + expected * (event === APPLES ? appleWeight : crashWeight);
        if (event !== APPLES) doubt += Math.abs(this.#prices[at] ?? 0) * expected * (1 - expected);
      }
    }
    return doubt;
  }
}
