import { setTimeout as sleep } from "node:timers/promises";
import { type AnySession, GameServer, type MatchSession } from "@zmeika/client";
import { MOST_GAMES_A_PAIRING, newKey, type StoredMatch } from "@zmeika/protocol";
import { DIRECTIONS, type Random, snakeIn } from "@zmeika/rules";
import { steer, until } from "@zmeika/testkit";
import type { Witness } from "./witness.ts";

const LOOK_MS = 250;
const NAMES = ["Ann", "Bob", "Cleo", "Dan"];

const isAlive = ({ connection }: AnySession): boolean => ["connected", "reconnecting"].includes(connection);

/** Keeps library clients playing on a site. They never give a match up, so each match must reach its full time. */
export class Crowd {
  readonly named = new Map<string, GameServer>();
  /** Holds each result as it was first read from the database, by match id. */
  readonly stored = new Map<string, StoredMatch>();
  /** Holds the id of a tournament's game for each room that was opened for it. */
  readonly pairings = new Map<string, string>();
  /** The world and the waiting room must last through the whole run. */
  readonly lasting: AnySession[] = [];
  tournament = "";
  readonly #origin: string;
  readonly #witness: Witness;
  readonly #random: Random;
  readonly #ending = new AbortController();
  #tasks: Promise<unknown>[] = [];
  #reading: NodeJS.Timeout | undefined;

  constructor(origin: string, witness: Witness, random: Random) {
    this.#origin = origin;
    this.#witness = witness;
    this.#random = random;
  }

  guest(): GameServer {
    return new GameServer(this.#origin, { key: newKey() });
  }

  async start(): Promise<void> {
    const [ann, bob, cleo, dan] = [this.guest(), this.guest(), this.guest(), this.guest()] as const;
    for (const [index, player] of [ann, bob, cleo, dan].entries()) {
      const name = NAMES[index] ?? "";
      await player.account.claim(name);
      this.named.set(name, player);
    }
    await this.#openLastingGames();
    const entrants = [dan, this.guest()];
    this.tournament = await ann.tournaments.create({
      name: "Cup",
      format: "round-robin",
      games: MOST_GAMES_A_PAIRING,
    });
    for (const entrant of entrants) await entrant.tournaments.enter(this.tournament);
    await ann.tournaments.addBot(this.tournament, "easy");
    await ann.tournaments.order(this.tournament, "start");
    this.#tasks = [
      this.#keepTable([ann, bob], this.guest()),
      this.#keepTable([cleo]),
      this.#keepTable([new GameServer(this.#origin), this.guest()]),
      ...entrants.map((entrant) => this.#attend(entrant)),
    ];
    this.#reading = setInterval(() => void this.#readResults(), 2 * LOOK_MS).unref();
  }

  /** Lets the running matches end, and starts no more. */
  async finish(): Promise<void> {
    this.#ending.abort();
    await Promise.all(this.#tasks);
    clearInterval(this.#reading);
  }

  get #isEnding(): boolean {
    return this.#ending.signal.aborted;
  }

  async #openLastingGames(): Promise<void> {
    const host = await this.guest().create("world", { world: "Home" });
    const other = await new GameServer(this.#origin).join("world", host.id);
    host.addBot();
    await until(() => [host, other].every(({ game }) => game.players.length === 3));
    for (const session of [host, other])
      session.on("change", ({ tick }) => {
        if (tick % 8 === 0) session.hold(this.#random.pick(DIRECTIONS));
      });
    this.lasting.push(host, other, await this.guest().create("match", { players: 3, private: true }));
    for (const session of this.lasting) this.#witness.watch(session);
  }

  /** A lone player gets one of the server's bots as a rival. */
  async #keepTable(players: readonly GameServer[], spectator?: GameServer): Promise<void> {
    const [host, ...others] = players;
    while (host && !this.#isEnding) {
      const sessions: MatchSession[] = [];
      const enter = async (joining: Promise<MatchSession>): Promise<MatchSession> => {
        sessions.push(this.#play(await joining));
        return joining;
      };
      const seatAll = async (): Promise<void> => {
        const { id } = await enter(host.create("match", { players: 2 }));
        if (spectator) await enter(spectator.join("match", id, { watch: true }));
        await sleep(this.#random.below(2000));
        for (const other of others) await enter(other.join("match", id));
        await this.#playRounds(sessions, others.length === 0, 1 + this.#random.below(3));
      };
      // A fault can make any join fail, and the players then start again.
      await seatAll().catch(() => sleep(LOOK_MS));
      await Promise.all(sessions.map((session) => session.leave()));
    }
  }

  /** It looks at the state instead of following events, because a restored room can be a moment behind. */
  async #playRounds(sessions: readonly MatchSession[], wantsBot: boolean, rounds: number): Promise<void> {
    const players = sessions.filter(({ seat }) => seat !== null);
    const [host] = players;
    while (host && players.every(isAlive)) {
      const { phase, round, matchId, closing, arranged } = host.game;
      const isLast = round >= rounds || closing || arranged || this.#isEnding;
      if (phase === "finished" && isLast && this.stored.has(matchId)) return;
      // The other entrant of a tournament's game may have stopped coming.
      if (phase === "waiting" && arranged && this.#isEnding) return;
      if (phase === "waiting" || (phase === "finished" && !isLast))
        for (const player of players) if (player.mayTakeSeat) player.rematch();
      if (wantsBot && host.mayFillWithBots) host.fillWithBots("easy");
      await sleep(LOOK_MS);
    }
  }

  async #attend(entrant: GameServer): Promise<void> {
    const followed = entrant.followTournament(this.tournament);
    followed.onChange(() => {
      for (const { room, id } of followed.tournament?.playing ?? []) this.pairings.set(room, id);
    });
    for (let session; (session = await followed.nextSeat(this.#ending.signal));) {
      await this.#playRounds([this.#play(session)], false, 1);
      await session.leave();
    }
    followed.close();
  }

  async #readResults(): Promise<void> {
    const { api } = this.guest();
    for (const [id, { first }] of this.#witness.games) {
      if (id === first.room || this.stored.has(id)) continue;
      const match = await api.storedMatch(id).catch(() => null);
      if (match && !this.stored.has(id)) this.stored.set(id, match);
    }
  }

  #play(session: MatchSession): MatchSession {
    session.on("change", ({ match, paused }) => {
      const snake = snakeIn(match, session.seat);
      const head = snake?.body[0];
      if (paused || !session.hasSetOff || !snake || !head || !match.apple || snake.turns.length > 0) return;
      const direction = steer(match.settings, head, snake.heading, match.apple);
      if (direction !== snake.heading) session.turn(direction);
    });
    this.#witness.watch(session);
    return session;
  }
}
