import { type Board, NOWHERE, type Runner } from "./board.ts";
import type { Ground } from "./ground.ts";
import type { Stake } from "./stakes.ts";

const OWN_SIGNS = 15;
const SIGNS_A_RIVAL = 7;
const RIVALS = 2;
export const SIGN_COUNT = OWN_SIGNS + RIVALS * SIGNS_A_RIVAL;

/**
 * Writes what danger is told by, each from about -1 to 1: how much ground we have near and far, where the edges and
 * the hunters are, and how the two nearest rivals stand to us. `ground` must be spread, and `clearOfHunters` is in cells.
 */
export function writeSigns(
  signs: Float64Array,
  board: Board,
  me: Runner,
  stakes: readonly Stake[],
  ground: Ground,
  clearOfHunters: number,
): void {
  const { stride, view } = board;
  const cells = ground.cellsOf(me.index);
  const [x, y] = [me.head % stride, (me.head / stride) | 0];
  const heading = headingOf(me);
  const [forwardX, forwardY] = [heading % stride, (heading / stride) | 0];
  const [across, down] = [Math.min(x, view.width + 1 - x), Math.min(y, view.height + 1 - y)];
  const ahead = forwardX > 0 ? view.width + 1 - x : forwardX < 0 ? x : forwardY > 0 ? view.height + 1 - y : y;
  let toHunter = Infinity;
  for (const { cell } of board.hunters)
    if (cell !== NOWHERE) toHunter = Math.min(toHunter, board.movesBetween(cell, me.head));

  signs[0] = 8 / (8 + cells);
  signs[1] = 50 / (50 + cells);
  signs[2] = me.length / (me.length + cells);
  signs[3] = Math.min(1.5, me.length / 40);
  signs[4] = ground.ownWithin(1) / 3;
  signs[5] = ground.ownWithin(2) / 10;
  signs[6] = ground.ownWithin(4) / 34;
  signs[7] = ground.ownWithin(8) / 130;
  signs[8] = 2 / (1 + Math.min(across, down));
  signs[9] = 2 / (1 + Math.max(across, down));
  signs[10] = 3 / (2 + ahead);
  signs[11] = Math.min(1, (3 * view.walls.length) / (view.width * view.height));
  signs[12] = 6 / (6 + clearOfHunters);
  signs[13] = 40 / (40 + clearOfHunters);
  signs[14] = 3 / (2 + toHunter);

  let passed = 0;
  for (let at = OWN_SIGNS; at < SIGN_COUNT; at += SIGNS_A_RIVAL) {
    const rival = nearestRival(board, me, passed);
    const stake = rival && stakes[rival.index];
    if (!rival || !stake) {
      signs.fill(0, at);
      return;
    }
    passed |= 1 << rival.index;
    const [dx, dy] = [(rival.head % stride) - x, ((rival.head / stride) | 0) - y];
    const distance = Math.abs(dx) + Math.abs(dy);
    const nearness = 4 / (2 + distance + Math.max(0, rival.busyUntil - board.move));
    const theirs = headingOf(rival);
    signs[at] = nearness;
    signs[at + 1] = nearness * Math.sqrt(stake.spite);
    signs[at + 2] = nearness * Math.sqrt(stake.hunger);
    // Only heads an even number of moves apart can meet.
    signs[at + 3] = distance % 2 === 0 ? nearness : 0;
    signs[at + 4] = (nearness * (dx * forwardX + dy * forwardY)) / distance;
    signs[at + 5] = theirs === heading ? nearness : theirs === -heading ? -nearness : 0;
    // It is between us and the middle of the field.
    signs[at + 6] =
      (nearness *
        ((dx * (view.width + 1 - 2 * x)) / view.width + (dy * (view.height + 1 - 2 * y)) / view.height)) /
      distance;
  }
}

/** `passed` is a set of snakes to leave out. A rival that stands still counts as further off. */
export function nearestRival(board: Board, me: Runner, passed = 0): Runner | undefined {
  let nearest: Runner | undefined;
  let least = Infinity;
  for (const rival of board.runners) {
    if (rival === me || rival.crashedOn > 0 || passed & (1 << rival.index)) continue;
    const distance = board.movesBetween(rival.head, me.head) + Math.max(0, rival.busyUntil - board.move);
    if (distance >= least) continue;
    nearest = rival;
    least = distance;
  }
  return nearest;
}

function headingOf({ head, trail, end }: Runner): number {
  return head - (trail[end - 1] ?? head);
}
