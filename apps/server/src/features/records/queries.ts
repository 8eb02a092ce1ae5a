import { ACHIEVEMENT_IDS, kindFromKey, type PlayerRecords } from "@zmeika/protocol";
import { guestNamed, playerErased, playerExported, profileRead } from "../../platform/players/hooks.ts";
import { playerByKey, subjectOf } from "../../platform/players/player-rows.ts";
import { timePassed } from "../../platform/records/expire.ts";
import { matchSaving } from "../../platform/records/save-match.ts";
import { type Database, deleteRows, findRows, isoTime, putRows } from "../../platform/store/tables.ts";
import { candidatesOf, judgedDraft } from "./candidates.ts";
import { byScore, byUse, keepBests } from "./keep-bests.ts";
import { keepRecordMatches } from "./table-queries.ts";

export { countBacklog } from "./backlog.ts";
export { recordTable } from "./table-queries.ts";

export async function ownRecords(db: Database, keyId: string): Promise<PlayerRecords> {
  return recordsOf(db, await subjectOf(db, keyId), true);
}

async function recordsOf(db: Database, player: string, seesPrivate: boolean): Promise<PlayerRecords> {
  const scores = await db
    .selectFrom("bests")
    .innerJoin("matches", "number", "match_number")
    .selectAll("bests")
    .select(["id", "finished_at"])
    .where("player", "=", player)
    .$if(!seesPrivate, (query) => query.where("bests.private", "=", 0))
    .execute();
  const earned = await db
    .selectFrom("achievements")
    .innerJoin("matches", "number", "match_number")
    .select(["achievement", "id", "finished_at", "private"])
    .where("player", "=", player)
    .execute();
  const kinds = new Set(scores.toSorted(byUse).map(({ kind }) => kind));
  scores.sort(byScore);
  return {
    bests: [...kinds]
      .flatMap((kind) => scores.find((row) => row.kind === kind) ?? [])
      .map(({ kind, score, previous, id, finished_at }) => ({
        kind: kindFromKey(kind),
        score,
        ...(seesPrivate && { previous }),
        match: id,
        at: isoTime(finished_at),
      })),
    achievements: ACHIEVEMENT_IDS.flatMap((id) => {
      const row = earned.find(({ achievement }) => achievement === id);
      if (!row) return [];
      return { id, match: seesPrivate || row.private === 0 ? row.id : null, at: isoTime(row.finished_at) };
    }),
  };
}

async function erase(db: Database, player: string): Promise<void> {
  await deleteRows(db, "bests", { player });
  await deleteRows(db, "achievements", { player });
}

matchSaving.add(async (db, drafts) => {
  // The server has fixed a labelled game's apples, so its score cannot be compared with that of any other game.
  const counted = drafts.filter(({ record }) => !record.label);
  const bests = await keepBests(db, candidatesOf(counted.map(judgedDraft)));
  const records = bests.filter(({ kind }) => kindFromKey(kind).classic);
  const rows = [];
  for (const draft of counted) {
    const record = records.find(({ match_number }) => match_number === draft.rows[0]?.match_number);
    if (!record || draft.isKept) continue;
    draft.isKept = true;
    rows.push({ match_number: record.match_number });
  }
  await putRows(db, { table: "kept_records", rows });
});

timePassed.add(keepRecordMatches);

guestNamed.add(async (db, keyId, player) => {
  const bests = await findRows(db, "bests", { player: keyId });
  const achievements = await findRows(db, "achievements", { player: keyId });
  await erase(db, keyId);
  await keepBests(db, {
    bests: bests.map((row) => ({ ...row, player })),
    achievements: achievements.map((row) => ({ ...row, player })),
  });
});

playerErased.add(erase);

profileRead.add((db, id, { seesPrivate }) => recordsOf(db, id, seesPrivate));

// A named player's records are in their profile.
playerExported.add(async (db, keyId) => ((await playerByKey(db, keyId)) ? {} : recordsOf(db, keyId, true)));
