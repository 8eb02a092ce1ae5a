import type { Result } from "@zmeika/protocol";
import type { Member } from "../../players/roster.ts";
import type { MatchReport, PlayedMatch } from "./played-match.ts";
import { lookIn, type Seating } from "./seating.ts";

/** The matches that have ended in a room, for as long as somebody there may still be reading their result. */
export class Results {
  #last: { readonly round: number; readonly played: PlayedMatch; readonly report: MatchReport } | null = null;
  readonly #lastPlayedBy = new WeakMap<Member, MatchReport>();

  add(round: number, played: PlayedMatch, report: MatchReport): void {
    this.#last = { round, played, report };
    for (const { member } of played.claims) if (member) this.#lastPlayedBy.set(member, report);
  }

  /** Worked out anew, since it tells who has left the room since. */
  last(seating: Seating): Result | null {
    const outcome = this.#last?.played.match.outcome;
    if (!this.#last || !outcome) return null;
    const { round, played, report } = this.#last;
    const standings = report.standings.flatMap((placing) => {
      const claim = played.claims[placing.seat];
      return claim ? { ...seating.holderOf(claim), ...placing, look: lookIn(claim) } : [];
    });
    return { round, matchId: report.id, place: played.place, reason: outcome.reason, standings };
  }

  /** Without an id, the last match's. */
  replayOf(matchId: string | undefined, members: readonly Member[]): string | null {
    const reports = [this.#last?.report, ...members.map((member) => this.#lastPlayedBy.get(member))];
    return reports.find((report) => matchId === undefined || report?.id === matchId)?.replay ?? null;
  }
}
