import { winChance, type WinCurve, type WinModel } from "@zmeika/brains/fitting";
import { minimise } from "./minimise.ts";

/** Holds the scores at one moment of a match, with the learner's score first, and the learner's points at the end. */
export interface ScoreSample {
  readonly curve: keyof WinModel;
  readonly scores: readonly number[];
  readonly toCome: number;
  readonly points: number;
}

/** With fewer samples, a curve would fit noise. Older samples come from a weaker player, so they are dropped. */
const SAMPLES = { least: 2000, most: 24_000 };

export function fitWinModel(start: WinModel, samples: readonly ScoreSample[]): WinModel {
  const fit = (name: keyof WinModel): WinCurve => {
    const own = samples.filter(({ curve }) => curve === name).slice(-SAMPLES.most);
    return own.length < SAMPLES.least ? start[name] : fitCurve(start[name], own);
  };
  return { evenDuel: fit("evenDuel"), oddDuel: fit("oddDuel"), crowd: fit("crowd") };
}

function fitCurve(start: WinCurve, samples: readonly ScoreSample[]): WinCurve {
  return minimise(start, (model) =>
    samples.reduce((sum, { scores, toCome, points }) => {
      const chance = Math.min(1 - 1e-4, Math.max(1e-4, winChance(model, 0, scores, toCome)));
      return sum - points * Math.log(chance) - (1 - points) * Math.log(1 - chance);
    }, 0),
  );
}
