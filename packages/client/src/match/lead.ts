import type { Match } from "@zmeika/rules";

/** The seats that share the highest score, of those who are still in. */
export function frontRunners({ snakes }: Match): number[] {
  const staying = snakes.filter(({ left }) => !left);
  const best = Math.max(...staying.map(({ score }) => score));
  return staying.filter(({ score }) => score === best).map(({ seat }) => seat);
}

/** Null in a tie, and without a rival. */
export function soleLeader(match: Match): number | null {
  const [first = null, second] = frontRunners(match);
  return second === undefined && match.snakes.filter(({ left }) => !left).length > 1 ? first : null;
}

/** Tells when the lead passes from one seat to another. A leader who is caught up with and pulls away has kept it. */
export class LeadWatch {
  #last: number | null = null;

  /** The seat that has taken the lead in this state, if one has. */
  take(match: Match): number | null {
    const [last, leader] = [this.#last, soleLeader(match)];
    this.#last = leader ?? last;
    return last !== null && leader !== last ? leader : null;
  }
}
