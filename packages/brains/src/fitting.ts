// This entry point exports the parts of the champion and of the review that the trainer needs.
export { type Analysis, analyse } from "./champion/champion.ts";
export { Evaluator } from "./champion/evaluator.ts";
export { FEATURE_COUNT, Features } from "./champion/features.ts";
export * from "./champion/forecast.ts";
export { type Model, NETWORK_SHAPE, shippedModel } from "./champion/model.ts";
export { Network } from "./champion/network.ts";
export { type Situation, situationIn } from "./champion/situation.ts";
export { applesToCome, curveFor, winChance, type WinCurve, type WinModel } from "./champion/win-chance.ts";
export { CHANCE_MODEL, type ChanceModel, chancesIn } from "./review/chances.ts";
export { positionsOf, type Standing } from "./review/standing.ts";
