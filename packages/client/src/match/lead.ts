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
  #tick = 0;

  /** Returns the seat that took the lead in this state, or null. */
  take(match: Match): number | null {
    // Nobody takes the lead when a restored match goes back to an earlier tick.
    const last = match.tick < this.#tick ? null : this.#last;
    this.#tick = match.tick;
    const leader = soleLeader(match);
    this.#last = leader ?? last;
    return last !== null && leader !== last ? leader : null;
  }
}
