import { type Daily, type DailyLabel, dailyIn, type Result } from "@zmeika/protocol";
import { createNanoEvents } from "nanoevents";
import type { DailyApi } from "../../api/daily-api.ts";
import type { ServerApi } from "../../api/server-api.ts";
import type { MatchSession } from "../match-session.ts";
import type { Frame } from "../../prediction/frame.ts";
import { Ghost } from "./ghost.ts";
import { bestRunLine, shareLine } from "./share-line.ts";

/** The table is read after this time even if the run has not been stored yet. */
const SAVED_MS = 5000;

interface Server {
  readonly api: Pick<ServerApi, "whenSaved">;
  readonly daily: Pick<DailyApi, "day" | "ghosts">;
}

/** A DailyRun follows a stay in a daily challenge's room. It keeps the day's table and the ghosts up to date. */
export class DailyRun implements DailyLabel {
  readonly date: string;
  readonly isPractice: boolean;
  /** This is null until the server has answered. A run can be played without it, and without ghosts. */
  day: Daily | null = null;
  ghosts: readonly Ghost[] = [];
  /** This is the id of the last match after which `day` has been read again. */
  settledMatch = "";
  readonly #server: Server;
  readonly #session: MatchSession;
  readonly #events = createNanoEvents<{ change: () => void }>();
  #loading: Promise<void>;

  /** Returns null if the session's match is not a run of a daily challenge. */
  static of(server: Server, session: MatchSession): DailyRun | null {
    const label = dailyIn(session.game.label);
    return label && new DailyRun(server, session, label);
  }

  private constructor(server: Server, session: MatchSession, { date, isPractice }: DailyLabel) {
    this.date = date;
    this.isPractice = isPractice;
    this.#server = server;
    this.#session = session;
    this.#loading = this.#load(session.result);
    const load = (result: Result | null): void => {
      this.#loading = this.#loading.then(() => this.#load(result));
    };
    session.on("result", load);
    session.on("connection", (connection) => connection === "connected" && load(session.result));
  }

  /** Returns a function that removes the listener. */
  onChange(listener: () => void): () => void {
    return this.#events.on("change", listener);
  }

  /** Resolves when all that has happened so far has been read, or has failed. */
  settled(): Promise<void> {
    return this.#loading;
  }

  /** Adds the ghosts to the session's frame, at the time of the player's own snake. */
  withGhosts(frame: Frame, now = performance.now()): Frame {
    if (!this.#session.isUnderWay) return frame;
    const time = this.#session.ownTime(now);
    return { ...frame, ghosts: this.ghosts.flatMap((ghost) => ghost.frameAt(time) ?? []) };
  }

  /** Returns the line for the player's best run of the day. It is for `score` if they are on no table. */
  shareLine(score: number, link?: string): string | null {
    if (!this.day) return null;
    const best = this.isPractice ? null : bestRunLine(this.day, link);
    return best ?? shareLine({ date: this.date, par: this.day.par, score, link });
  }

  async #load(result: Result | null): Promise<void> {
    const { api, daily } = this.#server;
    if (result && !this.isPractice && this.day?.hasTable)
      await api.whenSaved(result.matchId, AbortSignal.timeout(SAVED_MS));
    const [day, ghosts] = await Promise.allSettled([
      daily.day(this.date),
      daily.ghosts(this.date).then((runs) => runs.map((run) => new Ghost(run))),
    ]);
    if (ghosts.status === "fulfilled") this.ghosts = ghosts.value;
    if (day.status === "fulfilled") {
      this.day = day.value;
      this.settledMatch = result?.matchId ?? this.settledMatch;
    }
    this.#events.emit("change");
  }
}
