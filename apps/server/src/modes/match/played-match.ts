import type { Phase, PlaceName } from "@zmeika/protocol";
import {
  byFinish,
  createMatch,
  type Direction,
  facing,
  type GameMap,
  lastTick,
  type Match,
  matchWith,
  type Placer,
  type PresenceChange,
  queueTurn,
  Recorder,
  type Settings,
  snakeIn,
  type Turn,
  type TurnRequest,
} from "@zmeika/rules";
import type { Player } from "../../platform/players/player.ts";
import type { RecordedReason } from "../../platform/records/match-record.ts";
import type { MatchReport } from "./results.ts";
import {
  packBoard,
  type PlayedHead,
  type RecordingPart,
  RecordingParts,
  type SavedMatch,
  unpackBoard,
} from "./saved-match.ts";
import type { SeatClaim } from "./seating.ts";

export interface MatchTerms {
  readonly settings: Settings;
  readonly map: GameMap | null;
  readonly newPlacer: () => Placer;
  readonly isRated?: (players: readonly Player[]) => boolean;
  /** The result of a contest's match counts, although the match is not rated. */
  readonly isContest?: boolean;
}

export function isRated(claims: readonly SeatClaim[], terms: MatchTerms): boolean {
  return (
    claims.length === terms.settings.players && (terms.isRated?.(claims.map(({ player }) => player)) ?? false)
  );
}

/** Runs one match, from its countdown to its record. */
export class PlayedMatch {
  readonly recording: RecordingParts;
  /** The players in these seats were away when time ran out. */
  awayAtEnd: readonly number[] = [];
  readonly #id: string;
  readonly #place: PlaceName;
  /** Holds the claims as they were at the start, by seat. */
  #claims: readonly SeatClaim[];
  readonly #terms: MatchTerms;
  #rated: boolean;
  readonly #recorder: Recorder;
  #match: Match;

  constructor(id: string, claims: readonly SeatClaim[], place: PlaceName, terms: MatchTerms) {
    this.#id = id;
    this.#claims = claims;
    this.#place = place;
    this.#terms = terms;
    this.#rated = isRated(claims, terms);
    this.#match = createMatch(terms.settings, terms.map);
    this.#recorder = new Recorder(terms.newPlacer());
    this.recording = new RecordingParts(id, this.#recorder);
  }

  get savedHead(): PlayedHead {
    return { claims: this.#claims, rated: this.#rated };
  }

  get savedMatch(): SavedMatch {
    return packBoard(this.#match);
  }

  restore({ rated }: PlayedHead, saved: SavedMatch, recording: readonly RecordingPart[]): void {
    this.#rated = rated;
    this.#match = matchWith(this.#match, unpackBoard(saved));
    this.recording.restore(recording);
  }

  /** A match that is interrupted is not rated after all. */
  get rated(): boolean {
    return this.#rated;
  }

  get phase(): Exclude<Phase, "waiting"> {
    if (this.#match.outcome) return "finished";
    return this.#match.tick === 0 ? "countdown" : "running";
  }

  /**
   * Returns the match as clients may see it. If the result counts, the bots' queued turns are hidden, because
   * another program could react to them in time.
   */
  get shown(): Match {
    if (!this.#rated && !this.#terms.isContest) return this.#match;
    const snakes = this.#match.snakes.map((snake) =>
      snake.turns.length === 0 || this.#claims[snake.seat]?.player.kind === "person"
        ? snake
        : { ...snake, turns: [] },
    );
    return { ...this.#match, snakes };
  }

  /** The database has said late who this player was all along, so the match may turn out to be rated. */
  identify(seat: number, { account }: Player): void {
    if (!account || this.phase === "finished") return;
    this.#claims = this.#claims.map((claim) =>
      claim.seat === seat ? { ...claim, player: { ...claim.player, account } } : claim,
    );
    this.#rated ||= isRated(this.#claims, this.#terms);
  }

  turnsOf(seat: number): readonly Turn[] | undefined {
    return snakeIn(this.#match, seat)?.turns;
  }

  /** Returns the direction that the snake is now shown to face, if the turn has changed it. */
  turn(seat: number, request: TurnRequest): Direction | undefined {
    const before = this.#facingOf(seat);
    this.#match = queueTurn(this.#match, seat, request);
    const now = this.#facingOf(seat);
    return now === before ? undefined : now;
  }

  forfeitTheAbsent(): void {
    this.changePresence(
      this.#claims.filter(({ occupant }) => occupant === "").map(({ seat }) => seat),
      "left",
    );
  }

  tick(): void {
    const before = this.#match;
    this.#match = this.#recorder.step(before).match;
    if (this.#match.tick >= lastTick(before.settings))
      this.awayAtEnd = before.snakes.filter(({ away }) => away).map(({ seat }) => seat);
  }

  /** Changes at the same moment are applied together, so nobody wins if all the remaining players leave at once. */
  changePresence(seats: readonly number[], change: PresenceChange): void {
    this.#match = this.#recorder.changePresence(this.#match, seats, change);
  }

  /**
   * If the rules have not ended the match, it ends here for `reason`, and nobody wins. `claims` give the latest
   * names.
   */
  finish(claims: readonly SeatClaim[], reason: RecordedReason = "interrupted"): MatchReport {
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
    const players = claims.map(({ seat, player, shownAs }) => ({
      seat,
      ...(this.#claims[seat]?.player ?? player),
      ...shownAs,
      sharesAddressWith: this.#sharingAddressWith(seat),
    }));
    const shown = claims.map(({ shownAs, look }) => ({ ...shownAs, ...look }));
    const ending = outcome?.reason ?? reason;
    return {
      id: this.#id,
      rated: this.rated && ending !== "interrupted" && standings.some(({ left }) => !left),
      finishedAt: new Date().toISOString(),
      settings,
      map: map?.name ?? "",
      players,
      standings,
      reason: ending,
      replay: this.#recorder.finish(this.#match, shown, this.#place),
    };
  }

  /** A player who never came may be at any address, so they count as sharing it with everybody. */
  #sharingAddressWith(seat: number): number[] {
    const visitors = this.#claims.filter(({ player }) => player.kind !== "server-bot");
    const own = visitors.find((claim) => claim.seat === seat);
    if (!own) return [];
    return visitors
      .filter((other) => other !== own && (!own.address || !other.address || other.address === own.address))
      .map((other) => other.seat);
  }

  #facingOf(seat: number): Direction | undefined {
    const snake = snakeIn(this.shown, seat);
    return snake && facing(snake, this.#match.tick);
  }
}
