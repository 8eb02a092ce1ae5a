export interface Waiting {
  readonly rating: number;
  readonly waitedSeconds: number;
}

const FIRST_REACH = 100;
const REACH_A_SECOND = 50;

/** A player is compared with at most this many others, so that pairing a long queue is not quadratic. */
const MOST_COMPARED = 128;

/** Links a player to their free neighbours by rating. */
interface Link<Player> {
  readonly player: Player;
  lower?: Link<Player> | undefined;
  higher?: Link<Player> | undefined;
}

/**
 * The player who has waited longest gets the nearest rival within a rating range, which grows with the wait. Each pair
 * is made only when it is asked for, so `mayMeet` can take the earlier pairs into account.
 */
export function* pairByRating<Player extends Waiting>(
  waiting: readonly Player[],
  mayMeet: (a: Player, b: Player) => boolean,
): Generator<[Player, Player]> {
  const links = waiting
    .toSorted((a, b) => b.waitedSeconds - a.waitedSeconds)
    .map((player): Link<Player> => ({ player }));
  links
    .toSorted((a, b) => a.player.rating - b.player.rating)
    .forEach((link, index, sorted) =>
      Object.assign(link, { lower: sorted[index - 1], higher: sorted[index + 1] }),
    );
  const free = new Set(links);
  const take = (link: Link<Player>): void => {
    free.delete(link);
    if (link.lower) link.lower.higher = link.higher;
    if (link.higher) link.higher.lower = link.lower;
  };
  for (const link of free) {
    take(link);
    const nearest = nearestTo(link, mayMeet);
    if (!nearest) continue;
    take(nearest);
    yield [link.player, nearest.player];
  }
}

function nearestTo<Player extends Waiting>(
  { player, lower, higher }: Link<Player>,
  mayMeet: (a: Player, b: Player) => boolean,
): Link<Player> | undefined {
  const gapTo = (other?: Link<Player>): number =>
    Math.abs((other?.player.rating ?? Infinity) - player.rating);
  for (let compared = 0; compared < MOST_COMPARED; compared++) {
    const next = gapTo(lower) < gapTo(higher) ? lower : higher;
    if (!next || gapTo(next) >= FIRST_REACH + REACH_A_SECOND * player.waitedSeconds) break;
    if (mayMeet(player, next.player)) return next;
    if (next === lower) lower = next.lower;
    else higher = next.higher;
  }
  return undefined;
}
