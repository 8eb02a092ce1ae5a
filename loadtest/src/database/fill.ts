import { gameKindOf, kindKey } from "@zmeika/protocol";
import { CLASSIC, STANDARD_OFFER } from "@zmeika/rules";
import Sqlite from "libsql";
import pg from "pg";

export const PLAYERS = 100_000;
export const MATCHES = 1_000_000;
/** Player 1 plays one match in this many, like a bot that never leaves the ladder. */
const BUSIEST_SHARE = 20;
const DAY_MS = 86_400_000;

export function nameOf(number: number): string {
  return `P${number}`;
}

/** Writes a year of duels directly into a migrated database. They have no replays, because no list reads replays. */
export async function fill(location: string): Promise<void> {
  if (location.startsWith("postgres")) {
    const client = new pg.Client(location);
    await client.connect();
    for (const statement of [...statements(), "vacuum analyze"]) await client.query(statement);
    await client.end();
  } else {
    const db = new Sqlite(location);
    db.exec(["pragma cache_size = -1000000", ...statements(), "pragma wal_checkpoint(truncate)"].join(";"));
    db.close();
  }
}

function statements(): string[] {
  const [now, month] = [Date.now(), new Date().toISOString().slice(0, 7)];
  const upTo = (last: number): string =>
    `with recursive numbers (n) as (select cast(1 as bigint) union all select n + 1 from numbers where n < ${last})`;
  const key = "'p' || replace(replace(cast(n as text), '1', 'l'), '0', 'o')";
  const rating = "1000 + n * 7919 % 120000 / 100.0";
  const finishedAt = (number: string): string =>
    `${now} - (${MATCHES} - ${number}) * cast(${Math.floor((365 * DAY_MS) / MATCHES)} as bigint)`;
  const seats = (seat: number, player: string): string => `
    ${upTo(MATCHES)} insert into seats
    select n, ${seat}, 'player-id-' || (${player}), 'person', '', 0, cast(n % 7 = 0 as integer), ${seat + 1},
      (n * 31 + ${seat}) % 40, 40, 1, 0, ${1 - seat}, case when n % 7 > 0 then 1400 + n % 200 end, 5
    from numbers`;
  return [
    `${upTo(PLAYERS)} insert into players
    select 'player-id-' || n, 'key-' || n, 'P' || n, ${key}, ${key}, cast(n % 10 = 1 as integer), null, ${now}, ${rating},
      100, 20, 10, 100000 + ${rating}, case when n % 3 = 0 then '${month}' else '2000-01' end, 2, 1, 0, ${now}, 0
    from numbers`,
    `${upTo(MATCHES)} insert into matches
    select n, '00000000-0000-4000-8000-' || (100000000000 + n), ${finishedAt("n")}, cast(n % 7 > 0 as integer),
      cast(n % 7 = 0 as integer), 'time', '${JSON.stringify(STANDARD_OFFER.defaults)}', '', 2500, null
    from numbers`,
    seats(0, `case when n % ${BUSIEST_SHARE} = 0 then 1 else 1 + n * 7919 % ${PLAYERS} end`),
    seats(1, `2 + n * 104729 % 1000003 % ${PLAYERS - 1}`),
    `insert into rivals
    select own.player, other.player, sum(own.won), 0, sum(other.won), 1, ${now}
    from seats as own join seats as other on other.match_number = own.match_number and other.seat != own.seat
    where own.rating is not null group by own.player, other.player`,
    `${upTo(PLAYERS)} insert into bests
    select 'player-id-' || n, '${kindKey(gameKindOf(CLASSIC, "", [], false))}', 0, 1 + n * 7919 % 300, 0, 0, n from numbers`,
    `insert into rating_days
    select player, (${finishedAt("match_number")}) / ${DAY_MS}, max(rating) from seats where rating is not null group by 1, 2`,
  ];
}
