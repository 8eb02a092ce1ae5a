import { type Board, NOWHERE } from "./board.ts";
import { dashForApple } from "./dash.ts";
import type { Situation } from "./situation.ts";
import { TUNING } from "./tuning.ts";

/**
 * Holds the first steps of the quickest paths to an apple that we can win, and their bonus in apples. Without this
 * bonus, a small risk or an error of the network would be enough to cause a detour.
 */
export interface Haste {
  readonly cells: readonly number[];
  readonly bonus: number;
}

/** Holds the apple's cell and the earliest tick on which any snake could have eaten the apple. */
export interface Race {
  apple: number;
  dueOn: number;
  /** The cells on which the heads were last seen. */
  heads: readonly number[];
}

const NO_HASTE: Haste = { cells: [], bonus: 0 };

/** `work` limits the search for a path past hunters. */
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
      ? { cells: [way.first], bonus: TUNING.dashTrust * crashCost }
      : NO_HASTE;
  }

  // Each first step is flooded as a separate snake, so the steps that own the apple are the quickest ones.
  const cells = board.exitsOf(me);
  territory.flood(cells.map((head) => ({ head, busyUntil: 1, crashedOn: 0 })));
  const quickest = cells.includes(board.apple)
    ? 1 << cells.indexOf(board.apple)
    : territory.ownersOf(board.apple);
  const isRivalNear = board.runners.some(
    (rival) => rival !== me && board.movesBetween(rival.head, me.head) <= TUNING.near,
  );
  // A rival that ignores the apple may be hunting us. Near a rival, the bonus therefore does not grow with the cost
  // of a crash.
  const bonusInRace = situation.isCalmCrowd ? TUNING.hasteInCalmCrowd : TUNING.hasteInRace;
  const bonusNearRival = isFirst ? bonusInRace : TUNING.haste;
  return {
    cells: cells.filter((_, index) => quickest & (1 << index)),
    bonus: isRivalNear ? bonusNearRival : TUNING.haste + TUNING.hasteRisk * crashCost,
  };
}

/** Checks whether the nearest snake is late to the apple. The champion then goes for it too, which defeats stalling. */
function isOverdue(race: Race, board: Board, dueOn: number): boolean {
  const { apple, runners } = board;
  // A head that has jumped belongs to a snake that crashed. That snake did not choose to leave the apple.
  const hasJumped = runners.some(
    ({ index, head }) => board.movesBetween(head, race.heads[index] ?? head) > 1,
  );
  race.heads = runners.map(({ head }) => head);
  if (race.apple !== apple || dueOn < race.dueOn || hasJumped) Object.assign(race, { apple, dueOn });
  return dueOn >= race.dueOn + TUNING.patience;
}
