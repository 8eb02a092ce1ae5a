import { type Board, NOWHERE } from "./board.ts";
import { dashForApple } from "./dash.ts";
import type { Situation } from "./situation.ts";
import { TUNING } from "./tuning.ts";

/**
 * The first steps of the quickest ways to an apple that is ours to take, and how many apples they are favoured by.
 * The network alone would let a small fear, or its own error, outweigh a step.
 */
export interface Haste {
  readonly cells: readonly number[];
  readonly favour: number;
}

/** The apple's cell on the board, and the soonest tick on which any snake could have eaten it. */
export interface Race {
  apple: number;
  dueOn: number;
  /** Where the heads were last seen. */
  heads: readonly number[];
}

const NO_HASTE: Haste = { cells: [], favour: 0 };

/** `work` is what finding a way past hunters may cost. */
export function hasteIn(situation: Situation, race: Race, work: number): Haste {
  const { board, me, bite, territory, stakes } = situation;
  if (board.apple === NOWHERE) return NO_HASTE;
  if ((situation.toApple[me.head] ?? 0) > (board.view.appleMovesIn ?? Infinity)) return NO_HASTE;
  const isFirst = (bite.eaters & (1 << me.index)) !== 0;
  const isDeclined = isOverdue(race, board, board.view.tick + bite.move);
  if (!isFirst && !isDeclined) return NO_HASTE;
  const crashCost = -(stakes[me.index]?.crash ?? 0);

  if (board.hunters.length > 0) {
    const way = dashForApple(situation, work);
    const isInTime = (moves: number): boolean =>
      isDeclined ||
      board.runners.every(
        (rival) => rival === me || moves <= (situation.toApple[rival.head] ?? 0) + rival.busyUntil,
      );
    return way && isInTime(way.moves)
      ? { cells: [way.first], favour: TUNING.dashTrust * crashCost }
      : NO_HASTE;
  }

  // Each first step floods as if it were a snake of its own, so the owners of the apple are the quickest steps.
  const cells = board.exitsOf(me);
  territory.flood(cells.map((head) => ({ head, busyUntil: 1, crashedOn: 0 })));
  const quickest = cells.includes(board.apple)
    ? 1 << cells.indexOf(board.apple)
    : territory.ownersOf(board.apple);
  const isRivalNear = board.runners.some(
    (rival) => rival !== me && board.movesBetween(rival.head, me.head) <= TUNING.near,
  );
  // A rival that leaves the apple may be after us, so near one the favour does not grow with the cost of a crash.
  const favourInRace = situation.isCalmCrowd ? TUNING.hasteInCalmCrowd : TUNING.hasteInRace;
  const favourNearRival = isFirst ? favourInRace : TUNING.haste;
  return {
    cells: cells.filter((_, index) => quickest & (1 << index)),
    favour: isRivalNear ? favourNearRival : TUNING.haste + TUNING.hasteRisk * crashCost,
  };
}

/** Once the nearest snake has let its time go by, the apple is anybody's. That calls a staller's bluff. */
function isOverdue(race: Race, board: Board, dueOn: number): boolean {
  const { apple, runners } = board;
  // A head that has jumped has crashed, and that is not declining.
  const hasJumped = runners.some(
    ({ index, head }) => board.movesBetween(head, race.heads[index] ?? head) > 1,
  );
  race.heads = runners.map(({ head }) => head);
  if (race.apple !== apple || dueOn < race.dueOn || hasJumped) Object.assign(race, { apple, dueOn });
  return dueOn >= race.dueOn + TUNING.patience;
}
