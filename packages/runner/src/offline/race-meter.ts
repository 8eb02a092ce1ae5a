import { opensOnIn } from "@zmeika/competition";
import {
  distanceField,
  indexOf,
  type Match,
  movesBetween,
  sameCell,
  snakeIn,
  type Tick,
  UNREACHABLE,
} from "@zmeika/rules";

/** These counts show how well a snake competed with the other snakes. */
export interface RaceCounts {
  tiedRaces: number;
  tiedRacesTaken: number;
  leadsLostToHeadOns: number;
  applesLeftToMove: number;
}

export function noRaces(): RaceCounts {
  return { tiedRaces: 0, tiedRacesTaken: 0, leadsLostToHeadOns: 0, applesLeftToMove: 0 };
}

/** A RaceMeter follows every tick of a match. It searches the board only once for each apple, so it is cheap. */
export class RaceMeter {
  readonly #counts: RaceCounts[] = [];
  /** This is the state of the match when the apple appeared. */
  #outset: Match;

  constructor(start: Match) {
    this.#outset = start;
  }

  follow(before: Match, { match, events, appleMoved }: Tick): void {
    if (appleMoved && appleMoved.keeper !== null) this.countsOf(appleMoved.keeper).applesLeftToMove++;
    for (const event of events)
      if (event.type === "crash" && event.cause === "head-on" && leadsAlone(before, event.seat))
        this.countsOf(event.seat).leadsLostToHeadOns++;
    if (sameCell(before.apple, match.apple)) return;
    const eater = events.find(({ type }) => type === "apple")?.seat;
    for (const seat of tiedSeats(this.#outset)) {
      this.countsOf(seat).tiedRaces++;
      // A snake that crashed on the way lost the race, even if it came back and took the apple.
      const hasCrashed = snakeIn(match, seat)?.crashes !== snakeIn(this.#outset, seat)?.crashes;
      if (seat === eater && !hasCrashed) this.countsOf(seat).tiedRacesTaken++;
    }
    this.#outset = match;
  }

  countsOf(seat: number): RaceCounts {
    return (this.#counts[seat] ??= noRaces());
  }
}

function leadsAlone(match: Match, seat: number): boolean {
  const score = snakeIn(match, seat)?.score ?? 0;
  return match.snakes.every((other) => other.seat === seat || other.score < score);
}

/** Returns the seats that can reach the apple soonest, if there are several of them. */
function tiedSeats(match: Match): number[] {
  const { settings, snakes, apple } = match;
  if (!apple || snakes.length < 2) return [];
  const opensOn = opensOnIn(match);
  const racers = snakes
    .flatMap(({ seat, body: [head], pausedFor }) =>
      head ? [{ seat, head, pausedFor, atBest: pausedFor + movesBetween(head, apple) }] : [],
    )
    .sort((a, b) => a.atBest - b.atBest);

  let soonest = Infinity;
  let seats: number[] = [];
  for (const { seat, head, pausedFor, atBest } of racers) {
    if (atBest > soonest) break;
    const ticks = distanceField(settings, opensOn, [head], pausedFor).moves[indexOf(settings, apple)];
    if (ticks === undefined || ticks === UNREACHABLE || ticks > soonest) continue;
    seats = ticks === soonest ? [...seats, seat] : [seat];
    soonest = ticks;
  }
  return seats.length > 1 ? seats : [];
}
