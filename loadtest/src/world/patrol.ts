import type { WorldSession } from "@zmeika/client";
import {
  ahead,
  type Cell,
  type Direction,
  DIRECTIONS,
  distanceField,
  indexOf,
  isSanctuary,
  isSolid,
  sameCell,
  seededRandom,
} from "@zmeika/rules";

/** A player stays within this many moves of its post. */
const BEAT = 3;

export interface Patrol {
  readonly session: WorldSession;
  /** This is true once the player has reached its post. */
  hasArrived: boolean;
  /** This counts the moves and strikes that were sent. */
  orders: number;
  /** This counts the other snakes in sight, added up over the ticks. */
  glimpses: number;
}

/**
 * Walks to `post` and then around it at random. The player moves on every tick, and strikes whenever the rules
 * allow. Unless `aims` is set, it turns away from the others, so that its strikes miss and all players keep moving.
 */
export function patrol(session: WorldSession, post: Cell, aims: boolean): Patrol {
  const { map, you } = session.game;
  const { moves } = distanceField(map, map.opensOn, [post]);
  const distance = (cell: Cell): number => moves[indexOf(map, cell)] ?? Infinity;
  const random = seededRandom(you.own.number);
  const record: Patrol = { session, hasArrived: false, orders: 0, glimpses: 0 };
  let lastTick = session.game.tick;

  session.on("change", ({ tick, you: { own, glimpses } }) => {
    if (tick === lastTick) return;
    lastTick = tick;
    record.glimpses += glimpses.length;
    if (distance(own.eye) <= BEAT) record.hasArrived = true;
    const isTaken = (direction: Direction): boolean =>
      glimpses.some(({ body }) => body.some((part) => sameCell(part, ahead(own.eye, direction))));
    const open = DIRECTIONS.filter(
      (direction) => !isTaken(direction) && !isSolid({ settings: map, map }, ahead(own.eye, direction)),
    );
    const wanted = open.filter(
      (direction) => distance(ahead(own.eye, direction)) < Math.max(distance(own.eye), BEAT + 1),
    );
    const atHand = aims && record.hasArrived && !isSanctuary(map, own.eye) ? DIRECTIONS.filter(isTaken) : [];
    const choices = [atHand, wanted, open].find(({ length }) => length > 0) ?? DIRECTIONS;
    const direction = choices[random.below(choices.length)];
    // Moves that queued up after a stall would each be one cell late, and the snake would miss every gap.
    if (direction && !session.movesOn(tick + 1) && session.move(direction)) record.orders++;
    // Players do not strike on the way to their posts, so that all of them arrive.
    if (record.hasArrived && session.strike()) record.orders++;
  });
  return record;
}
