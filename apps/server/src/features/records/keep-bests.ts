import { kindFromKey, MOST_KINDS } from "@zmeika/protocol";
import { type Database, deleteRows, findEach, putRows } from "../../platform/store/tables.ts";
import type { AchievementRow, BestRow } from "./tables.ts";

export interface Candidates {
  readonly bests: readonly BestRow[];
  readonly achievements: readonly AchievementRow[];
}

/**
 * Stores the candidates that beat what their players have, and returns those among the scores. The players must be
 * locked. An earlier match wins a tie, so matches may come in any order.
 */
export async function keepBests(db: Database, { bests, achievements }: Candidates): Promise<BestRow[]> {
  const stored = byPlayer(await findEach(db, "bests", playersOf(bests)));
  const changed: BestRow[] = [];
  for (const [player, candidates] of byPlayer(bests)) {
    const before = stored.get(player) ?? [];
    const after = withinLimit(candidates.reduce(withScore, before));
    changed.push(...after.filter((row) => !before.includes(row)));
    for (const { kind } of before)
      if (!after.some((row) => row.kind === kind)) await deleteRows(db, "bests", { player, kind });
  }
  const earned = earliest(await findEach(db, "achievements", playersOf(achievements)), achievements);
  await putRows(
    db,
    { table: "bests", rows: changed, key: ["player", "kind", "private"] },
    { table: "achievements", rows: earned, key: ["player", "achievement"] },
  );
  return changed.filter((row) => bests.some(({ match_number }) => match_number === row.match_number));
}

export function byScore(a: BestRow, b: BestRow): number {
  return b.score - a.score || a.match_number - b.match_number;
}

/** Classic Snake comes first, because it holds the player's place in the table of records. */
export function byUse(a: BestRow, b: BestRow): number {
  const classic = ({ kind }: BestRow): number => Number(kindFromKey(kind).classic);
  return classic(b) - classic(a) || b.played_on - a.played_on || b.match_number - a.match_number;
}

function byPlayer(rows: readonly BestRow[]): Map<string, BestRow[]> {
  const groups = new Map<string, BestRow[]>();
  for (const row of rows) groups.set(row.player, [...(groups.get(row.player) ?? []), row]);
  return groups;
}

function playersOf(rows: readonly { player: string }[]): { player: string }[] {
  return Array.from(new Set(rows.map(({ player }) => player)), (player) => ({ player }));
}

/** A row that does not change stays the same object. */
function withScore(rows: readonly BestRow[], candidate: BestRow): readonly BestRow[] {
  const ofKind = rows.filter(({ kind }) => kind === candidate.kind);
  const held = ofKind.find((row) => row.private === candidate.private);
  const others = rows.filter((row) => row !== held);
  const played_on = Math.max(candidate.played_on, held?.played_on ?? 0);
  if (held && byScore(held, candidate) <= 0)
    return played_on === held.played_on ? rows : [...others, { ...held, played_on }];
  const earlier = ofKind.filter(({ match_number }) => match_number < candidate.match_number);
  const previous = Math.max(candidate.previous, ...earlier.map(({ score }) => score));
  return [...others, { ...candidate, previous, played_on }];
}

function withinLimit(rows: readonly BestRow[]): readonly BestRow[] {
  if (rows.length <= MOST_KINDS) return rows;
  const kinds = new Set(rows.toSorted(byUse).map(({ kind }) => kind));
  const dropped = [...kinds].filter((kind) => !kindFromKey(kind).classic).slice(MOST_KINDS);
  return rows.filter(({ kind }) => !dropped.includes(kind));
}

/** Returns the candidates that were earned before anything else that is known. */
function earliest(
  stored: readonly AchievementRow[],
  candidates: readonly AchievementRow[],
): AchievementRow[] {
  const first = new Map<string, AchievementRow>();
  for (const row of [...stored, ...candidates]) {
    const key = `${row.player} ${row.achievement}`;
    if (row.match_number < (first.get(key)?.match_number ?? Infinity)) first.set(key, row);
  }
  return candidates.filter((row) => first.get(`${row.player} ${row.achievement}`) === row);
}
