import {
  createMatch,
  type Direction,
  facing,
  type GameMap,
  type Match,
  type Placer,
  type PresenceChange,
  queueTurn,
  Recorder,
  type Settings,
  snakeIn,
  type TurnRequest,
} from "@zmeika/rules";
import type { MatchRecord, RecordedReason } from "../../records/match-record.ts";
import type { SeatClaim } from "./seating.ts";

/** A record, but for what only the room knows. */
export type MatchReport = Omit<MatchRecord, "room" | "arranged">;

/** One match, from its countdown to its record. */
export class PlayedMatch {
  readonly id: string;
  /** By seat. */
  readonly claims: readonly SeatClaim[];
  readonly #recorder: Recorder;
  #match: Match;

  constructor(
    id: string,
    claims: readonly SeatClaim[],
    settings: Settings,
    map: GameMap | null,
    placer: Placer,
  ) {
    this.id = id;
    this.claims = claims;
    this.#match = createMatch(
      settings,
      map,
      claims.map(({ seat }) => seat),
    );
    this.#recorder = new Recorder(placer);
    this.changePresence(
      claims.filter(({ member }) => member?.away).map(({ seat }) => seat),
      "away",
    );
  }

  get match(): Match {
    return this.#match;
  }

  facingOf(seat: number): Direction | undefined {
    const snake = snakeIn(this.#match, seat);
    return snake && facing(snake, this.#match.tick);
  }

  turn(seat: number, request: TurnRequest): void {
    this.#match = queueTurn(this.#match, seat, request);
  }

  tick(): void {
    this.#match = this.#recorder.step(this.#match).match;
  }

  /** Changes that fall together are judged together: if all who are left leave, none of them wins. */
  changePresence(seats: readonly number[], change: PresenceChange): void {
    this.#match = this.#recorder.changePresence(this.#match, seats, change);
  }

  /** Where the rules have not ended the match, it ends here for `reason`, and nobody wins. */
  finish(reason: RecordedReason = "interrupted"): MatchReport {
    const { settings, map, snakes, outcome } = this.#match;
    const standings = snakes
      .map(({ seat, score, apples, crashes, left }) => {
        return { seat, score, apples, crashes, left, won: outcome?.winners.includes(seat) ?? false };
      })
      .sort((a, b) => Number(a.left) - Number(b.left) || b.score - a.score);
    if (!outcome)
      this.changePresence(
        snakes.filter(({ left }) => !left).map(({ seat }) => seat),
        "left",
      );
    return {
      id: this.id,
      finishedAt: new Date().toISOString(),
      settings,
      map: map?.name ?? "",
      players: this.claims.map(({ seat, player, shownAs }) => ({ seat, ...player, ...shownAs })),
      standings,
      reason: outcome?.reason ?? reason,
      replay: this.#recorder.finish(
        this.#match,
        this.claims.map(({ shownAs }) => shownAs),
      ),
    };
  }
}
