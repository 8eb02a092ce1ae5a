import { FEATURE_COUNT } from "./features.ts";
import { FORECAST_SIZE } from "./forecast.ts";
import LEARNED from "./learned.json" with { type: "json" };
import { Network, type LayerSizes } from "./network.ts";
import type { WinModel } from "./win-chance.ts";

/** Holds everything that the trainer learns. */
export interface Model {
  readonly win: WinModel;
  /** The network turns `Features` into a `Forecast`, with the snakes in the order of the features. */
  readonly network: Network;
}

export const NETWORK_SHAPE: LayerSizes = [FEATURE_COUNT, 72, 32, FORECAST_SIZE];

let shipped: Model | undefined;

export function shippedModel(): Model {
  return (shipped ??= { win: LEARNED.win, network: new Network(NETWORK_SHAPE, LEARNED.weights) });
}
