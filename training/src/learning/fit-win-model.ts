import { winChance, type WinCurve, type WinModel } from "@zmeika/brains/fitting";

/** The scores at one moment of a game, with the learner's first, and the points that it took in the end. */
export interface Standing {
  readonly curve: keyof WinModel;
  readonly scores: readonly number[];
  readonly toCome: number;
  readonly points: number;
}

/** Fewer would fit a curve to luck, and older ones are of a weaker player. */
const STANDINGS = { least: 2000, most: 24_000 };

export function fitWinModel(start: WinModel, standings: readonly Standing[]): WinModel {
  const fit = (name: keyof WinModel): WinCurve => {
    const own = standings.filter(({ curve }) => curve === name).slice(-STANDINGS.most);
    return own.length < STANDINGS.least ? start[name] : fitCurve(start[name], own);
  };
  return { evenDuel: fit("evenDuel"), oddDuel: fit("oddDuel"), crowd: fit("crowd") };
}

/** Maximum likelihood, by scaling one number at a time in ever smaller steps. */
function fitCurve(start: WinCurve, standings: readonly Standing[]): WinCurve {
  const lossOf = (model: WinCurve): number =>
    standings.reduce((sum, { scores, toCome, points }) => {
      const chance = Math.min(1 - 1e-4, Math.max(1e-4, winChance(model, 0, scores, toCome)));
      return sum - points * Math.log(chance) - (1 - points) * Math.log(1 - chance);
    }, 0);
  let best = { model: start, loss: lossOf(start) };
  for (let step = 1.5; step > 1.01; step **= 0.8) {
    for (const name of Object.keys(start) as (keyof WinCurve)[]) {
      for (const factor of [step, 1 / step]) {
        const model = { ...best.model, [name]: Number((best.model[name] * factor).toPrecision(3)) };
        const loss = lossOf(model);
        if (loss < best.loss) best = { model, loss };
      }
    }
  }
  return best.model;
}
