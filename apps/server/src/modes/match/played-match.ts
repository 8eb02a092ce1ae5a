import type { PlaceName } from "@zmeika/protocol";
import {
  byFinish,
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
import { areRatedPlayers } from "../../ladder/rated.ts";
import type { Player } from "../../players/player.ts";
import type { MatchRecord, RecordedReason } from "../../records/match-record.ts";
import { lookIn, type SeatClaim } from "./seating.ts";

/** A record, but for what only the room knows. */
export type MatchReport = Omit<MatchRecord, "room" | "arranged" | "tournament" | "private" | "address">;

export interface MatchTerms {
  readonly settings: Settings;
  readonly map: GameMap | null;
  /** With the right players. */
  readonly mayBeRated?: () => boolean;
  /** Its result counts, rated or not. */
  readonly isContest?: boolean;
}

/** One match, from its countdown to its record. */
export class PlayedMatch {
  readonly id: string;
  /** By seat. */
  readonly claims: readonly SeatClaim[];
  readonly place: PlaceName;
  /** Unless it is cut short. */
  readonly rated: boolean;
  /** By seat, as they were at the start. */
  readonly #players: readonly Player[];
  readonly #hidesBotTurns: boolean;
  readonly #recorder: Recorder;
  #match: Match;

  constructor(
    id: string,
    claims: readonly SeatClaim[],
    { settings, map, place, mayBeRated = () => false, isContest = false }: MatchTerms & { place: PlaceName },
    placer: Placer,
  ) {
    this.id = id;
    this.claims = claims;
    this.place = place;
    // A member may have claimed a name since they sat down.
    this.#players = claims.map(({ player, member }) =>
      member?.player.account ? { ...player, account: member.player.account } : player,
    );
    this.rated = claims.length === settings.players && areRatedPlayers(this.#players) && mayBeRated();
    this.#hidesBotTurns = this.rated || isContest;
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

  /** As others may know it. In a match that counts they get no bot's coming turn, which a program could answer in time. */
  get shown(): Match {
    if (!this.#hidesBotTurns) return this.#match;
    const snakes = this.#match.snakes.map((snake) =>
      snake.turns.length === 0 || this.#players[snake.seat]?.kind === "person"
        ? snake
        : { ...snake, turns: [] },
    );
    return { ...this.#match, snakes };
  }

  /** As shown. */
  facingOf(seat: number): Direction | undefined {
    const snake = snakeIn(this.shown, seat);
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
      .sort(byFinish);
    if (!outcome)
      this.changePresence(
        snakes.filter(({ left }) => !left).map(({ seat }) => seat),
        "left",
      );
    const players = this.claims.map(({ seat, player, shownAs, member }, index) => ({
      seat,
      ...(this.#players[index] ?? player),
      ...(member?.shownAs ?? shownAs),
    }));
    const shown = this.claims.map((claim) => ({ ...(claim.member ?? claim).shownAs, ...lookIn(claim) }));
    const ending = outcome?.reason ?? reason;
    return {
      id: this.id,
      rated: this.rated && ending !== "interrupted" && standings.some(({ left }) => !left),
      finishedAt: new Date().toISOString(),
      settings,
      map: map?.name ?? "",
      players,
      standings,
      reason: ending,
      replay: this.#recorder.finish(this.#match, shown, this.place),
    };
  }
}
