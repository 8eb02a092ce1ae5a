import LEARNED from "./learned.json" with { type: "json" };
import type { Form, Standing } from "./standing.ts";

/** Every number is above 0. Time is counted in trips, so that one model serves every field and speed. */
export type ChanceModel = Readonly<typeof LEARNED>;

export const CHANCE_MODEL: ChanceModel = LEARNED;

/** If a snake crashes again, its last crash is taken to come at one of these quantiles. */
const LAST_CRASH = [1 / 6, 1 / 2, 5 / 6];
/** A weight is kept above 0, so that it can be divided by. */
const LEAST_EXPONENT = -600;

/** One way in which the match can end for one snake. */
interface Ending {
  readonly chance: number;
  readonly score: number;
  /** The trips in which the score can still grow. */
  readonly trips: number;
}

/** Returns each player's chance of winning, in the order of the forms. */
export function chancesIn(standing: Standing, model = CHANCE_MODEL): number[] {
  const { forms, tick, ticksLeft, trip } = standing;
  if (forms.length < 2) return forms.map(() => 1);
  const chances = raceToTheEnd(standing, model);
  if (forms.length > 2) return sharesOf(chances.map((chance) => chance ** model.crowdSharpness));

  // In a duel, a head-on crash starts the match again for both snakes at once.
  const exposure = ticksLeft / (model.headOnTrips * trip + tick);
  const noHeadOn = (1 + exposure) ** -(model.headOnPrior + (forms[0]?.headOns ?? 0));
  return sharesOf(chances.map((chance) => (noHeadOn * chance + (1 - noHeadOn) / 2) ** model.duelSharpness));
}

/** Returns how many apples all the players together are expected to eat in a trip. */
export function paceIn({ forms, tick, trip }: Standing, model = CHANCE_MODEL): number {
  return (
    (applesOf(forms) + model.paceTrips * model.pace * forms.length ** 0.3) / (model.paceTrips + tick / trip)
  );
}

/** Returns the share of the coming apples that each player is expected to eat. */
function skillsIn({ forms, tick, trip }: Standing, model: ChanceModel): number[] {
  return sharesOf(
    forms.map((form) => {
      const offCentre = form.offCentre / trip / (tick + model.centreTrips * trip);
      const drag = model.detourDrag * detourShareOf(form, model) + model.centreDrag * offCentre;
      return (form.apples + model.applesPrior) ** model.applesPower * Math.exp(-drag);
    }),
  );
}

function raceToTheEnd(standing: Standing, model: ChanceModel): number[] {
  const { forms, ticksLeft, trip } = standing;
  const pace = paceIn(standing, model);
  const shares = skillsIn(standing, model);
  const nearest = Math.min(...forms.map(({ toApple }) => toApple));
  const claims = sharesOf(
    forms.map(({ toApple }, at) => (shares[at] ?? 0) * Math.exp(model.raceSharpness * (nearest - toApple))),
  );
  // An apple that is far away or walled in says nothing about the rest of the match.
  const ticksAfter = Math.max(0, ticksLeft - Math.min(nearest, 3 * trip));
  const endings = forms.map((form, at) => {
    const rate = pace * (shares[at] ?? 0);
    const thisApple = form.toApple <= ticksLeft ? (claims[at] ?? 0) : 0;
    const eaten = thisApple + (rate * Math.max(0, Math.min(ticksAfter, ticksLeft - form.pausedFor))) / trip;
    return endingsOf(form, standing, rate, eaten, model);
  });

  let trips = 0;
  for (const own of endings) for (const ending of own) trips += ending.chance * ending.trips;
  const toCome = (pace * trips) / forms.length;
  return winnerOf(endings, Math.sqrt(model.leastSpread + model.luck * toCome));
}

/** A crash resets the score, so a final score depends most on when the snake crashes for the last time. */
function endingsOf(
  form: Form,
  standing: Standing,
  rate: number,
  eaten: number,
  model: ChanceModel,
): Ending[] {
  const { forms, tick, ticksLeft, trip, hasHunters } = standing;
  const isCrowd = forms.length > 2;
  const proneness =
    Math.exp(model.detourRisk * detourShareOf(form, model)) *
    (hasHunters ? model.hunterRisk : 1) *
    (isCrowd ? model.crowdRisk : 1);
  const crashes = form.crashes - (isCrowd ? 0 : form.headOns);
  // A longer snake crashes more often, so its ticks count for more, in the past as in the future.
  const survived = tick + (model.lengthRisk * form.scoreTicks) / trip;
  const toSurvive = ticksLeft * (1 + (model.lengthRisk * (form.score + eaten / 2)) / trip);
  const exposure = toSurvive / ((model.crashTrips / proneness + model.leastTrips) * trip + survived);
  const hazard = Math.max(1e-9, (model.crashPrior + model.crashWeight * crashes) * Math.log1p(exposure));
  const crashChance = -Math.expm1(-hazard);
  const tripsLeft = ticksLeft / trip;
  const endings = [{ chance: 1 - crashChance, score: form.score + eaten, trips: tripsLeft }];
  for (const quantile of LAST_CRASH) {
    const trips = (tripsLeft * -Math.log1p(-quantile * crashChance)) / hazard;
    endings.push({ chance: crashChance / LAST_CRASH.length, score: rate * trips, trips });
  }
  return endings;
}

/** Goes through every combination of the snakes' endings. In each, a higher score wins more often. */
function winnerOf(endings: readonly (readonly Ending[])[], spread: number): number[] {
  let best = 0;
  for (const own of endings) for (const { score } of own) best = Math.max(best, score);
  const weights = endings.map((own) =>
    own.map(({ score }) => Math.exp(Math.max(LEAST_EXPONENT, (score - best) / spread))),
  );
  const wins = endings.map(() => 0);
  // Returns the sum, over the endings of the snakes from `at` on, of the chance divided by the total weight.
  const visit = (at: number, chance: number, total: number): number => {
    const own = endings[at];
    if (!own) return chance / total;
    let sum = 0;
    for (let each = 0; each < own.length; each++) {
      const weight = weights[at]?.[each] ?? 0;
      const part = visit(at + 1, chance * (own[each]?.chance ?? 0), total + weight);
      wins[at] = (wins[at] ?? 0) + weight * part;
      sum += part;
    }
    return sum;
  };
  visit(0, 1, 0);
  return wins;
}

function detourShareOf({ detours, chases }: Form, model: ChanceModel): number {
  return (detours + model.detourShare * model.detourMoves) / (chases + model.detourMoves);
}

function applesOf(forms: readonly Form[]): number {
  return forms.reduce((sum, { apples }) => sum + apples, 0);
}

function sharesOf(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}
