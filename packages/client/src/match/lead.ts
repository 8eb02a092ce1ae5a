import type { Match } from "@zmeika/rules";

/** Returns the seats with the highest score, among the players who have not left. */
export function frontRunners({ snakes }: Match): number[] {
  const staying = snakes.filter(({ left }) => !left);
  const best = Math.max(...staying.map(({ score }) => score));
  return staying.filter(({ score }) => score === best).map(({ seat }) => seat);
}

/** Returns null in a tie, and if there is no rival. */
export function soleLeader(match: Match): number | null {
  const [first = null, second] = frontRunners(match);
  return second === undefined && match.snakes.filter(({ left }) => !left).length > 1 ? first : null;
}

/** A LeadWatch notices when the lead passes to another seat. A leader who regains the lead after a tie is not new. */
export class LeadWatch {
  #last: number | null = null;

  /** Returns the seat that took the lead in this state, or null. */
  take(match: Match): number | null {
    const last = this.#last;
    const leader = soleLeader(match);
    this.#last = leader ?? last;
    return last !== null && leader !== last ? leader : null;
  }
}
