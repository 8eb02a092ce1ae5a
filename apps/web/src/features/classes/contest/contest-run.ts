import { signal } from "@preact/signals";
import type { ClassContest, ContestGame } from "@zmeika/client";
import type { Plan } from "@zmeika/competition";
import type { GameMap, Settings } from "@zmeika/rules";
import { drawn, OfflineTournament, type ReplayTexts, type StoredGame } from "@zmeika/runner";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type * as engine from "../../workshop/engine/index.ts";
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

/** A ContestRun plays a contest and publishes it. After a stop or a failure, it goes on with the games that it has. */
export class ContestRun {
  readonly state = signal<RunState>({ step: "stopped" });
  readonly #terms: ContestTerms;
  /** The entrants are in the order of the lot. */
  readonly #entrants: readonly Entrant[];
  readonly #engine: Engine;
  readonly #publish: Publish;
  readonly #problems: (string | null)[] = [];
  readonly #results = new Map<number, StoredGame>();
  readonly #games = new Map<number, ContestGame>();
  #running: AbortController | null = null;

  constructor(terms: ContestTerms, engine: Engine, publish: Publish) {
    this.#terms = terms;
    this.#entrants = drawn(terms.plan, terms.entrants, terms.seed);
    this.#engine = engine;
    this.#publish = publish;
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
    const { title, plan, settings, map, seed } = this.#terms;
    if (!(await this.#check(signal))) return "stopped";
    const absent = this.#problems.flatMap((problem, entrant) => (problem === null ? [] : entrant));
    if (absent.length === plan.entrants) return "nobodyStarts";
    const tournament = new OfflineTournament(
      { ...plan, absent },
      this.#entrants.map(({ name }, entrant) => ({
        name,
        problem: this.#problems[entrant] ?? null,
        codeStamp: "",
      })),
      seed,
      {
        get: (number) => this.#results.get(number),
        add: (result) => this.#results.set(result.number, result),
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
      [...this.#games.values()],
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

  #play(tournament: OfflineTournament, signal: AbortSignal): Promise<void> {
    const { settings, map } = this.#terms;
    const rules = { settings, map, timeoutMs: this.#engine.MOVE_TIMEOUT_MS, keepsReplays: true };
    const began = performance.now();
    const kept = this.#results.size;
    return tournament.playOut({
      signal,
      play: (lineUps) => this.#engine.playGames({ brains: this.#entrants, rules, lineUps, signal }),
      save: ({ number }, texts) => void this.#games.set(number, packed(number, texts)),
      show: (done, all) => {
        const played = this.#results.size - kept;
        const seconds = (performance.now() - began) / 1000;
        const secondsLeft = played < GAMES_TO_ESTIMATE ? undefined : (seconds / played) * (all - done);
        this.state.value = { step: "playing", done, all, secondsLeft };
      },
    });
  }
}

/** A bot that prints on every tick leaves a megabyte in each of hundreds of games, so the notes wait compressed. */
function packed(number: number, { replay, notes }: ReplayTexts): ContestGame {
  const bytes = deflateSync(strToU8(notes), { level: 1 });
  return {
    number,
    replay,
    get notes() {
      return strFromU8(inflateSync(bytes));
    },
  };
}
