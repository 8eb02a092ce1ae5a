import { signal } from "@preact/signals";
import type { ClassContest, ContestGame } from "@zmeika/client";
import type { Plan } from "@zmeika/competition";
import type { GameMap, Settings } from "@zmeika/rules";
import { drawn, OfflineTournament, type ReplayTexts, type StoredGame } from "@zmeika/runner";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type * as engine from "../../engine/index.ts";
import type { Entrant } from "./entrants.ts";

/** The first games also start the threads, so they say little about the time left. */
const GAMES_TO_ESTIMATE = 4;

export type Engine = Pick<typeof engine, "warmUp" | "tryBrain" | "playGames" | "MOVE_TIMEOUT_MS">;

export interface ContestTerms {
  readonly title: string;
  readonly entrants: readonly Entrant[];
  readonly plan: Omit<Plan, "absent">;
  readonly settings: Settings;
  readonly map: GameMap | null;
  readonly seed: number;
}

export type Publish = (
  contest: ClassContest,
  games: readonly ContestGame[],
  onProgress: (share: number) => void,
) => Promise<unknown>;

export type RunState =
  | {
      readonly step: "checking" | "playing" | "publishing";
      readonly done: number;
      readonly all: number;
      readonly secondsLeft?: number | undefined;
    }
  | { readonly step: "stopped" | "published" | "nobodyStarts" }
  | { readonly step: "failed"; readonly error: unknown };

export interface ContestHead {
  /** This tells the run from the class's earlier ones. */
  readonly run: number;
  readonly terms: ContestTerms;
  /** These follow the order of the lot. The list is empty until the bots have been checked. */
  readonly problems: readonly (string | null)[];
}

export interface KeptGame {
  readonly result: StoredGame;
  readonly replay: string;
  /** A bot that prints on every tick leaves a megabyte in each of hundreds of games, so the notes wait compressed. */
  readonly notes: Uint8Array;
}

export interface KeptContest {
  readonly head: ContestHead;
  readonly games: readonly KeptGame[];
}

export interface ContestStore {
  putHead(head: ContestHead): Promise<unknown>;
  putGame(run: number, game: KeptGame): Promise<unknown>;
}

/** A ContestRun plays a contest and publishes it. After a stop, a failure or a reload, it goes on with its games. */
export class ContestRun {
  readonly state = signal<RunState>({ step: "stopped" });
  /** This turns false if the store refuses something. The contest then lasts only as long as the page. */
  readonly isKept = signal(true);
  readonly #head: ContestHead;
  /** The entrants are in the order of the lot. */
  readonly #entrants: readonly Entrant[];
  readonly #store: ContestStore;
  readonly #engine: Engine;
  readonly #publish: Publish;
  readonly #problems: (string | null)[];
  readonly #games: Map<number, KeptGame>;
  #running: AbortController | null = null;

  constructor({ head, games }: KeptContest, store: ContestStore, engine: Engine, publish: Publish) {
    const { plan, entrants, seed } = head.terms;
    this.#head = head;
    this.#entrants = drawn(plan, entrants, seed);
    this.#problems = [...head.problems];
    this.#games = new Map(games.map((game) => [game.result.number, game]));
    this.#store = store;
    this.#engine = engine;
    this.#publish = publish;
  }

  get played(): number {
    return this.#games.size;
  }

  /** Resolves when the run has ended in any way. `state` then says how. */
  async go(): Promise<void> {
    if (this.#running) return;
    const { signal } = (this.#running = new AbortController());
    try {
      this.state.value = { step: await this.#run(signal) };
    } catch (error) {
      this.state.value = { step: "failed", error };
    }
    this.#running = null;
  }

  stop(): void {
    this.#running?.abort();
  }

  async #run(signal: AbortSignal): Promise<"stopped" | "published" | "nobodyStarts"> {
    const { title, plan, settings, map, seed } = this.#head.terms;
    if (!(await this.#check(signal))) return "stopped";
    const absent = this.#problems.flatMap((problem, entrant) => (problem === null ? [] : entrant));
    if (absent.length === plan.entrants) return "nobodyStarts";
    await this.#keep(this.#store.putHead({ ...this.#head, problems: this.#problems }));
    const tournament = new OfflineTournament(
      { ...plan, absent },
      this.#entrants.map(({ name }, entrant) => ({
        name,
        problem: this.#problems[entrant] ?? null,
        codeStamp: "",
      })),
      seed,
      {
        // Two tabs may have stored different games under one number.
        get: (number, key) => [this.#games.get(number)?.result].find((result) => result?.key === key),
        add: (result, texts) => texts && this.#add(result, texts),
      },
    );
    await this.#play(tournament, signal);
    const { width, height, duration, speed } = settings;
    const terms = { width, height, duration, speed, map: map?.name ?? null, seed };
    const report = { ...tournament.report(), title, terms };
    if (report.expectedGames !== null) return "stopped";

    const show = (done: number): void => void (this.state.value = { step: "publishing", done, all: 1 });
    show(0);
    await this.#publish(
      { report, pupils: this.#entrants.map(({ pupil }) => pupil) },
      report.games
        .flatMap(({ number, file }) => (file === null ? [] : (this.#games.get(number) ?? [])))
        .map(unpacked),
      show,
    );
    return "published";
  }

  /** Loads the bots one at a time, so that none is late because the PC is busy. It returns false after a stop. */
  async #check(signal: AbortSignal): Promise<boolean> {
    for (const entrant of this.#entrants.slice(this.#problems.length)) {
      this.state.value = { step: "checking", done: this.#problems.length, all: this.#entrants.length };
      // If a language cannot be fetched, the run fails here, and no pupil forfeits for it.
      if ("language" in entrant) await this.#engine.warmUp(entrant.language);
      this.#problems.push(await this.#engine.tryBrain(entrant));
      if (signal.aborted) return false;
    }
    return true;
  }

  #add(result: StoredGame, { replay, notes }: ReplayTexts): void {
    const game = { result, replay, notes: deflateSync(strToU8(notes), { level: 1 }) };
    this.#games.set(result.number, game);
    void this.#keep(this.#store.putGame(this.#head.run, game));
  }

  #keep(writing: Promise<unknown>): Promise<unknown> {
    return writing.catch(() => (this.isKept.value = false));
  }

  #play(tournament: OfflineTournament, signal: AbortSignal): Promise<void> {
    const { settings, map } = this.#head.terms;
    const rules = { settings, map, timeoutMs: this.#engine.MOVE_TIMEOUT_MS, keepsReplays: true };
    const began = performance.now();
    const kept = this.played;
    return tournament.playOut({
      signal,
      play: (lineUps) => this.#engine.playGames({ brains: this.#entrants, rules, lineUps, signal }),
      show: (done, all) => {
        const played = this.played - kept;
        const seconds = (performance.now() - began) / 1000;
        const secondsLeft = played < GAMES_TO_ESTIMATE ? undefined : (seconds / played) * (all - done);
        this.state.value = { step: "playing", done, all, secondsLeft };
      },
    });
  }
}

function unpacked({ result, replay, notes }: KeptGame): ContestGame {
  return {
    number: result.number,
    replay,
    get notes() {
      return strFromU8(inflateSync(notes));
    },
  };
}
