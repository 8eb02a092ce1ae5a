import { randomUUID } from "node:crypto";
import { gzipSync } from "node:zlib";
import {
  ACHIEVEMENT_IDS,
  gameKindOf,
  kindKey,
  MOST_KINDS,
  MOST_BOTS_OWNED,
  MOST_GAMES_A_PAIRING,
  MOST_MAPS_OWNED,
  newKey,
  PAST_DAYS,
} from "@zmeika/protocol";
import { CLASSIC, STANDARD_OFFER } from "@zmeika/rules";
import Sqlite from "libsql";
import pg from "pg";
import { Caller, type Named, newName } from "./caller.ts";

export const ENTRANTS = 64;
export const MOST_GAMES = (MOST_GAMES_A_PAIRING * ENTRANTS * (ENTRANTS - 1)) / 2;
const MOST_BLOCKS = 200;
const MATCHES = 2000;
const RECORD_HOLDERS = 100_000;
const DAILY_RUNS = 10_000;
const STREAK = 1000;
const DAY_MS = 86_400_000;
/** The made-up matches are numbered from here, far above those that the server has stored so far. */
const FIRST_MATCH = 100_000_000;
const SIDE = 100;

/** Returns one of many different maps of the largest size. */
export function largestMap(variant: number): string {
  const cells = Array<string>(SIDE * SIDE).fill(".");
  cells[0] = "S";
  cells[10 * SIDE + 10 + (variant % 80)] = "X";
  cells[12 * SIDE + 10 + (Math.floor(variant / 80) % 80)] = "X";
  return cells.join("").replace(new RegExp(`.{${SIDE}}`, "g"), "$&\n");
}

/** Returns a well-formed public id that belongs to nobody. */
export function madeUpId(): string {
  return newKey().slice(0, 16);
}

function numbers(count: number): string {
  return `(with recursive counted (n) as (select 0 union all select n + 1 from counted where n < ${count - 1})
    select n from counted)`;
}

function once<Value>(make: () => Promise<Value>): () => Promise<Value> {
  let made: Promise<Value> | undefined;
  return () => (made ??= make());
}

/** Makes the largest data that the limits allow. What would take hours of play is written straight to the database. */
export class Site {
  readonly #origin: string;
  readonly #postgres: pg.Pool | undefined;
  readonly #sqlite: Sqlite.Database | undefined;

  constructor(origin: string, database: string) {
    this.#origin = origin;
    if (database.startsWith("postgres")) this.#postgres = new pg.Pool({ connectionString: database, max: 1 });
    else (this.#sqlite = new Sqlite(database)).exec("pragma busy_timeout = 10000");
  }

  /** Returns a caller from a new address, so that preparing a load uses up none of the load's allowances. */
  caller(): Caller {
    return new Caller(this.#origin);
  }

  /** This player has all the bots, maps and blocks that they may have, and a long history. */
  readonly veteran = once(async (): Promise<Named & { map: string; match: string }> => {
    const named = await this.caller().claim();
    const { key } = named;
    const repeat = async (
      count: number,
      ask: (caller: Caller, index: number) => Promise<unknown>,
    ): Promise<void> => {
      const caller = this.caller();
      for (let index = 0; index < count; index++) await ask(caller, index);
    };
    await repeat(MOST_BOTS_OWNED, (caller) => caller.send("POST /api/me/bots", key, { name: newName() }));
    await repeat(MOST_MAPS_OWNED, (caller, index) => caller.send("POST /api/maps", key, largestMap(index)));
    await repeat(MOST_BLOCKS, (caller) =>
      caller.send("POST /api/me/blocks", key, { player: madeUpId(), name: newName() }),
    );
    const { id: map } = await this.caller().ask<{ id: string }>("POST /api/maps", key, largestMap(0));
    return { ...named, map, match: await this.#addHistory(named) };
  });

  /** Gives the key of a player who has all the best scores and achievements, and is last in a long table of records. */
  readonly lastRecordHolder = once(async (): Promise<string> => {
    const { key, player } = await this.veteran();
    const own = `from players where key_id = '${player}'`;
    const classic = kindKey(gameKindOf(CLASSIC, "", [], false));
    const { defaults } = STANDARD_OFFER;
    const kinds = Array.from({ length: MOST_KINDS }, (_, index) =>
      kindKey(gameKindOf({ ...defaults, duration: 10 + index }, "", [null], false)),
    );
    for (const kind of [classic, ...kinds])
      await this.#run(`insert into bests select id, '${kind}', 0, 1, 0, 0, ${FIRST_MATCH} ${own}`);
    for (const id of ACHIEVEMENT_IDS)
      await this.#run(`insert into achievements select id, '${id}', ${FIRST_MATCH} ${own}`);
    await this.#run(`insert into bests
      select 'runner-' || n, '${classic}', 0, 2 + n % 300, 0, 0, ${FIRST_MATCH} + n % ${MATCHES}
      from ${numbers(RECORD_HOLDERS)} as runners`);
    return key;
  });

  /** Today's table is long, and the veteran is its last, with a streak of years. Returns the dates that have a course. */
  readonly dailyTables = once(async () => {
    const { player } = await this.veteran();
    const dates = Array.from({ length: STREAK }, (_, back) =>
      new Date(Date.now() - back * DAY_MS).toISOString().slice(0, 10),
    );
    const replay = this.#bytes(gzipSync(JSON.stringify({ players: [{ moves: "u".repeat(600) }] })));
    await this.#run(`insert into daily_runs
      select '${dates[0] ?? ""}', 0, 'runner-' || n, 'The runner ' || n, 0, 9, 2 + n / 10, n, null, 'gone', ${replay}
      from ${numbers(DAILY_RUNS)} as runners`);
    await this.#run(`insert into daily_runs
      with days (day) as (values ${dates.map((date) => `('${date}')`).join()})
      select day, 0, id, '', 0, 1, 1, 0, null, 'gone', ${replay} from days, players where key_id = '${player}'`);
    return dates.slice(0, PAST_DAYS + 1);
  });

  /** Everybody may read this tournament, so its routes share it. */
  readonly largestTournament = once(async () => (await this.playedTournament(this.caller())).id);

  /** Creates an open round robin with the most games, and with this many guests. */
  async openTournament(
    caller: Caller,
    guests = ENTRANTS,
    terms: object = {},
  ): Promise<{ id: string; key: string }> {
    const { key } = await caller.claim();
    const request = { name: newName(), games: MOST_GAMES_A_PAIRING, ...terms };
    const { id } = await caller.ask<{ id: string }>("POST /api/tournaments", key, request);
    await this.#run(`insert into entrants (tournament, id, number, player, kind, name, unnamed)
      select '${id}', 'e' || n, n, 'guest-number-' || (100 + n), 'person', 'The guest number ' || n, 0
      from ${numbers(guests)} as guests`);
    return { id, key };
  }

  /** All the entrants have withdrawn and forfeited all their games. A pause keeps the tournament from finishing. */
  async playedTournament(caller: Caller): Promise<{ id: string; key: string }> {
    const tournament = await this.openTournament(caller);
    const { id } = tournament;
    // This is the circle method, by which the server pairs a round robin of duels.
    const ring = ENTRANTS - 1;
    const round = `1 + case when b.n = ${ring} then a.n else (a.n + b.n) * ${ENTRANTS / 2} % ${ring} end`;
    const game = `(${round}) || '-' || a.n || '-' || b.n || '.' || (leg.n + 1)`;
    await this.#run(`insert into tournament_games (tournament, id, round, entrants, match_id, room, process, scores)
      select '${id}', ${game}, ${round}, '[' || a.n || ',' || b.n || ']', '${id}-' || ${game}, '', '', '[null,null]'
      from ${numbers(ENTRANTS)} as a, ${numbers(ENTRANTS)} as b, ${numbers(MOST_GAMES_A_PAIRING)} as leg
      where a.n < b.n`);
    await this.#run(`update entrants set removed_after = 0 where tournament = '${id}'`);
    await this.#run(
      `update tournaments set phase = 'running', round = ${ring}, paused = 1, version = 1 where id = '${id}'`,
    );
    const { played } = await this.caller().ask<{ played: number }>(`GET /api/tournaments/${id}`);
    if (played !== MOST_GAMES) throw new Error(`The server counts ${played} games, and not ${MOST_GAMES}.`);
    return tournament;
  }

  async close(): Promise<void> {
    await this.#postgres?.end();
  }

  /** Returns the id of a match whose replay is as long as a match can be. */
  async #addHistory({ player }: Named): Promise<string> {
    const prefix = randomUUID();
    const { defaults, ranges } = STANDARD_OFFER;
    await this.#run(`insert into matches (number, id, finished_at, rated, private, reason, settings, map, bytes)
      select ${FIRST_MATCH} + n, '${prefix}' || n, ${Date.now()}, 1, 0, 'time', '${JSON.stringify(defaults)}', '', 1000
      from ${numbers(MATCHES)} as played`);
    await this.#run(`insert into seats (match_number, seat, player, kind, name, unnamed, private, place, score, apples,
        crashes, has_left, won, rating, rating_change)
      select ${FIRST_MATCH} + played.n, seat.n, case when seat.n = 0 then players.id else 'a-guest' end, 'person',
        'Guest', 0, 0, seat.n + 1, 9, 9, 0, 0, 0, 1500, 0
      from ${numbers(MATCHES)} as played, ${numbers(ranges.players.max)} as seat, players where key_id = '${player}'`);
    const ticks = ranges.duration.max * ranges.speed.max;
    const players = Array(ranges.players.max).fill({ moves: "u".repeat(ticks), score: 9 });
    const apples = Array.from({ length: ticks / 2 }, (_, tick) => [tick, [SIDE - 1, SIDE - 1]]);
    const file = gzipSync(JSON.stringify({ players, apples }));
    await this.#run(`insert into replays values (${FIRST_MATCH}, ${this.#bytes(file)})`);
    return `${prefix}0`;
  }

  #bytes(bytes: Buffer): string {
    return this.#sqlite ? `x'${bytes.toString("hex")}'` : `'\\x${bytes.toString("hex")}'`;
  }

  async #run(statement: string): Promise<void> {
    this.#sqlite?.exec(statement);
    await this.#postgres?.query(statement);
  }
}
