import type { Room } from "@colyseus/sdk";
import { Refusal, type Tournament, type TournamentNotices } from "@zmeika/protocol";
import { createNanoEvents } from "nanoevents";
import { followRoom } from "../connection/follow-room.ts";
import { pause } from "../connection/keep-trying.ts";
import type { CommonSession } from "../connection/room-session.ts";
import type { AnySession, Sessions } from "../modes.ts";

/** At this interval, 64 entrants who all retry stay within the request limit of one address. */
const RETRY_MS = 2500;
const CHECK_MS = 50;
/** A result is shown for half of the break between games. */
const RESULT_MS = 4000;

type MatchSession = Sessions["match"];

interface Access {
  enter(): Promise<Room>;
  join(room: string): Promise<MatchSession>;
}

/** A FollowedTournament keeps a tournament up to date through reconnections, and takes the player to their games. */
export class FollowedTournament {
  readonly #access: Access;
  readonly #events = createNanoEvents<{ change: () => void }>();
  readonly #stop: () => void;
  #tournament: Tournament | null = null;
  #heardAtMs = 0;
  #refusal: Refusal | null = null;
  #isConnected = false;
  readonly #rooms = new Set<string>();
  /** This maps a room to the time before which the client does not ask for its seat again. */
  readonly #answered = new Map<string, number>();
  readonly #held = new WeakSet<CommonSession>();
  readonly #resultAtMs = new WeakMap<AnySession, number>();

  constructor(access: Access) {
    this.#access = access;
    this.#stop = followRoom({
      enter: () => access.enter(),
      read: (room) => {
        room.onMessage("tournament", (tournament: TournamentNotices["tournament"]) => this.#hear(tournament));
        room.onMessage("refused", (data: TournamentNotices["refused"]) => this.#lose(new Refusal(data)));
      },
      onLost: (error) => this.#lose(error),
      retryMs: RETRY_MS,
    });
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

  /** Returns the seconds left in the break before the next games, or null if there is no break. */
  secondsToNext(now = performance.now()): number | null {
    const { breakMs = null, paused = false } = this.#tournament ?? {};
    return breakMs === null || paused
      ? null
      : Math.max(0, Math.ceil((this.#heardAtMs + breakMs - now) / 1000));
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

  /** Resolves with null if no seat can be taken now. It rejects with a `Refusal` if trying again would not help. */
  async takeSeat(): Promise<MatchSession | null> {
    const room = this.#ownRoom();
    if (room === null) return null;
    this.#answered.set(room, Infinity);
    try {
      const session = await this.#access.join(room);
      this.#hold(session);
      return session;
    } catch (error) {
      if (error instanceof Refusal && ["started", "full", "forbidden"].includes(error.reason)) throw error;
      this.#answered.set(room, performance.now() + RETRY_MS);
      return null;
    }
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

  #ownRoom(): string | null {
    const { playing = [], own = null } = this.#tournament ?? {};
    return playing.find(({ entrants }) => own !== null && entrants.includes(own))?.room ?? null;
  }

  /** The client asks again for a seat that was lost with the connection, but not for a seat that the player gave up. */
  #hold(session: CommonSession): void {
    if (this.#held.has(session)) return;
    this.#held.add(session);
    this.#answered.set(session.id, Infinity);
    session.on("connection", (connection) => {
      if (connection === "lost") this.#answered.delete(session.id);
    });
  }

  #hear(tournament: Tournament): void {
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

/** Returns whether this player has entered and has not been removed, in a tournament that is not finished. */
export function isStillIn({ phase, entrants, own }: Tournament): boolean {
  return phase !== "finished" && own !== null && entrants[own]?.removed === false;
}
