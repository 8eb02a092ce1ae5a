import { gzipSync } from "node:zlib";
import { COUNTDOWN_SECONDS, rankOf, type Replay, tickMs } from "@zmeika/rules";
import { Hook } from "../operations/hook.ts";
import { familyOf, playerById, playerByKey } from "../players/player-rows.ts";
import type { PlayerRow } from "../players/tables.ts";
import { type Database, findRow, write } from "../store/tables.ts";
import { KEPT_MS } from "./expire.ts";
import type { MatchRecord, RecordedPlayer } from "./match-record.ts";
import type { SeatRow } from "./tables.ts";

/** A match's rows and their indexes take about this many bytes. */
const ROW_BYTES = 1000;

export interface DraftSeat {
  readonly row: SeatRow;
  /** This is missing for a guest, a server bot, and a player who has deleted their data since the start. */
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

/** Stores a match in one transaction, and returns its size in bytes. A second call changes nothing. */
export function saveMatch(database: Database, record: MatchRecord): Promise<number> {
  const { id, standings, reason } = record;
  const replay = JSON.parse(record.replay) as Replay;
  const players = replay.players.map(({ pattern, head, moves, score }) => ({ pattern, head, moves, score }));
  const file = gzipSync(JSON.stringify({ ...replay, players }));
  const finishedAt = Date.parse(record.finishedAt);
  const beganAt =
    finishedAt - (players[0]?.moves.length ?? 0) * tickMs(record.settings) - COUNTDOWN_SECONDS * 1000;

  return write(database, async (db) => {
    if (await findRow(db, "matches", { id })) return 0;
    const { last } = await db
      .selectFrom("matches")
      .select((eb) => eb.fn.max<number | null>("number").as("last"))
      .executeTakeFirstOrThrow();
    const number = (last ?? 0) + 1;

    const seats: DraftSeat[] = [];
    for (const player of record.players) {
      const placing = standings.find(({ seat }) => seat === player.seat);
      if (!placing) continue;
      const { seat, score, apples, crashes } = placing;
      const isErased = !player.account && (await wasErased(db, player.id, beganAt));
      const named = isErased ? undefined : await namedPlayerOf(db, player);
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

    const draft = {
      record,
      seats,
      rows: seats.map(({ row }) => row),
      isKept: seats.some(({ named }) => named),
    };
    await matchSaving.call(db, [draft]);
    const match = {
      number,
      id,
      finished_at: finishedAt,
      rated: Number(record.rated),
      private: Number(record.private),
      reason,
      settings: JSON.stringify(record.settings),
      map: record.map,
      bytes: file.length + ROW_BYTES,
      expires_at: draft.isKept ? null : finishedAt + KEPT_MS,
    };
    await db.insertInto("matches").values(match).execute();
    await db.insertInto("replays").values({ match_number: number, file }).execute();
    await db.insertInto("seats").values(draft.rows).execute();
    return match.bytes;
  });
}

async function wasErased(db: Database, player: string, since: number): Promise<boolean> {
  const erasures = db.selectFrom("erasures").select("player").where("player", "=", player);
  return (await erasures.where("erased_at", ">=", since).executeTakeFirst()) !== undefined;
}

/** A guest may have claimed a name since the match. */
async function namedPlayerOf(
  db: Database,
  { id, kind, account }: RecordedPlayer,
): Promise<PlayerRow | undefined> {
  if (kind === "server-bot") return undefined;
  return account === undefined ? playerByKey(db, id) : playerById(db, account.id);
}
