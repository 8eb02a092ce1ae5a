import { gzipSync } from "node:zlib";
import { GAME_KEPT_SECONDS } from "@zmeika/protocol";
import { COUNTDOWN_SECONDS, rankOf, type Replay, tickMs } from "@zmeika/rules";
import { sql } from "kysely";
import { Hook } from "../operations/hook.ts";
import { lockPlayerRows } from "../players/player-rows.ts";
import { familyOf } from "../players/player.ts";
import type { PlayerRow } from "../players/tables.ts";
import {
  type Database,
  deleteRows,
  findEach,
  findRow,
  isOnPostgres,
  putRows,
  write,
} from "../store/tables.ts";
import { ERASURES_KEPT_MS, FORGOTTEN_ERASURE, KEPT_MS } from "./expire.ts";
import type { MatchRecord, RecordedPlayer } from "./match-record.ts";
import type { MatchRow, SeatRow } from "./tables.ts";

/** A match's rows and their indexes take about this many bytes. */
const ROW_BYTES = 1000;

export interface DraftSeat {
  readonly row: SeatRow;
  /**
   * This is the player's row before any of the transaction's matches. It is missing for a guest, a server bot, and a
   * player who has deleted their data since the start.
   */
  readonly named: PlayerRow | undefined;
  readonly family: string | undefined;
}

/** Describes a match that is about to be stored. The listeners of `matchSaving` may change the last two fields. */
export interface MatchDraft {
  readonly record: MatchRecord;
  readonly seats: readonly DraftSeat[];
  rows: readonly SeatRow[];
  /** The match never expires. */
  isKept: boolean;
}

/**
 * This is called in the transaction that stores some matches, so whatever follows from a result happens exactly once.
 * The oldest match comes first. The players of all the matches are locked.
 */
export const matchSaving = new Hook<[db: Database, drafts: readonly MatchDraft[]]>();

/** This is called before `matchSaving`, with the new records. It returns the ids of those that must not be stored. */
export const matchesArriving = new Hook<[db: Database, records: readonly MatchRecord[]], string[]>();

/** Holds the parts of a record that take time to work out. They are made before anything is locked. */
interface Packed {
  readonly record: MatchRecord;
  readonly file: Buffer;
  readonly beganAt: number;
}

interface Numbered extends Packed {
  readonly number: number;
  /** The match is stored as interrupted, because its result was waiting for the database. */
  readonly replaces: boolean;
}

/** Holds what the database knows about the players of some matches. */
interface Known {
  readonly players: readonly PlayerRow[];
  readonly erasures: readonly { readonly player: string; readonly erased_at: number }[];
  /** Any guest of a match that began before this time may have deleted their data. */
  readonly forgottenErasureAt: number;
}

/**
 * Stores one match or several in one transaction, with a number of queries that does not depend on how many they are.
 * Returns the size of each in bytes. A match that is stored already changes nothing, and its size is 0. A refused match has null.
 */
export async function saveMatch(database: Database, ...records: MatchRecord[]): Promise<(number | null)[]> {
  const packed = records.map(pack);
  const visitors = records.flatMap(({ players }) => players).filter(({ kind }) => kind !== "server-bot");
  const accounts = visitors.flatMap(({ account }) => account?.id ?? []);
  const guests = [...new Set(visitors.filter(({ account }) => !account).map(({ id }) => id))];

  // A match that is handed in twice at once waits for its own players, and is then found to be stored.
  return write(database, guests, async (db) => {
    const players = await lockPlayerRows(db, accounts, guests);
    const erasures = await findEach(
      db,
      "erasures",
      guests.map((player) => ({ player })),
    );
    const arriving = await numberArrivals(db, packed);
    const refusals = await matchesArriving.call(
      db,
      arriving.map(({ record }) => record),
    );
    const refused = new Set(refusals.flat());
    const accepted = arriving.filter(({ record }) => !refused.has(record.id));
    for (const { record, replaces } of accepted)
      if (replaces) await deleteRows(db, "matches", { id: record.id, reason: "interrupted" });
    const isOld = accepted.some(({ beganAt }) => beganAt < Date.now() - ERASURES_KEPT_MS);
    const forgotten = isOld ? await findRow(db, "counters", { name: FORGOTTEN_ERASURE }) : undefined;
    const known = { players, erasures, forgottenErasureAt: forgotten?.value ?? -Infinity };
    const matches = accepted.map((match) => ({ ...match, draft: draftOf(match, known) }));
    await matchSaving.call(
      db,
      matches.map(({ draft }) => draft),
    );
    const rows = matches.map((match) => rowOf(match, match.draft.isKept));
    await putRows(
      db,
      { table: "matches", rows },
      { table: "replays", rows: matches.map(({ number, file }) => ({ match_number: number, file })) },
      { table: "seats", rows: matches.flatMap(({ draft }) => draft.rows) },
    );
    return records.map(({ id }) =>
      refused.has(id) ? null : (rows.find((row) => row.id === id)?.bytes ?? 0),
    );
  });
}

function pack(record: MatchRecord): Packed {
  const replay = JSON.parse(record.replay) as Replay;
  const players = replay.players.map(({ pattern, head, moves, score }) => ({ pattern, head, moves, score }));
  const playedMs = (players[0]?.moves.length ?? 0) * tickMs(record.settings);
  // A guest can delete their data while the game has no process, which then does not hear of it.
  const pausedMs = (record.checkpoint?.epoch ?? 0) * GAME_KEPT_SECONDS * 1000;
  return {
    record,
    file: gzipSync(JSON.stringify({ ...replay, players })),
    beganAt: Date.parse(record.finishedAt) - playedMs - pausedMs - COUNTDOWN_SECONDS * 1000,
  };
}

/**
 * Numbers the matches that have no result yet. Their players must be locked, so that a player's later match never
 * gets a lower number, which a reader who pages through their history would miss.
 */
async function numberArrivals(db: Database, matches: readonly Packed[]): Promise<Numbered[]> {
  const highest = sql`(select coalesce(max(number), 0) from matches)`;
  const sequence = sql.lit("match_numbers_number_seq");
  const next = isOnPostgres(db) ? sql`nextval(${sequence})` : sql`${highest} + row_number() over ()`;
  const { rows } = await sql<{ id: string; number: number; highest: number; reason: string | null }>`
    with given (id) as (values ${sql.join(matches.map(({ record }) => sql`(${record.id})`))})
    select id, reason, ${next} as number, ${highest} as highest from given left join matches using (id)
    where reason is null or reason = 'interrupted'
  `.execute(db);
  // The sequence falls behind when matches are copied in with their numbers, as in a move from SQLite.
  if (rows.some((row) => row.number <= row.highest)) {
    await sql`select setval(${sequence}, greatest(${highest}, ${next}))`.execute(db);
    return numberArrivals(db, matches);
  }
  const numbers = rows.map(({ number }) => number).sort((a, b) => a - b);
  return matches.flatMap((match) => {
    const row = rows.find(({ id }) => id === match.record.id);
    if (!row || row.reason === match.record.reason) return [];
    return { ...match, number: numbers.shift() ?? 0, replaces: row.reason !== null };
  });
}

function draftOf({ record, number, beganAt }: Numbered, known: Known): MatchDraft {
  const { standings } = record;
  const seats: DraftSeat[] = [];
  for (const player of record.players) {
    const placing = standings.find(({ seat }) => seat === player.seat);
    if (!placing) continue;
    const { seat, score, apples, crashes } = placing;
    const isErased =
      !player.account &&
      (known.erasures.some((each) => each.player === player.id && each.erased_at >= beganAt) ||
        (known.forgottenErasureAt >= beganAt &&
          player.kind !== "server-bot" &&
          !namedPlayerOf(player, known)));
    const named = isErased ? undefined : namedPlayerOf(player, known);
    const isDeleted = isErased || (player.account !== undefined && !named);
    const row = {
      match_number: number,
      seat,
      player: named?.id ?? (isDeleted ? null : player.id),
      kind: player.kind,
      name: named ? "" : isDeleted ? "Player" : player.name,
      unnamed: Number(!named && (isDeleted || player.unnamed)),
      private: Number(record.private),
      place: rankOf(placing, standings),
      score,
      apples,
      crashes,
      has_left: Number(placing.left),
      won: Number(placing.won),
      rating: null,
      rating_change: null,
    };
    seats.push({ row, named, family: named ? familyOf(named) : player.account?.family });
  }
  return { record, seats, rows: seats.map(({ row }) => row), isKept: seats.some(({ named }) => named) };
}

/** A guest may have claimed a name since the match. */
function namedPlayerOf({ id, kind, account }: RecordedPlayer, { players }: Known): PlayerRow | undefined {
  if (kind === "server-bot") return undefined;
  return players.find((row) => (account ? row.id === account.id : row.key_id === id));
}

function rowOf({ record, number, file }: Numbered, isKept: boolean): MatchRow {
  const finishedAt = Date.parse(record.finishedAt);
  return {
    number,
    id: record.id,
    finished_at: finishedAt,
    rated: Number(record.rated),
    private: Number(record.private),
    reason: record.reason,
    settings: JSON.stringify(record.settings),
    map: record.map,
    bytes: file.length + ROW_BYTES,
    expires_at: isKept ? null : finishedAt + KEPT_MS,
  };
}
