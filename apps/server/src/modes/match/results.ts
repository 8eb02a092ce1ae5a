import type { PlaceName, Result } from "@zmeika/protocol";
import type { MatchReport } from "./played-match.ts";
import { holderOf, type SeatClaim } from "./seating.ts";

interface Ended {
  readonly round: number;
  readonly place: PlaceName;
  readonly report: MatchReport;
}

/** The matches that have ended in a room, for as long as somebody there may still be reading their result. */
export class Results {
  #last: Ended | null = null;
  /** By member id, the last match that each played. */
  readonly #lastPlayedBy = new Map<string, MatchReport>();

  add(ended: Ended, claims: readonly SeatClaim[]): void {
    this.#last = ended;
    for (const { occupant } of claims) if (occupant !== "") this.#lastPlayedBy.set(occupant, ended.report);
  }

  forget(memberId: string): void {
    this.#lastPlayedBy.delete(memberId);
  }

  /** The result is made anew from the match's `claims`, since it tells who has left the room since. */
  last(claims: readonly SeatClaim[]): Result | null {
    if (!this.#last) return null;
    const {
      round,
      place,
      report: { id, reason, standings: placings },
    } = this.#last;
    if (reason === "interrupted") return null;
    const standings = placings.flatMap((placing) => {
      const claim = claims[placing.seat];
      return claim ? { ...holderOf(claim), ...placing, look: claim.look } : [];
    });
    return { round, matchId: id, place, reason, standings };
  }

  /** Without an id, it is the last match's. */
  replayOf(matchId: string | undefined): string | null {
    const reports = [this.#last?.report, ...this.#lastPlayedBy.values()];
    return reports.find((report) => matchId === undefined || report?.id === matchId)?.replay ?? null;
  }
}
