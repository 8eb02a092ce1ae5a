import { type Direction, distanceField, indexOf, sameCell, UNREACHABLE } from "@zmeika/rules";
import { bestOf, openingMoves, type Option, ownSnake, rivalsOf, safeOptions } from "./survey.ts";
import type { View } from "./view.ts";

const POCKET = 1_000_000;
const HEAD_ON = 100_000;
const NO_WAY = 10_000;
/** The cost of a cell, indexed by its distance from the nearest hunter. */
const FEAR_BY_MOVES = [POCKET * 3, POCKET * 3, HEAD_ON / 2, HEAD_ON / 4, 8, 4];
/** A race is close when the snakes are within this many moves of the apple. */
const CLOSE_RACE = 4;

/** Takes the shortest path to the apple. It avoids bodies, dead ends, possible head-on crashes and hunters. */
export function normal(view: View): Direction {
  return findPath(view, Infinity);
}

/** `foresight` is the size, in cells, of the largest dead end that the bot recognises. */
export function findPath(view: View, foresight: number): Direction {
  const me = ownSnake(view);
  const opensOn = openingMoves(view);
  const rivalCells = rivalsOf(view)
    .filter(({ pausedFor }) => pausedFor === 0)
    .flatMap((rival) => safeOptions(view, rival, opensOn).map(({ cell }) => cell));
  const awake = view.hunters.filter(({ restingFor }) => restingFor < 2);
  const fromHunters = distanceField(view, opensOn, awake).moves;
  const givesWay = shouldGiveWay(view, opensOn);

  const worth = ({ cell }: Option): number => {
    const { moves, room } = distanceField(view, opensOn, [cell], 1 + me.pausedFor);
    const toApple = view.apple ? (moves[indexOf(view, view.apple)] ?? UNREACHABLE) : UNREACHABLE;
    const distance =
      toApple === UNREACHABLE ? NO_WAY - room : givesWay ? Math.abs(toApple - CLOSE_RACE - 2) : toApple;
    const isPocket = room <= Math.min(foresight, me.body.length + 1);
    const pocket = isPocket ? POCKET * (1 + 1 / room) : 0;
    const headOn = rivalCells.some((contested) => sameCell(contested, cell)) ? HEAD_ON : 0;
    const toHunter = fromHunters[indexOf(view, cell)] ?? UNREACHABLE;
    const fear = toHunter === UNREACHABLE ? 0 : (FEAR_BY_MOVES[toHunter] ?? 0);
    return -(pocket + headOn + fear + distance);
  };
  return bestOf(safeOptions(view, me, opensOn), worth)?.direction ?? me.heading;
}

/** In a tied race, careful snakes would circle the apple for ever, so all but one of them give way. */
function shouldGiveWay(view: View, opensOn: Int16Array): boolean {
  const { apple } = view;
  if (!apple) return false;
  const racers = view.snakes.flatMap(({ id, body: [head], pausedFor }) => {
    const moves = head && distanceField(view, opensOn, [head], pausedFor).moves[indexOf(view, apple)];
    return moves === undefined || moves === UNREACHABLE ? [] : [{ id, moves }];
  });
  const fewest = Math.min(...racers.map(({ moves }) => moves));
  const tied = racers.filter(({ moves }) => moves === fewest);
  // The right of way depends on the apple's cell, so that no seat has an advantage.
  const favoured = tied[(apple.x + apple.y + (view.tick >> 6)) % tied.length];
  return fewest <= CLOSE_RACE && favoured?.id !== view.you;
}
