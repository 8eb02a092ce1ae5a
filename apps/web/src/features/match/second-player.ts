import { signal } from "@preact/signals";
import type { MatchSession } from "@zmeika/client";
import type { Navigation } from "../../app/navigation.ts";
import { notice, noticeOf } from "../../app/notice.ts";
import { forgetSecondSeat, reclaimSecondSeat, saveSecondSeat, takeSecondSeat } from "./second-seat.ts";

const madeForTwo = new WeakSet<MatchSession>();
const seconds = new WeakMap<MatchSession, SecondPlayer>();

/** Makes a second player join this game as soon as its screen opens. */
export function expectSecondPlayer(first: MatchSession): void {
  madeForTwo.add(first);
}

/**
 * A second player at this screen has a separate connection, seat and prediction, and follows the first player from
 * game to game.
 */
export class SecondPlayer {
  /** The session is null while nobody shares the screen. */
  readonly session = signal<MatchSession | null>(null);
  readonly #first: MatchSession;
  readonly #navigation: Navigation;
  #teardowns: (() => void)[] = [];
  #isEntering = false;
  #isClosed = false;

  /** The second player stays for as long as the room is open, even while a replay covers its screen. */
  static of(first: MatchSession, navigation: Navigation): SecondPlayer {
    const second = seconds.get(first) ?? new SecondPlayer(first, navigation);
    seconds.set(first, second);
    return second;
  }

  private constructor(first: MatchSession, navigation: Navigation) {
    this.#first = first;
    this.#navigation = navigation;
    this.#enter(madeForTwo.has(first) ? takeSecondSeat : reclaimSecondSeat);
    // A screen is shown only for the open room, so the first call never gets as far as `stop`.
    const stop = navigation.room.subscribe((room) => {
      if (room?.session === first) return;
      stop();
      this.#isClosed = true;
      this.leave();
    });
  }

  join(): void {
    this.#enter(takeSecondSeat);
  }

  leave(): void {
    const session = this.session.peek();
    if (!session) return;
    for (const teardown of this.#teardowns) teardown();
    this.session.value = null;
    forgetSecondSeat();
    void session.leave();
  }

  #enter(connect: typeof reclaimSecondSeat): void {
    if (this.#isEntering || this.session.peek()) return;
    const { server, attempts } = this.#navigation;
    this.#isEntering = true;
    connect(server.origin, this.#first.id)
      .then((session) => {
        if (this.#isClosed) void session?.leave();
        else if (session) this.#follow(session);
      })
      .catch((error: unknown) =>
        attempts.tell(this.#first.isUnderWay ? notice("secondLost") : noticeOf(error)),
      )
      .finally(() => (this.#isEntering = false));
  }

  #follow(session: MatchSession): void {
    const first = this.#first;
    let [acceptedRound, savedTicket] = [0, ""];
    const keepUp = (): void => {
      if (session.ticket !== savedTicket) saveSecondSeat(session);
      savedTicket = session.ticket;
      const { round } = session.game;
      // The two states can be compared only if both are up to date.
      if (first.outage || session.outage) return;
      if (!first.isSeated || session.isSeated || round !== first.game.round) return;
      // Either a rematch has filled up, or the second player was away for too long.
      if (session.isUnderWay) this.#lose();
      else if (session.game.phase === "waiting" && session.mayTakeSeat && round !== acceptedRound) {
        acceptedRound = round;
        session.rematch();
      }
    };
    this.session.value = session;
    this.#teardowns = [
      first.on("change", keepUp),
      session.on("change", keepUp),
      session.on("connection", (connection) => {
        if (connection === "lost" || connection === "removed") this.#lose();
        // If the game has ended for both players, only the first player's session reports it.
        else if (connection !== "connected" && connection !== "reconnecting") this.leave();
      }),
    ];
    keepUp();
  }

  #lose(): void {
    this.leave();
    this.#navigation.attempts.tell(notice("secondLost"));
  }
}
