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
/** The work of judging one position on the default field. On a larger field a position counts as several. */
const WORK_A_POSITION = 380;
/** In positions. With less, a snake among hunters would hide for ever. */
const LEAST_FOR_A_DASH = 90;
/** In positions. With less, playing routes out would leave nothing for the search. */
const LEAST_FOR_ROUTES = 100;
/** The most by which chance favours a move, so that no rival can foresee which of equal moves it makes. */
const TIE_BREAK_NOISE = 0.002;
/** Keeps the keys of the draws apart. */
const MORE_THAN_CELLS = 16_411;

export interface Analysis {
  readonly direction: Direction;
  readonly situation: Situation;
  readonly search: Search;
}

/** Searches for the move that does most for its chance of winning. */
export function champion(view: View, thinking: Thinking = {}): Direction {
  if (view.snakes.length === 1 && view.hunters.length === 0)
    return playAlone(view, thinking.memory?.plan, thinking.isOutOfTime);
  const analysis = analyse(view, thinking);
  if (analysis) thinking.explain?.(describe(analysis));
  return analysis?.direction ?? ownSnake(view).heading;
}

/** As in `Values in apples: up 0.42 (70 %), left 0.42 (30 %), right -12.30`. */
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

/** Null while the snake has no move to make. */
export function analyse(view: View, thinking: Thinking, model: Model = shippedModel()): Analysis | null {
  const { memory = newMemory(0), budget = DEFAULT_BUDGET, isOutOfTime } = thinking;
  observe(memory.opponents, view);
  const own = ownSnake(view);
  // While it stands still, only its last answer counts.
  if (own.body.length === 0 || own.pausedFor > 0) return null;

  const key = (view.tick * view.snakes.length + view.snakes.indexOf(own)) * MORE_THAN_CELLS;
  const situation = situationIn(view, memory.opponents, model.win);
  const { board } = situation;
  const favours = favoursIn(situation, memory, budget, key);
  const search = new Search(situation, model.network, favours);
  const rivals = Math.max(1, board.runners.length - 1);
  // By the square root, the mean time of a move grows about as the budget does.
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

/** What each first step is worth for reasons that lie beyond the search. */
function favoursIn(situation: Situation, memory: Memory, budget: number, key: number): Map<number, number> {
  const { board, me } = situation;
  const dashWork = Math.max(LEAST_FOR_A_DASH, budget * TUNING.dashShare) * WORK_A_POSITION;
  const haste = hasteIn(situation, memory.race, dashWork);
  // The dash has an allowance of its own, so the budget starts here.
  board.work = 0;
  const routeCosts = budget >= LEAST_FOR_ROUTES ? routeCostsIn(situation) : null;
  const favourOf = (cell: number): number =>
    (haste.cells.includes(cell) ? haste.favour : 0) -
    (routeCosts?.get(cell) ?? 0) +
    TIE_BREAK_NOISE * draw(memory.seed, key + cell);
  return new Map(board.steps.map((step) => [me.head + step, favourOf(me.head + step)]));
}

function pick(choices: readonly Choice[], luck: number): number {
  let sum = 0;
  return (choices.find(({ chance }) => (sum += chance) > luck) ?? choices[0])?.cell ?? NOWHERE;
}

function directionTo(cell: number, { board, me }: Situation): Direction {
  const { heading } = me.view;
  // With no sure way on, the tail of a rival that may not eat after all is better than a wall.
  const step = board.isOpen(cell, 1)
    ? cell - me.head
    : board.steps.find(
        (each) => board.directionOf(each) !== OPPOSITE[heading] && board.isOpen(me.head + each, 2),
      );
  return board.directionOf(step ?? 0) ?? heading;
}
