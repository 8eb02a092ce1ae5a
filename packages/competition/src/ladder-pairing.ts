export interface Waiting {
  readonly rating: number;
  readonly waitedSeconds: number;
}

const FIRST_REACH = 100;
const REACH_A_SECOND = 50;

/** The player who has waited longest gets the nearest rival within a rating range, which grows with the wait. */
export function pairByRating<Player extends Waiting>(
  waiting: readonly Player[],
  mayMeet: (a: Player, b: Player) => boolean,
): [Player, Player][] {
  const free = new Set(waiting.toSorted((a, b) => b.waitedSeconds - a.waitedSeconds));
  const pairs: [Player, Player][] = [];
  for (const player of free) {
    free.delete(player);
    let gap = FIRST_REACH + REACH_A_SECOND * player.waitedSeconds;
    let nearest: Player | undefined;
    for (const other of free) {
      const apart = Math.abs(other.rating - player.rating);
      if (apart < gap && mayMeet(player, other)) {
        nearest = other;
        gap = apart;
      }
    }
    if (!nearest) continue;
    free.delete(nearest);
    pairs.push([player, nearest]);
  }
  return pairs;
}
