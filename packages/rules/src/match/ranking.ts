/** A `Finish` says how one player ended a match. */
export interface Finish {
  readonly score: number;
  readonly left: boolean;
}

export type Verdict = "won" | "drew" | "lost";

/** Sorts players by score, with the best first. Players who left come last. */
export function byFinish(a: Finish, b: Finish): number {
  return Number(a.left) - Number(b.left) || b.score - a.score;
}

/** Ranks count from 1, and equal scores share a rank. All players who left share the last rank. */
export function rankOf(own: Finish, all: readonly Finish[]): number {
  return 1 + all.filter((other) => !other.left && byFinish(other, own) < 0).length;
}

/** The winners have the best score among the players who stayed. */
export function winnersAmong<Player extends Finish>(all: readonly Player[]): Player[] {
  return all.filter((player) => !player.left && rankOf(player, all) === 1);
}

/** Several winners have drawn with each other. */
export function verdictOf<Player>(own: Player, winners: readonly Player[]): Verdict {
  if (!winners.includes(own)) return "lost";
  return winners.length > 1 ? "drew" : "won";
}
