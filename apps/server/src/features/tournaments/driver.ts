import type { Level } from "@zmeika/brains";
import { MOST_ENTRANTS } from "@zmeika/competition";
import { type Pairing, Refusal, TOURNAMENT_BREAK_SECONDS, TOURNAMENT_KEEP_SECONDS } from "@zmeika/protocol";
import { arrangeMatch, type ArrangeParts, type MatchPlan } from "../../modes/match/arrange-match.ts";
import { Repeater } from "../../platform/operations/repeat.ts";
import type { Platform } from "../../platform/platform.ts";
import { playerIdOf } from "../../platform/players/player.ts";
import type { Queries } from "../../platform/store/store.ts";
import type { Decision, DrivenTournament } from "./driver-queries.ts";
import type * as queries from "./queries.ts";
import { closeGames } from "./running-games.ts";
import type { TournamentGameRow, TournamentRow, Version } from "./tables.ts";
import { isActive, type StoredEntrant } from "./tournament-rows.ts";

const BEAT_MS = { busy: 200, idle: 1000 };
/** The driver checks this often that its games still exist. */
const ASK_EVERY_MS = 2000;

type Parts = ArrangeParts & Pick<Platform, "store" | "checkpoints" | "cluster" | "clock" | "log">;

interface Driven {
  readonly stored: DrivenTournament;
  /** This time is on the clock of this process. */
  readonly breakEndsAt: number;
  askedAt: number;
}

/**
 * Runs the tournaments that this process has claimed. Their whole state is in the database, so another process can
 * take over at any moment. Games that are being played in a live process then continue.
 */
export class TournamentDriver {
  readonly #parts: Parts;
  readonly #db: Queries<typeof queries>;
  readonly #driven = new Map<string, Driven>();
  /** Holds the step that each tournament is taking now, by id. */
  readonly #steps = new Map<string, Promise<void>>();
  readonly #beats = new Repeater(
    () => this.#beat(),
    () => (this.#driven.size + this.#steps.size > 0 ? BEAT_MS.busy : BEAT_MS.idle),
  );

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#db = parts.store.queries();
  }

  /** Call this when matchmaking has started. */
  start(): void {
    if (this.#parts.store.exists) void this.#beats.start();
  }

  /** Stops opening games, and leaves the tournaments to other processes or to the server's next start. */
  async handOver(): Promise<void> {
    await this.#beats.stop();
    await Promise.all(this.#steps.values());
    if (this.#driven.size > 0)
      await this.#db.releaseTournaments(this.#parts.checkpoints.lease).catch(() => undefined);
    this.#driven.clear();
  }

  async #beat(): Promise<void> {
    const { cluster } = this.#parts;
    if (!cluster.isReady()) return;
    const versions = await this.#db.claimTournaments(this.#parts.checkpoints.lease, Date.now());
    const claimed = new Set(versions.map(({ id }) => id));
    for (const id of this.#driven.keys()) if (!claimed.has(id)) this.#driven.delete(id);
    // No tournament waits for another, because each may have to wait for a dead process or for its address's turn.
    for (const latest of versions)
      if (!this.#steps.has(latest.id)) this.#steps.set(latest.id, this.#advance(latest));
  }

  async #advance(latest: Version): Promise<void> {
    try {
      const driven = await this.#refreshed(latest);
      if (driven) await this.#step(driven);
    } catch (error) {
      // After a refusal, the step is tried again at the next beat.
      if (!(error instanceof Refusal))
        this.#parts.log.error({ err: error, tournament: latest.id }, "A tournament's step failed");
    } finally {
      this.#steps.delete(latest.id);
    }
  }

  /** The organiser decides how large a tournament is and how often it changes, so their address is charged. */
  async #refreshed({ id, version, address }: Version): Promise<Driven | null> {
    const { clock, store } = this.#parts;
    const known = this.#driven.get(id);
    if (known?.stored.row.version === version) return known;
    const db = store.queries<typeof queries>(address);
    const stored = await db.drivenTournament(id);
    if (!stored) return null;
    // Measuring raises the version, so this runs again until no game is left, and the tournament cannot end sooner.
    await db.measureGames(id);
    const isSameBreak = known?.stored.row.settled_at === stored.row.settled_at;
    const breakEndsAt = isSameBreak ? known.breakEndsAt : clock.now() + 1000 * TOURNAMENT_BREAK_SECONDS;
    const driven = { stored, breakEndsAt, askedAt: known?.askedAt ?? -Infinity };
    this.#driven.set(id, driven);
    return driven;
  }

  async #step(driven: Driven): Promise<void> {
    const { row, ready, isOver } = driven.stored;
    const lost = await this.#lostIn(driven);
    if (lost.length > 0) await this.#decide(row, { lost });
    if (lost.length > 0 || this.#parts.clock.now() < driven.breakEndsAt) return;
    if (isOver) await this.#decide(row, { finishes: true });
    if (ready.length > 0) await this.#play(driven.stored, ready);
  }

  async #lostIn(driven: Driven): Promise<string[]> {
    const { playing } = driven.stored;
    if (playing.length === 0 || performance.now() < driven.askedAt + ASK_EVERY_MS) return [];
    driven.askedAt = performance.now();
    return this.#db.lostMatches(driven.stored.row.id);
  }

  /** If the server is too busy for a game, the game is tried again at the next beat. */
  async #play(stored: DrivenTournament, games: readonly Pairing[]): Promise<void> {
    const { row, pairings } = stored;
    const added: TournamentGameRow[] = [];
    try {
      for (const game of games) added.push(await this.#openGame(stored, game));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.reason === "invalid" && added.length === 0) {
        this.#parts.log.warn(
          { tournament: row.id, why: error.message },
          "A tournament cannot go on, and ends early",
        );
        await this.#decide(row, { finishes: true });
      }
    } finally {
      // Games that were not stored are closed, because their players would never hear of them.
      const store = (): Promise<boolean> =>
        this.#parts.checkpoints.save().then(() => this.#decide(row, { added, pairings }));
      if (added.length > 0 && !(await store().catch(() => false))) await closeGames(added);
    }
  }

  async #openGame(
    { row, terms, entrants }: DrivenTournament,
    { id, round, entrants: numbers }: Pairing,
  ): Promise<TournamentGameRow> {
    const game = { tournament: row.id, id, round, entrants: JSON.stringify(numbers), measures: null };
    const seated = numbers.flatMap((number) => entrants[number] ?? []);
    if (seated.filter(isActive).length < 2) {
      const scores = JSON.stringify(seated.map((each) => (isActive(each) ? 0 : null)));
      return { ...game, match_id: null, room: "", process: "", scores };
    }
    const { matchId, roomId } = await arrangeMatch(
      {
        settings: terms.settings,
        map: terms.map,
        place: terms.place,
        players: seated.map(seatOf),
        keepSeconds: TOURNAMENT_KEEP_SECONDS,
        private: !row.listed,
        address: row.address,
        // All of a tournament's entrants may watch its final.
        contest: { name: row.name, labels: { tournament: row.id }, audience: MOST_ENTRANTS },
      },
      this.#parts,
    );
    return { ...game, match_id: matchId, room: roomId, process: "", scores: null };
  }

  #decide({ id, version }: TournamentRow, decision: Omit<Decision, "version">): Promise<boolean> {
    return this.#db.applyDecision(id, this.#parts.checkpoints.lease, { ...decision, version });
  }
}

function seatOf(
  entrant: StoredEntrant,
  seat: number,
  seated: readonly StoredEntrant[],
): MatchPlan["players"][number] {
  const { kind, key_id, name, unnamed } = entrant;
  const madeUpName = unnamed ? name : undefined;
  if (kind === "server-bot" && isActive(entrant)) return { level: key_id as Level, madeUpName };
  // Two entrants can share a key, if a named entrant took over the key with which a guest had entered.
  const isFirst = !seated.slice(0, seat).some((other) => isActive(other) && other.key_id === key_id);
  const id = (isActive(entrant) && isFirst ? key_id : null) ?? playerIdOf(undefined);
  return { id, name, kind: kind === "person" ? kind : "bot", madeUpName, isOut: id !== key_id };
}
