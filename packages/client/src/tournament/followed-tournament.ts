import type { Room } from "@colyseus/sdk";
import { type EntryOptions, Refusal, type Tournament, type TournamentNotices } from "@zmeika/protocol";
import { snakeIn } from "@zmeika/rules";
import { createNanoEvents } from "nanoevents";
import { followRoom } from "../connection/follow-room.ts";
import { pause } from "../connection/keep-trying.ts";
import type { CommonSession } from "../connection/room-session.ts";
import type { AnySession, Sessions } from "../modes.ts";
import { isAtRest } from "./progress.ts";

/** At this interval, 64 entrants who all retry stay within the request limit of one address. */
const RETRY_MS = 2500;
const CHECK_MS = 50;
/** A result is shown for half of the break between games. */
const RESULT_MS = 4000;

type MatchSession = Sessions["match"];

/** An entrant has `forfeited` a game, or has their seat `elsewhere`: in another tab, device or program. */
export type Absence = "forfeited" | "elsewhere";

interface Access {
  enter(): Promise<Room>;
  join(room: string, options?: EntryOptions): Promise<MatchSession>;
}

/** A FollowedTournament keeps a tournament up to date through reconnections, and takes the player to their games. */
export class FollowedTournament {
  readonly #access: Access;
  readonly #events = createNanoEvents<{ change: () => void }>();
  #stop: () => void;
  #tournament: Tournament | null = null;
  #heardAtMs = 0;
  #refusal: Refusal | null = null;
  #isConnected = false;
  readonly #rooms = new Set<string>();
  /** This maps a room to the time before which the client does not ask for its seat again. */
  readonly #answered = new Map<string, number>();
  /** This maps a room to the reason why this client did not get its seat there. */
  readonly #absences = new Map<string, Absence>();
  #hasForfeited = false;
  readonly #held = new WeakSet<CommonSession>();
  readonly #resultAtMs = new WeakMap<AnySession, number>();

  constructor(access: Access) {
    this.#access = access;
    this.#stop = this.#follow();
  }

  /** The tournament is null until the server has answered. */
  get tournament(): Tournament | null {
    return this.#tournament;
  }

  /** This refusal says why the tournament cannot be followed. */
  get refusal(): Refusal | null {
    return this.#refusal;
  }

  get isConnected(): boolean {
    return this.#isConnected;
  }

  /** This says why the player is not in their present game. Between games, it is about their last game. */
  get absence(): Absence | null {
    const room = this.#ownRoom();
    if (room !== null) return this.#absences.get(room) ?? null;
    return this.#hasForfeited ? "forfeited" : null;
  }

  /** Returns the seconds left in the break before the next games, or null if there is no break. */
  secondsToNext(now = performance.now()): number | null {
    const tournament = this.#tournament;
    if (typeof tournament?.breakMs !== "number" || isAtRest(tournament)) return null;
    return Math.max(0, Math.ceil((this.#heardAtMs + tournament.breakMs - now) / 1000));
  }

  /** Call this when the device wakes. Its socket may have died without a sign, which takes seconds to find out. */
  reconnect(): void {
    if (this.#refusal) return;
    this.#stop();
    this.#stop = this.#follow();
  }

  /** Returns a function that removes the listener. */
  onChange(listener: () => void): () => void {
    return this.#events.on("change", listener);
  }

  hasRoom(id: string): boolean {
    return this.#rooms.has(id);
  }

  /**
   * Returns what a player in this session should do now. A player never leaves a game that they would lose by leaving.
   */
  errandFrom(session: AnySession | null, now = performance.now()): "takeSeat" | "comeBack" | null {
    const call = this.#ownRoom();
    if (session?.id === call) this.#hold(session);
    if (session?.kind === "match" && session.leavingLoses && session.connection === "connected") return null;
    if (call !== null && now >= (this.#answered.get(call) ?? 0)) return "takeSeat";
    if (session?.kind !== "match" || !this.hasRoom(session.id) || !session.result) return null;
    if (!this.#resultAtMs.has(session)) this.#resultAtMs.set(session, now);
    return now >= (this.#resultAtMs.get(session) ?? now) + RESULT_MS ? "comeBack" : null;
  }

  /**
   * Resolves with null if no seat can be taken now, and `absence` may then say why. It rejects with a `Refusal` if the
   * player is not allowed to play.
   */
  async takeSeat(): Promise<MatchSession | null> {
    const room = this.#ownRoom();
    if (room === null) return null;
    this.#answered.set(room, Infinity);
    try {
      const session = await this.#access.join(room).catch((error: unknown) => {
        if (!(error instanceof Refusal && ["started", "full"].includes(error.reason))) throw error;
        // Only the game itself shows what has become of the seat.
        return this.#access.join(room, { watch: true });
      });
      // If two clients of one player ask at the same time, the slower one is let in as a spectator.
      if (session.seat !== null) {
        this.#hold(session);
        return session;
      }
      this.#noteAbsence(room, this.#absenceFrom(session));
      void session.leave();
    } catch (error) {
      if (error instanceof Refusal && error.reason === "forbidden") throw error;
      this.#answered.set(room, performance.now() + RETRY_MS);
    }
    return null;
  }

  /**
   * Waits for the player's next game. It resolves with null after the last game or the signal, and rejects like
   * `takeSeat`.
   */
  async nextSeat(signal: AbortSignal): Promise<MatchSession | null> {
    while (!signal.aborted) {
      if (this.#refusal) throw this.#refusal;
      if (this.#tournament && !isStillIn(this.#tournament)) break;
      const session = this.errandFrom(null) === "takeSeat" ? await this.takeSeat() : null;
      if (session) return session;
      await pause(CHECK_MS, signal);
    }
    return null;
  }

  close(): void {
    this.#stop();
  }

  #follow(): () => void {
    return followRoom({
      enter: () => this.#access.enter(),
      read: (room) => {
        room.onMessage("tournament", (tournament: TournamentNotices["tournament"]) => this.#hear(tournament));
        room.onMessage("refused", (data: TournamentNotices["refused"]) => this.#lose(new Refusal(data)));
      },
      onLost: (error) => this.#lose(error),
      retryMs: RETRY_MS,
    });
  }

  #absenceFrom({ id, game }: MatchSession): Absence {
    const { playing = [], own = null } = this.#tournament ?? {};
    const seat = playing.find(({ room }) => room === id)?.entrants.indexOf(own ?? -1) ?? -1;
    return snakeIn(game.match, seat)?.left ? "forfeited" : "elsewhere";
  }

  #noteAbsence(room: string, absence: Absence): void {
    this.#absences.set(room, absence);
    this.#events.emit("change");
  }

  #ownRoom(): string | null {
    const { playing = [], own = null } = this.#tournament ?? {};
    return playing.find(({ entrants }) => own !== null && entrants.includes(own))?.room ?? null;
  }

  /** The client asks again for a seat that was lost with the connection, but not for a seat that the player gave up. */
  #hold(session: CommonSession): void {
    if (this.#held.has(session)) return;
    this.#held.add(session);
    if (session.isSeated) this.#absences.delete(session.id);
    this.#answered.set(session.id, Infinity);
    session.on("connection", (connection) => {
      if (connection === "lost") this.#answered.delete(session.id);
      if (connection === "replaced") this.#noteAbsence(session.id, "elsewhere");
    });
  }

  #hear(tournament: Tournament): void {
    // A sleeping device may never hear of the game that it missed, but the standings count each forfeit as a fault.
    const before = recordIn(this.#tournament);
    const { games, faults } = recordIn(tournament);
    if (games !== before.games || faults !== before.faults) this.#hasForfeited = faults > before.faults;
    this.#tournament = tournament;
    this.#heardAtMs = performance.now();
    this.#isConnected = true;
    for (const { room } of tournament.playing) this.#rooms.add(room);
    this.#events.emit("change");
  }

  #lose(error: unknown): void {
    this.#isConnected = false;
    if (error instanceof Refusal && (error.reason === "gone" || error.reason === "invalid")) {
      this.#refusal = error;
      this.close();
    }
    this.#events.emit("change");
  }
}

function recordIn(tournament: Tournament | null): { readonly games: number; readonly faults: number } {
  return tournament?.standings.find(({ entrant }) => entrant === tournament.own) ?? { games: 0, faults: 0 };
}

/** Returns whether this player has entered and has not been removed, in a tournament that is not finished. */
export function isStillIn({ phase, entrants, own }: Tournament): boolean {
  return phase !== "finished" && own !== null && entrants[own]?.removed === false;
}
