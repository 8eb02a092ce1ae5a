import type { PlaceName, Result } from "@zmeika/protocol";
import type { Replay } from "@zmeika/rules";
import { NAMELESS } from "../../platform/players/names.ts";
import type { Member } from "../../platform/players/roster.ts";
import type { MatchRecord } from "../../platform/records/match-record.ts";
import { holderOf, type SeatClaim } from "./seating.ts";

/** A report is a match's record without the fields that only the room knows. */
export type MatchReport = Omit<
  MatchRecord,
  "room" | "arranged" | "contest" | "label" | "isForTable" | "private" | "address"
>;

export interface Ended {
  readonly round: number;
  readonly place: PlaceName;
  readonly report: MatchReport;
  /** The players in these seats were away when time ran out. */
  readonly awayAtEnd?: readonly number[];
}

/** Keeps a room's finished matches for as long as a member may still be reading their result. */
export class Results {
  #last: Ended | null = null;
  /** A player who has not accepted the rematch still reads the result of their own last match. */
  readonly #lastPlayedBy = new WeakMap<Member, MatchReport>();

  /** The replay is left out, because it grows with the match. The database has it. */
  get saved(): Ended | null {
    return this.#last && { ...this.#last, report: { ...this.#last.report, replay: "" } };
  }

  add(ended: Ended, players: readonly Member[]): void {
    this.#last = ended;
    for (const member of players) this.#lastPlayedBy.set(member, ended.report);
  }

  /** Builds the result from the match's present `claims`, because it shows who has left the room since. */
  last(claims: readonly SeatClaim[]): Result | null {
    if (!this.#last) return null;
    const { round, place, report, awayAtEnd = [] } = this.#last;
    const { id, reason } = report;
    if (reason === "interrupted") return null;
    const standings = report.standings.flatMap((placing) => {
      const claim = claims[placing.seat];
      return claim
        ? { ...holderOf(claim), ...placing, look: claim.look, awayAtEnd: awayAtEnd.includes(placing.seat) }
        : [];
    });
    return { round, matchId: id, place, reason, standings };
  }

  /** The reports are changed in place, because several members may hold the same one. */
  dropNames(players: readonly string[], members: readonly Member[]): void {
    for (const report of this.#reports(members)) {
      const seats = report.players.filter(({ id }) => players.includes(id)).map(({ seat }) => seat);
      if (seats.length === 0 || report.replay === "") continue;
      const replay = JSON.parse(report.replay) as Replay;
      const nameless = replay.players.map((each, seat) =>
        seats.includes(seat) ? { ...each, ...NAMELESS } : each,
      );
      Object.assign(report, { replay: `${JSON.stringify({ ...replay, players: nameless })}\n` });
    }
  }

  /** Without an id, this returns the last match's replay. */
  replayOf(matchId: string | undefined, members: readonly Member[]): string | null {
    const found = this.#reports(members).find(({ id }) => matchId === undefined || id === matchId);
    return found && found.replay !== "" ? found.replay : null;
  }

  #reports(members: readonly Member[]): MatchReport[] {
    const reports = [this.#last?.report, ...members.map((member) => this.#lastPlayedBy.get(member))];
    return [...new Set(reports)].filter((report) => report !== undefined);
  }
}
