import { type Direction, OPPOSITE } from "@zmeika/rules";
import { ownSnake } from "../survey.ts";
import type { View } from "../view.ts";
import { Board, FAR_FUTURE, type Runner } from "./board.ts";
import { exposure } from "./exposure.ts";
import { hunterThreat } from "./hunter-threat.ts";
import { Prospects } from "./prospects.ts";
import { RiskSearch, SPENT } from "./risk-search.ts";
import { crashCost, quarryOf } from "./stakes.ts";
import { WEIGHTS } from "./weights.ts";

interface Candidate {
  readonly step: number;
  readonly cell: number;
  readonly worth: number;
}

/** Takes the move whose worth in apples, less its risk times the cost of a crash, is highest. */
export function champion(view: View, isOutOfTime?: () => boolean): Direction {
  const { body, heading, pausedFor } = ownSnake(view);
  // While it stands still, only its last answer counts.
  if (body.length === 0 || pausedFor > 0) return heading;

  const board = new Board(view);
  const arrivals = new Map(
    board.rivals.map((rival) => [rival, board.arrivals(rival.head, rival.wakesAfter)]),
  );
  const hunted = hunterThreat(view, board);
  const prospects = new Prospects(view, board, arrivals);
  const quarry = quarryOf(view, board);
  const candidates = board.steps
    .map((step) => ({ step, cell: board.me.head + step }))
    .filter(({ cell }) => board.isOpen(cell, 1))
    .map(({ step, cell }) => ({
      step,
      cell,
      worth: quarry ? pursuit(board, quarry, cell) : prospects.worthOf(cell),
    }))
    .sort((a, b) => b.worth - a.worth);
  // With no sure way on, the tail of a rival that may not eat after all is better than a wall.
  if (candidates.length < 2)
    return board.directionOf(
      candidates[0]?.step ??
        board.steps.find(
          (step) => board.isOpen(board.me.head + step, 2) && board.directionOf(step) !== OPPOSITE[heading],
        ) ??
        0,
    );
  const [first] = candidates;
  if (quarry && first && board.movesBetween(first.cell, quarry.head) === 1)
    return board.directionOf(first.step);

  const search = new RiskSearch(board, arrivals, hunted, { nodes: WEIGHTS.nodes, isOutOfTime });
  const cost = quarry ? WEIGHTS.crashCost : crashCost(view, board);
  return board.directionOf(deepen(board, candidates, search, cost));
}

/** Searches one move deeper at a time, for as long as there is danger and budget. Returns the best step. */
function deepen(board: Board, candidates: readonly Candidate[], search: RiskSearch, cost: number): number {
  search.setDepth(1);
  const wary = candidates
    .map(({ step, cell, worth }) => {
      const unease = WEIGHTS.caution * search.riskOf(cell) + exposure(board, cell);
      return { step, cell, worth: worth - cost * unease };
    })
    .sort((a, b) => b.worth - a.worth);

  let chosen = 0;
  let alarm = 0;
  try {
    for (let depth = 1; depth <= (alarm > WEIGHTS.calmRisk ? WEIGHTS.deepest : WEIGHTS.calmDepth); depth++) {
      search.setDepth(depth);
      const { step, risk } = choose(wary, search, cost);
      chosen = step;
      alarm = Math.max(alarm, risk);
    }
  } catch (error) {
    if (error !== SPENT) throw error;
  }
  return chosen;
}

function choose(
  candidates: readonly Candidate[],
  search: RiskSearch,
  cost: number,
): { step: number; risk: number } {
  let best = { step: 0, risk: 1, value: -Infinity };
  for (const { step, cell, worth } of candidates) {
    // They are in order of worth, so not even a perfectly safe one could win from here on.
    if (worth <= best.value) break;
    const risk = search.riskOf(cell);
    if (worth - risk * cost > best.value) best = { step, risk, value: worth - risk * cost };
  }
  return best;
}

/** Heads for the cells in front of the quarry. */
function pursuit(board: Board, quarry: Runner, cell: number): number {
  const ours = board.arrivals(cell, 1);
  const ahead = board.steps.filter((step) => board.isOpen(quarry.head + step, 1));
  const times = ahead.map(
    (step) =>
      (ours[quarry.head + step] ?? FAR_FUTURE) - (board.directionOf(step) === quarry.view.heading ? 0.5 : 0),
  );
  return -0.1 * Math.min(100, ...times);
}
