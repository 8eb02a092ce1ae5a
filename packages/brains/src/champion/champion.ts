import { type Direction, OPPOSITE } from "@zmeika/rules";
import { draw } from "../scramble.ts";
import { playAlone } from "../solo/solo.ts";
import { ownSnake } from "../survey.ts";
import { type Memory, newMemory, type Thinking } from "../thinking.ts";
import type { View } from "../view.ts";
import { NOWHERE } from "./board.ts";
import { hasteIn } from "./haste.ts";
import { type Model, shippedModel } from "./model.ts";
import { observe } from "./opponent-model.ts";
import { routeCostsIn } from "./routes.ts";
import { type Choice, Search } from "./search.ts";
import { type Situation, situationIn } from "./situation.ts";
import { TUNING } from "./tuning.ts";

export const DEFAULT_BUDGET = 1000;
/** Evaluating one position on the default field takes this much work. A position on a larger field takes more. */
const WORK_A_POSITION = 380;
/** A dash may always use this many positions. With fewer, a snake among hunters would hide for ever. */
const LEAST_FOR_A_DASH = 90;
/** With a budget of fewer positions than this, playing out routes would leave nothing for the search. */
const LEAST_FOR_ROUTES = 100;
/** Up to this much noise is added to a move's value, so that no rival can predict the choice between equal moves. */
const TIE_BREAK_NOISE = 0.002;
/** Multiplying by this number gives each tick, snake and cell its own random key. */
const MORE_THAN_CELLS = 16_411;

export interface Analysis {
  readonly direction: Direction;
  readonly situation: Situation;
  readonly search: Search;
}

/** Searches for the move that gives the best chance of winning. */
export function champion(view: View, thinking: Thinking = {}): Direction {
  if (view.snakes.length === 1 && view.hunters.length === 0)
    return playAlone(view, thinking.memory?.plan, thinking.isOutOfTime);
  const analysis = analyse(view, thinking);
  if (analysis) thinking.explain?.(describe(analysis));
  return analysis?.direction ?? ownSnake(view).heading;
}

/** Returns a line such as `Values in apples: up 0.42 (70 %), left 0.42 (30 %), right -12.30`. */
function describe({ search, situation }: Analysis): string {
  const moves = search.choices
    .map(({ cell, value, chance }) => ({
      cell,
      value: Math.round(100 * value) / 100,
      percent: Math.round(100 * chance),
    }))
    .sort((a, b) => b.value - a.value || b.percent - a.percent)
    .map(({ cell, value, percent }) => {
      const share = percent > 0 && percent < 100 ? ` (${percent} %)` : "";
      return `${directionTo(cell, situation)} ${value.toFixed(2)}${share}`;
    });
  return `Values in apples: ${moves.join(", ")}`;
}

/** Returns null while the snake has no move to make. */
export function analyse(view: View, thinking: Thinking, model: Model = shippedModel()): Analysis | null {
  const { memory = newMemory(0), budget = DEFAULT_BUDGET, isOutOfTime } = thinking;
  observe(memory.opponents, view);
  const own = ownSnake(view);
  // During a pause only the last answer counts, so there is no need to search yet.
  if (own.body.length === 0 || own.pausedFor > 0) return null;

  const key = (view.tick * view.snakes.length + view.snakes.indexOf(own)) * MORE_THAN_CELLS;
  const situation = situationIn(view, memory.opponents, model.win);
  const { board } = situation;
  const bonuses = bonusesIn(situation, memory, budget, key);
  const search = new Search(situation, model.network, bonuses);
  const rivals = Math.max(1, board.runners.length - 1);
  // Dividing by the square root makes the mean time of a move grow roughly in proportion to the budget.
  const leastUrgency =
    (TUNING.leastUrgency * rivals) / Math.sqrt(budget) / situation.unit ** TUNING.doubtPower;
  while (search.urgency > leastUrgency && board.work < budget * WORK_A_POSITION && !isOutOfTime?.())
    search.step();
  return {
    direction: directionTo(pick(search.choices, draw(memory.seed, key)), situation),
    situation,
    search,
  };
}

/** Returns a bonus for each first step, for benefits that lie beyond the depth of the search. */
function bonusesIn(situation: Situation, memory: Memory, budget: number, key: number): Map<number, number> {
  const { board, me } = situation;
  const dashWork = Math.max(LEAST_FOR_A_DASH, budget * TUNING.dashShare) * WORK_A_POSITION;
  const haste = hasteIn(situation, memory.race, dashWork);
  // The dash has its own allowance, so the budget is counted from here.
  board.work = 0;
  const routeCosts = budget >= LEAST_FOR_ROUTES ? routeCostsIn(situation) : null;
  const bonusOf = (cell: number): number =>
    (haste.cells.includes(cell) ? haste.bonus : 0) -
    (routeCosts?.get(cell) ?? 0) +
    TIE_BREAK_NOISE * draw(memory.seed, key + cell);
  return new Map(board.steps.map((step) => [me.head + step, bonusOf(me.head + step)]));
}

function pick(choices: readonly Choice[], random: number): number {
  let sum = 0;
  return (choices.find(({ chance }) => (sum += chance) > random) ?? choices[0])?.cell ?? NOWHERE;
}

function directionTo(cell: number, { board, me }: Situation): Direction {
  const { heading } = me.view;
  // If no cell is certain to be free, a rival's tail is better than a wall, because the rival may not eat after
  // all.
  const step = board.isOpen(cell, 1)
    ? cell - me.head
    : board.steps.find(
        (each) => board.directionOf(each) !== OPPOSITE[heading] && board.isOpen(me.head + each, 2),
      );
  return board.directionOf(step ?? 0) ?? heading;
}
