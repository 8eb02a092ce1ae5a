import { randomUUID } from "node:crypto";
import type { PlaceName } from "@zmeika/protocol";
import { applyPresence, createMatch, type Match } from "@zmeika/rules";
import type { Member } from "../../platform/players/roster.ts";
import { type AuthorityOptions, pickPlace } from "../../platform/rooms/authority.ts";
import { type MatchTerms, PlayedMatch } from "./played-match.ts";
import { type MatchReport, Results } from "./results.ts";
import type { MatchHead, RecordingPart, SavedMatch } from "./saved-match.ts";
import type { SeatClaim, Seating } from "./seating.ts";

export interface SeriesTerms extends MatchTerms {
  /** If no scenery is given, each match gets a random one. */
  readonly place?: PlaceName | undefined;
}

/** Holds a room's present match and the results before it. With the seats, this is what a checkpoint saves. */
export class Series {
  readonly results = new Results();
  round = 1;
  matchId: string;
  place: PlaceName;
  /** This is null while the room waits for players. */
  played: PlayedMatch | null = null;
  readonly #terms: SeriesTerms;
  readonly #seating: Seating;

  constructor(terms: SeriesTerms, seating: Seating, firstMatchId: string = randomUUID()) {
    this.#terms = terms;
    this.#seating = seating;
    this.matchId = firstMatchId;
    this.place = pickPlace(terms.place);
  }

  get savedHead(): MatchHead {
    const { round, matchId, place, results } = this;
    const played = this.#begun?.savedHead ?? null;
    return { round, matchId, place, seats: this.#seating.seats, last: results.saved, played };
  }

  get savedPlay(): SavedMatch | null {
    return this.#begun?.savedMatch ?? null;
  }

  get #begun(): PlayedMatch | null {
    return this.played?.phase === "countdown" ? null : this.played;
  }

  restore({ head, play, recording }: NonNullable<AuthorityOptions["restored"]>): void {
    const { round, matchId, place, seats, last, played } = head as MatchHead;
    Object.assign(this, { round, matchId, place });
    Object.assign(this.#seating.seats, seats);
    if (last) this.results.add(last, []);
    if (!played) return;
    this.played = new PlayedMatch(matchId, played.claims, place, this.#terms);
    this.played.restore(played, play as SavedMatch, recording as RecordingPart[]);
  }

  /** Returns the field with the snakes of the players who are seated so far. */
  preview(): Match {
    const { settings, map } = this.#terms;
    const { seats, away } = this.#seating;
    const seated = seats.seated.map(({ seat }) => seat);
    return applyPresence(
      createMatch(settings, map, seated),
      away.map((seat) => [0, seat, "away"]),
    );
  }

  newMatch(claims: readonly SeatClaim[]): PlayedMatch {
    const played = new PlayedMatch(this.matchId, claims, this.place, this.#terms);
    played.changePresence(this.#seating.away, "away");
    return played;
  }

  /** Keeps the result of a match that the rules have ended, for the members who played it. */
  finish(played: PlayedMatch, members: readonly Member[]): MatchReport {
    const { seats } = this.#seating;
    seats.lastPlayed = seats.seated;
    const report = played.finish(seats.seated);
    const players = members.filter(({ seat }) => seat !== null);
    this.results.add({ round: this.round, place: this.place, report, awayAtEnd: played.awayAtEnd }, players);
    return report;
  }

  nextRound(): void {
    this.round++;
    this.matchId = randomUUID();
    this.place = pickPlace(this.#terms.place, this.place);
  }
}
