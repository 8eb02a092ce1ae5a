import type { AnySession, CommonSession, Connection } from "@zmeika/client";
import { WORLD_SPEED } from "@zmeika/rules";

export const MOST_LOST_MS = 2000;

/** Holds what one client sees of a match or a world at one moment. */
export interface Sight {
  /** This is the id of a match or of a world. */
  readonly id: string;
  readonly room: string;
  readonly tick: number;
  readonly speed: number;
  /** Each process has its own clock, so ticks from two processes have different values here. */
  readonly startsAt: number;
  /** This holds the room, the place and the seats, which must never change. */
  readonly identity: string;
}

interface SeenGame {
  readonly first: Sight;
  /** Holds the last tick of each schedule, by its `startsAt`. The newest schedule comes last. */
  readonly schedules: Map<number, number>;
}

/** Notes what the clients see, and whatever they should never have seen. */
export class Witness {
  readonly problems: string[] = [];
  /** Holds every match and world that some client has seen in play, by id. */
  readonly games = new Map<string, SeenGame>();
  mostLostMs = 0;
  /** A client last got its connection back at this time. */
  returnedAt = 0;
  /** A client last saw play go on after a lost connection at this time. */
  resumedAt = 0;
  /** These sessions have lost their connection, and have not seen their game go on yet. */
  readonly #held = new Set<AnySession>();

  get isCalm(): boolean {
    return this.#held.size === 0;
  }

  watch(session: AnySession): void {
    const joinedAt = performance.now();
    let droppedAt = Infinity;
    let last = sightOf(session);
    const onChange = (): void => {
      const sight = sightOf(session);
      const isPlaying = session.kind === "world" || session.game.phase === "running";
      if ((!isPlaying || this.see(sight, last)) && this.#held.delete(session) && isPlaying)
        this.resumedAt = performance.now();
      if (!isPlaying) this.noteLoss(sight, last);
      last = sight;
    };
    const onConnection = (connection: Connection): void => {
      if (connection === "connected") this.returnedAt = performance.now();
      else if (connection === "reconnecting") {
        droppedAt = Math.min(droppedAt, performance.now());
        this.#held.add(session);
      } else {
        this.#held.delete(session);
        const isOver = session.kind === "match" && session.game.closing && session.game.phase === "finished";
        // A client notices a frozen process late, and its join may have come after the last checkpoint.
        const isUnsaved = droppedAt - joinedAt < 2 * MOST_LOST_MS;
        if (connection !== "left" && !isOver && !(isUnsaved && ["lost", "gone"].includes(connection)))
          this.problems.push(`A client of room ${session.id} ended as "${connection}".`);
      }
    };
    const events: CommonSession = session;
    events.on("change", onChange);
    events.on("connection", onConnection);
  }

  /** Takes one client's sight of a game in play, and its sight before that. Returns whether a tick was played. */
  see(sight: Sight, last: Sight): boolean {
    const { id, tick, startsAt, identity } = sight;
    this.noteLoss(sight, last);
    const game = this.games.get(id) ?? { first: sight, schedules: new Map() };
    this.games.set(id, game);
    if (identity !== game.first.identity)
      this.#note(`Game ${id} was ${game.first.identity}, then ${identity}.`);
    if (id !== last.id || tick !== last.tick + 1 || startsAt !== last.startsAt) return false;
    const { schedules }: SeenGame = game;
    const known = schedules.get(startsAt);
    if (known !== undefined && tick > known && [...schedules.keys()].at(-1) !== startsAt)
      this.#note(`Two processes played game ${id}.`);
    schedules.set(startsAt, Math.max(tick, known ?? 0));
    return true;
  }

  noteLoss({ id, tick, speed }: Sight, last: Sight): void {
    if (id !== last.id) return;
    const lostMs = ((last.tick - tick) / speed) * 1000;
    this.mostLostMs = Math.max(this.mostLostMs, lostMs);
    if (lostMs > MOST_LOST_MS) this.#note(`Game ${id} lost ${lostMs} ms of play.`);
  }

  #note(problem: string): void {
    if (!this.problems.includes(problem)) this.problems.push(problem);
  }
}

function sightOf(session: AnySession): Sight {
  const { id: room } = session;
  const { startsAt, place } = session.game;
  if (session.kind === "world") {
    const { tick, players } = session.game;
    const seats = players.map(({ number, player }) => `${number}:${player}`).sort();
    return { id: room, room, tick, speed: WORLD_SPEED, startsAt, identity: [place, ...seats].join(" ") };
  }
  const { matchId: id, match, players } = session.game;
  const seats = players.map(({ seat, player }) => `${seat}:${player}`).sort();
  const identity = [room, place, ...seats].join(" ");
  return { id, room, tick: match.tick, speed: match.settings.speed, startsAt, identity };
}
