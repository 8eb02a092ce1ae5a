import { writeFile } from "node:fs/promises";
import { winChance, type WinModel } from "@zmeika/brains/fitting";
import { seededRandom } from "@zmeika/rules";
import { type Example, fitNetwork } from "./fit-network.ts";
import type { Game, Played, Sample } from "./game.ts";
import { gamesAt, playAll, TUNING } from "./league.ts";
import { pointsOf } from "./tables.ts";

const FITTED = new URL("../../../packages/brains/src/champion/fitted.json", import.meta.url);
/** Many quick games teach more than a few careful ones. */
const QUICK = "champion:150";
/** A crash counts fully for the first so many ticks before it, and not at all before the second. */
const [IMMINENT, FORESEEN] = [7, 17];
/** Neighbouring ticks say much the same, so one in so many is kept of those before no crash, and for the win. */
const THINNING = 8;
const START: WinModel = { sharpness: 1.5, settling: 1, fading: 0.5, ground: 1, upset: 0.005 };

interface Standing extends Sample {
  readonly points: number;
}

/** Fits the chance of winning to the champion's games against itself, and danger to those and the tuning tables. */
export async function fit(count: number, seed: number): Promise<void> {
  const selfPlay = [{ rivals: [QUICK] }, { rivals: [QUICK, QUICK, QUICK] }];
  const games = [...selfPlay, ...TUNING].flatMap((table, index) =>
    gamesAt(table, QUICK, count, seed + index),
  );
  const random = seededRandom(seed);
  const isKept = (): boolean => random.below(THINNING) === 0;
  const examples: Example[] = [];
  const standings: Standing[] = [];
  let finished = 0;
  for await (const played of playAll(games.map((game): Game => ({ ...game, isSampled: true })))) {
    examples.push(...examplesIn(played).filter(({ outcome }) => outcome > 0 || isKept()));
    if (finished++ < selfPlay.length * count)
      standings.push(
        ...played.samples.filter(isKept).map((sample) => ({ ...sample, points: pointsOf(played) })),
      );
  }
  const win = fitWinModel(standings);
  await writeFile(FITTED, JSON.stringify({ win, danger: fitNetwork(examples) }));
  console.log(`Fitted to ${games.length} games. Run npm run format, and then try the change.`, win);
}

function examplesIn({ samples, crashTicks, lastTick }: Played): Example[] {
  return samples
    .filter(({ tick }) => tick < lastTick - FORESEEN)
    .map(({ tick, signs }) => {
      const toCrash = (crashTicks.find((crashTick) => crashTick > tick) ?? Infinity) - tick;
      const outcome = Math.max(0, Math.min(1, (FORESEEN - toCrash) / (FORESEEN - IMMINENT)));
      return { inputs: signs, outcome, weight: outcome > 0 ? 1 : THINNING };
    });
}

/** Maximum likelihood, by scaling one number at a time in ever smaller steps. */
function fitWinModel(standings: readonly Standing[]): WinModel {
  const lossOf = (model: WinModel): number =>
    standings.reduce((sum, { index, scores, grounds, toCome, points }) => {
      const chance = Math.min(1 - 1e-4, Math.max(1e-4, winChance(index, scores, grounds, toCome, model)));
      return sum - points * Math.log(chance) - (1 - points) * Math.log(1 - chance);
    }, 0);
  let best = { model: START, loss: lossOf(START) };
  for (let step = 1.5; step > 1.01; step **= 0.8) {
    for (const name of Object.keys(START) as (keyof WinModel)[]) {
      for (const factor of [step, 1 / step]) {
        const model = { ...best.model, [name]: Number((best.model[name] * factor).toPrecision(3)) };
        const loss = lossOf(model);
        if (loss < best.loss) best = { model, loss };
      }
    }
  }
  return best.model;
}
