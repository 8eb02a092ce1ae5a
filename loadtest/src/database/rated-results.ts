import { randomUUID } from "node:crypto";
import { normal, OfflineMatch } from "@zmeika/brains";
import { byFinish, createMatch, seededPlacer, seededRandom, STANDARD_OFFER } from "@zmeika/rules";
import {
  addPlayers,
  type Database,
  type MatchRecord,
  type Player,
  SERVER_ITSELF,
} from "@zmeika/server/measuring";

const SEATS = 4;
const FIRST_RATING = 1500;
const ACCOUNTS_AT_ONCE = 5000;

/** Makes the records of rated four-player matches between named players, and checks how they were stored. */
export class RatedResults {
  readonly #db: Database;
  readonly #players: readonly Player[];
  readonly #random = seededRandom(1);
  readonly #played = playMatch();
  /** Counts each account's matches. */
  readonly #games = new Map<string, number>();

  private constructor(db: Database, players: readonly Player[]) {
    this.#db = db;
    this.#players = players;
  }

  /** Adds this many named players to the database, which may hold other data too. */
  static async among(db: Database, players: number): Promise<RatedResults> {
    return new RatedResults(db, await addPlayers(db, players));
  }

  /** Returns a new record. Its players are drawn at random, and its replay is that of a real match. */
  next(): MatchRecord {
    const seated = new Set<Player>();
    while (seated.size < SEATS) {
      const player = this.#players[this.#random.below(this.#players.length)];
      if (player) seated.add(player);
    }
    for (const { account } of seated)
      if (account) this.#games.set(account.id, (this.#games.get(account.id) ?? 0) + 1);
    return {
      ...this.#played,
      id: randomUUID(),
      room: "benchmark",
      finishedAt: new Date().toISOString(),
      arranged: false,
      private: false,
      rated: true,
      address: SERVER_ITSELF,
      map: "",
      players: [...seated].map((player, seat) => ({ ...player, seat, name: player.id, unnamed: false })),
    };
  }

  /** Throws unless every record that was made is stored once, and has changed each of its players' ratings once. */
  async verify(): Promise<void> {
    const ids = [...this.#games.keys()];
    for (let first = 0; first < ids.length; first += ACCOUNTS_AT_ONCE) {
      const part = ids.slice(first, first + ACCOUNTS_AT_ONCE);
      const rows = await this.#db
        .selectFrom("players")
        .innerJoin("seats", "seats.player", "players.id")
        .innerJoin("replays", "replays.match_number", "seats.match_number")
        .select(["id", "games", "mu"])
        .select((eb) => [eb.fn.count("rating").as("seats"), eb.fn.sum("rating_change").as("change")])
        .where("id", "in", part)
        .groupBy("id")
        .execute();
      const right = rows.filter(
        ({ id, games, mu, seats, change }) =>
          games === this.#games.get(id) &&
          Number(seats) === games &&
          Math.round(mu) === FIRST_RATING + Number(change),
      );
      if (right.length !== part.length)
        throw new Error(
          `The results of ${part.length - right.length} players were not counted exactly once.`,
        );
    }
  }
}

function playMatch(): Pick<MatchRecord, "settings" | "standings" | "reason" | "replay"> {
  const settings = { ...STANDARD_OFFER.defaults, players: SEATS };
  const game = new OfflineMatch(createMatch(settings), seededPlacer(1));
  while (!game.match.outcome) game.stepWith(normal);
  const { snakes, outcome } = game.match;
  const standings = snakes
    .map(({ seat, score, apples, crashes, left }) => {
      return { seat, score, apples, crashes, left, won: outcome.winners.includes(seat) };
    })
    .sort(byFinish);
  return { settings, standings, reason: outcome.reason, replay: game.replay(snakes.map(() => "Player")) };
}
