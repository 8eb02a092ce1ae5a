import { signal } from "@preact/signals";
import {
  type Absence,
  GameServer,
  invitedRoom,
  type MatchSession,
  refusalFor,
  type Tournament,
  idInEntryCode,
} from "@zmeika/client";
import {
  type Driver,
  type FaultKind,
  FaultTally,
  isGameGone,
  type PlayedMatch,
  playMatch,
  playRooms,
  playRounds,
  ratingAfter,
  reopenMatch,
} from "@zmeika/runner";

export const VENUES = ["open", "new", "link", "ladder", "tournament"] as const;
export type Venue = (typeof VENUES)[number];

/** A bot may play for hours, so only this many results are listed. */
const MOST_RESULTS = 20;

export interface Plan {
  readonly venue: Venue;
  readonly name: string;
  /** This is a game's link or a tournament's code, as it was typed. */
  readonly address: string;
}

export interface LiveResult extends Pick<PlayedMatch, "result" | "own" | "movesInTime"> {
  /** Results are numbered from 1. */
  readonly number: number;
  readonly moves: number;
  readonly faults: readonly FaultKind[];
  readonly rating: string | null;
}

/** A LiveRun seats one bot in one match after another, until it is stopped. */
export class LiveRun {
  readonly plan: Plan;
  readonly session = signal<MatchSession | null>(null);
  readonly entry = signal<{ tournament: Tournament; absence: Absence | null } | null>(null);
  /** These are the faults of the match that is being played. */
  readonly faults = signal<readonly FaultKind[]>([]);
  /** The latest result comes first. */
  readonly results = signal<readonly LiveResult[]>([]);
  /** The bot keeps trying after this error. */
  readonly trouble = signal<unknown>(null);
  readonly isOver = signal(false);
  readonly #stopping = new AbortController();

  constructor(plan: Plan) {
    const isTournament = plan.venue === "link" && invitedRoom(plan.address)?.screen === "tournament";
    this.plan = isTournament ? { ...plan, venue: "tournament" } : plan;
  }

  get isStopped(): boolean {
    return this.#stopping.signal.aborted;
  }

  /** The bot leaves at once, even if its brain is still loading. */
  stop(): void {
    this.#stopping.abort();
    this.isOver.value = true;
    void this.session.peek()?.leave();
  }

  /** Resolves when there is nothing more to play. Rejects with the error that ended the run. */
  play(origin: string, key: string, driver: Driver): Promise<void> {
    const server = new GameServer(origin, { key, bot: true });
    return this.plan.venue === "tournament"
      ? this.#playTournament(server, driver)
      : this.#playGames(server, driver);
  }

  async #playGames(server: GameServer, driver: Driver): Promise<void> {
    const { venue } = this.plan;
    await playRooms<MatchSession>({
      signal: this.#stopping.signal,
      isEndless: true,
      enter: (last) => this.#enter(server, last),
      play: async (session) => {
        for (;;) {
          await this.#playOne(session, server, driver);
          if (venue === "open" || venue === "ladder") return false;
          if (this.isStopped || session.game.arranged) return true;
          session.rematch();
        }
      },
      onRetry: (error) => {
        // A friend's game that has closed will not come back.
        if (venue === "link" && isGameGone(error)) throw error;
        this.trouble.value = error;
      },
    });
  }

  async #enter(server: GameServer, last: MatchSession | undefined): Promise<MatchSession | null> {
    const { venue, name, address } = this.plan;
    const { signal } = this.#stopping;
    if (venue === "ladder") return server.playRated({ signal, onOffer: (offer) => offer?.accept() });
    if (venue === "open") return server.joinOrCreate("match", { name });
    if (venue === "link")
      return server.join("match", last?.id ?? invitedRoom(address)?.id ?? address, { name });
    if (!last) return server.create("match", { name, private: true });
    return server.join("match", last.id, { name }).catch((error: unknown) => {
      if (isGameGone(error)) return reopenMatch(last, server, { name });
      throw error;
    });
  }

  async #playTournament(server: GameServer, driver: Driver): Promise<void> {
    if (this.isStopped) return;
    const id = idInEntryCode(this.plan.address);
    let tournament = await server.tournaments.enter(id, { name: this.plan.name, bot: true });
    const followed = server.followTournament(id);
    const show = (): void => {
      tournament = followed.tournament ?? tournament;
      this.entry.value = { tournament, absence: followed.absence };
    };
    followed.onChange(show);
    show();
    try {
      await playRounds(
        followed,
        this.#stopping.signal,
        (session) => this.#playOne(session, server, driver),
        (error) => (this.trouble.value = error),
      );
    } finally {
      followed.close();
    }
    // After the start, the bot stays entered, so that it can come back for its other games.
    if (!this.#stopping.signal.aborted) {
      if (tournament.phase !== "finished") throw refusalFor("removedFromTournament");
    } else if (tournament.phase === "open") await server.tournaments.withdraw(id);
  }

  async #playOne(session: MatchSession, server: GameServer, driver: Driver): Promise<void> {
    const tally = new FaultTally();
    const onFault = (fault: string, tick: number): void => {
      tally.add({ fault, tick, count: 1 });
      this.faults.value = tally.kinds;
    };
    this.trouble.value = null;
    this.session.value = session;
    try {
      const played = await playMatch(session, { driver }, { signal: this.#stopping.signal, onFault });
      if (!played) return;
      const { result, own, movesInTime, match } = played;
      const rating = await ratingAfter(played, server);
      const earlier = this.results.value.slice(0, MOST_RESULTS - 1);
      const number = (earlier[0]?.number ?? 0) + 1;
      this.results.value = [
        { number, result, own, movesInTime, moves: match.tick, faults: tally.kinds, rating },
        ...earlier,
      ];
    } finally {
      this.session.value = null;
      this.faults.value = [];
    }
  }
}
