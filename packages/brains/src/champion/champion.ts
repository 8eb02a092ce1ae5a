import { type Direction, OPPOSITE } from "@zmeika/rules";
import { scramble } from "../scramble.ts";
import { playAlone } from "../solo/solo.ts";
import { ownSnake } from "../survey.ts";
import type { Thinking } from "../thinking.ts";
import type { View } from "../view.ts";
import type { Runner } from "./board.ts";
import { dashForApple } from "./dash.ts";
import { Search } from "./search.ts";
import { nearestRival } from "./signs.ts";
import { type Situation, situationIn } from "./situation.ts";
import { noTempers, observe } from "./temper.ts";
import { WEIGHTS } from "./weights.ts";

export const DEFAULT_BUDGET = 1000;
/** The cells that judging one position on the default field visits. On a larger field a position counts as several. */
const CELLS_A_POSITION = 700;
const POSITIONS_A_CLOCK_CHECK = 8;
const DEEPEST_SEARCH = 32;
/** In positions. With less, a snake among hunters would hide for ever. */
const LEAST_FOR_A_DASH = 60;

interface Candidate {
  readonly cell: number;
  /** Added to what the search finds. It begins as a whim, which parts equal moves in a way that no rival can foresee. */
  favour: number;
  worth: number;
}

/** Searches for the move that does most for its chance of winning. */
export function champion(view: View, thinking: Thinking = {}): Direction {
  if (view.snakes.length === 1 && view.hunters.length === 0)
    return playAlone(view, thinking.memory?.plan, thinking.isOutOfTime);
  const { tempers = noTempers(), seed: matchSeed = 0 } = thinking.memory ?? {};
  observe(tempers, view);
  const own = ownSnake(view);
  // While it stands still, only its last answer counts.
  if (own.body.length === 0 || own.pausedFor > 0) return own.heading;

  const seed = matchSeed + scramble(view.snakes.indexOf(own) + 1);
  const situation = situationIn(view, tempers, seed);
  const { board, me } = situation;
  const turns = board.steps.filter((step) => board.directionOf(step) !== OPPOSITE[own.heading]);
  const candidates = turns
    .filter((step) => board.isOpen(me.head + step, 1))
    .map((step) => ({
      cell: me.head + step,
      favour: (WEIGHTS.whim * scramble(seed + view.tick * 256 + step)) / 0x10000,
      worth: 0,
    }));
  if (candidates.length > 1) {
    if (board.hunters.length > 0) favourDash(situation, candidates, thinking);
    deepen(situation, candidates, thinking);
  }
  // With no sure way on, the tail of a rival that may not eat after all is better than a wall.
  const step = candidates[0]
    ? candidates[0].cell - me.head
    : turns.find((each) => board.isOpen(me.head + each, 2));
  return board.directionOf(step ?? 0) ?? own.heading;
}

function favourDash(
  { board, me, stakes, judge }: Situation,
  candidates: readonly Candidate[],
  { budget = DEFAULT_BUDGET }: Thinking,
): void {
  const { work } = board;
  const rivalsOn = judge.harvest.favouritesOn;
  if (board.movesBetween(me.head, board.apple) > rivalsOn) return;
  const way = dashForApple(
    board,
    me,
    Math.max(LEAST_FOR_A_DASH, budget * WEIGHTS.dashShare) * CELLS_A_POSITION,
  );
  // The search's own shares of the budget are counted without it.
  board.work = work;
  const candidate = candidates.find(({ cell }) => cell === way?.first);
  if (way && candidate && way.moves <= rivalsOn)
    candidate.favour -= WEIGHTS.dashTrust * (stakes[me.index]?.crash ?? 0);
}

/** Ranks the moves by ever deeper searches. A quiet position gets only a small share of the budget. */
function deepen(
  situation: Situation,
  candidates: Candidate[],
  { budget = DEFAULT_BUDGET, isOutOfTime }: Thinking,
): void {
  const { board, me, stakes, judge } = situation;
  const isSpent = (share: number): boolean => board.work > budget * share * CELLS_A_POSITION;
  let positions = 0;
  const search = new Search(
    situation,
    () => isSpent(1) || (positions++ % POSITIONS_A_CLOCK_CHECK === 0 && isOutOfTime?.() === true),
  );
  const nearest = nearestRival(board, me);
  const distance = nearest ? board.movesBetween(nearest.head, me.head) : Infinity;
  const isBold = nearest && (stakes[nearest.index]?.hunger ?? 0) > WEIGHTS.shy;
  const contactShare = isBold ? WEIGHTS.boldContactShare : WEIGHTS.contactShare;
  const usualShare =
    distance <= WEIGHTS.contact || board.hunters.length > 0 ? contactShare : WEIGHTS.calmShare;
  const atAGlance = judge.worthIfSafe();

  for (
    let depth = 1;
    depth <= Math.min(DEEPEST_SEARCH, board.view.ticksLeft) && !search.isCutShort;
    depth++
  ) {
    rank(candidates, search, depth, distance <= 2 * depth ? nearest : undefined);
    const isTense = Math.abs((candidates[0]?.worth ?? 0) - atAGlance) > WEIGHTS.surprise;
    if (isSpent(isTense ? WEIGHTS.tenseShare : usualShare)) return;
  }
}

/** Puts the best first. The last best is searched first, so what a search cut short has found is still sound. */
function rank(candidates: Candidate[], search: Search, depth: number, focus: Runner | undefined): void {
  let best = -Infinity;
  for (const candidate of [...candidates]) {
    const worth = search.worthOf(candidate.cell, depth, focus, best - candidate.favour) + candidate.favour;
    if (search.isCutShort) return;
    // A move that is no better comes back as the bound itself, give or take the rounding.
    if (worth <= best + 1e-9) continue;
    best = worth;
    candidate.worth = worth - candidate.favour;
    candidates.unshift(...candidates.splice(candidates.indexOf(candidate), 1));
  }
}
