import { matchMaker } from "@colyseus/core";
import type { Level } from "@zmeika/brains";
import { MOST_ENTRANTS } from "@zmeika/competition";
import { type Pairing, Refusal, TOURNAMENT_BREAK_SECONDS, TOURNAMENT_KEEP_SECONDS } from "@zmeika/protocol";
import { arrangeMatch, type ArrangeParts, type MatchPlan } from "../../modes/match/arrange-match.ts";
import { ProcessCall } from "../../platform/cluster/process-call.ts";
import { repeat } from "../../platform/operations/repeat.ts";
import type { Platform } from "../../platform/platform.ts";
import { playerIdOf } from "../../platform/players/player.ts";
import type { Queries } from "../../platform/store/store.ts";
import type { Decision } from "./driver-queries.ts";
import type * as queries from "./queries.ts";
import { closeGames } from "./running-games.ts";
import { readyGames } from "./schedule.ts";
import type { TournamentGameRow, TournamentRow } from "./tables.ts";
import { type Entered, isIn, type StoredTournament } from "./tournament-rows.ts";

const BEAT_MS = { busy: 200, idle: 1000 };
/** How often another process is asked whether it still has its games. */
const ASK_EVERY_MS = 2000;

type Parts = ArrangeParts & Pick<Platform, "store" | "archive" | "cluster" | "clock" | "log">;

interface Driven {
  readonly stored: StoredTournament;
  /** On this process's clock. */
  readonly breakEndsAt: number;
  askedAt: number;
}

/**
 * Plays the tournaments that this process has claimed. All that it knows is in the database, so any process can take
 * over at any moment, and the games of one that is still alive go on.
 */
export class TournamentDriver {
  readonly #parts: Parts;
  readonly #db: Queries<typeof queries>;
  readonly #driven = new Map<string, Driven>();
  /** The matches that were opened here and have not ended. */
  readonly #open = new Set<string>();
  /** Of these matches, those that will never be stored. */
  readonly #lostOf = new ProcessCall("lost-matches", (matches: readonly string[]) =>
    matches.filter((id) => !this.#open.has(id) && !this.#parts.archive.isWaiting(id)),
  );
  #stopBeating = (): Promise<void> => Promise.resolve();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#db = parts.store.queries();
  }

  /** Call it once matchmaking is up. */
  async start(): Promise<void> {
    if (!this.#parts.store.exists) return;
    await this.#lostOf.listen();
    this.#stopBeating = repeat(
      () => this.#beat(),
      () => (this.#driven.size > 0 ? BEAT_MS.busy : BEAT_MS.idle),
      this.#parts.log,
    );
  }

  /** Opens no more games, and leaves its tournaments to the other processes, or to the next start. */
  async handOver(): Promise<void> {
    await this.#stopBeating();
    if (this.#driven.size > 0) await this.#db.releaseTournaments(matchMaker.processId).catch(() => undefined);
    this.#driven.clear();
  }

  async #beat(): Promise<void> {
    const { cluster } = this.#parts;
    if (!cluster.isReady()) return;
    const versions = await this.#db.claimTournaments(matchMaker.processId, Date.now());
    for (const id of this.#driven.keys()) if (!versions.has(id)) this.#driven.delete(id);
    // Side by side, since each may have to wait out a dead process.
    const steps = [...versions].map(async ([id, version]) => {
      const driven = await this.#refreshed(id, version);
      if (driven) await this.#step(driven);
    });
    await Promise.allSettled(steps);
    await Promise.all(steps);
  }

  async #refreshed(id: string, version: number): Promise<Driven | null> {
    const { clock } = this.#parts;
    const known = this.#driven.get(id);
    if (known?.stored.row.version === version) return known;
    const stored = await this.#db.readTournament(id);
    if (!stored) return null;
    const isSameBreak = known?.stored.row.settled_at === stored.row.settled_at;
    const breakEndsAt = isSameBreak ? known.breakEndsAt : clock.now() + 1000 * TOURNAMENT_BREAK_SECONDS;
    const driven = { stored, breakEndsAt, askedAt: known?.askedAt ?? -Infinity };
    this.#driven.set(id, driven);
    return driven;
  }

  async #step(driven: Driven): Promise<void> {
    const { row, schedule, playing } = driven.stored;
    const lost = await this.#lostIn(driven);
    if (lost.length > 0) await this.#decide(row, { lost });
    if (lost.length > 0 || this.#parts.clock.now() < driven.breakEndsAt) return;
    if (schedule.due.length + playing.length === 0 && !row.paused)
      await this.#decide(row, { finishes: true });
    const ready = readyGames(schedule.due, playing).filter(({ round }) => !row.paused || round <= row.round);
    if (ready.length > 0) await this.#play(driven.stored, ready);
  }

  async #lostIn(driven: Driven): Promise<string[]> {
    const { playing } = driven.stored;
    if (playing.length === 0 || performance.now() < driven.askedAt + ASK_EVERY_MS) return [];
    const lost = await Promise.all(
      [...new Set(playing.map(({ process }) => process))].map((process) => {
        const matches = playing.flatMap((game) => (game.process === process ? (game.match_id ?? []) : []));
        return this.#lostOf.ask(process, matches).catch(() => (this.#parts.cluster.isReady() ? matches : []));
      }),
    );
    driven.askedAt = performance.now();
    return lost.flat();
  }

  /** A game for which the server has no room now is tried again at the next beat. */
  async #play(stored: StoredTournament, games: readonly Pairing[]): Promise<void> {
    const { row } = stored;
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
      // Nobody would be called to them.
      if (added.length > 0 && !(await this.#decide(row, { added }).catch(() => false)))
        await closeGames(added);
    }
  }

  async #openGame(
    { row, terms, entrants }: StoredTournament,
    { id, round, entrants: numbers }: Pairing,
  ): Promise<TournamentGameRow> {
    const game = { tournament: row.id, id, round, entrants: JSON.stringify(numbers) };
    const seated = numbers.flatMap((number) => entrants[number] ?? []);
    if (seated.filter(isIn).length < 2) {
      const scores = JSON.stringify(seated.map((each) => (isIn(each) ? 0 : null)));
      return { ...game, match_id: null, room: "", process: "", scores };
    }
    const { matchId, roomId, record } = await arrangeMatch(
      {
        settings: terms.settings,
        map: terms.map,
        place: terms.place,
        players: seated.map(seatOf),
        keepSeconds: TOURNAMENT_KEEP_SECONDS,
        private: !row.listed,
        address: row.address,
        // All of a tournament's entrants may watch its final.
        contest: { labels: { tournament: row.id }, audience: MOST_ENTRANTS },
      },
      this.#parts,
    );
    this.#open.add(matchId);
    void record.then(() => this.#open.delete(matchId));
    return { ...game, match_id: matchId, room: roomId, process: matchMaker.processId, scores: null };
  }

  #decide({ id, version }: TournamentRow, decision: Omit<Decision, "version">): Promise<boolean> {
    return this.#db.applyDecision(id, matchMaker.processId, { ...decision, version });
  }
}

function seatOf(entrant: Entered, seat: number, table: readonly Entered[]): MatchPlan["players"][number] {
  const { kind, key_id, name, unnamed } = entrant;
  const madeUpName = unnamed ? name : undefined;
  if (kind === "server-bot" && isIn(entrant)) return { level: key_id as Level, madeUpName };
  // A named entrant may have moved to a key with which a guest had entered.
  const isFirst = !table.slice(0, seat).some((other) => isIn(other) && other.key_id === key_id);
  const id = (isIn(entrant) && isFirst ? key_id : null) ?? playerIdOf(undefined);
  return { id, name, kind: kind === "person" ? kind : "bot", madeUpName, isOut: id !== key_id };
}
