import type { Entrant, Game, Plan } from "./competition.ts";
import { putsOut, type Tie } from "./knockout.ts";
import type { RankedEntrant } from "./league-ranking.ts";
import { type Measure, type Skill, skillOf } from "./measure.ts";
import { rounded } from "./scoring.ts";
import { byMarks, type Mark, type TieBreak, tieBreakBetween } from "./tie-breaks.ts";

const MEDALS = 3;

/** A Status says why an entrant has not played the whole tournament. These are the words for a file or a terminal. */
export const STATUS_TEXTS = {
  absent: "did not start",
  removed: "removed",
  forfeited: "forfeited all games",
  noGame: "played no game",
  withdrew: "withdrew",
  late: "joined late",
};
export type Status = keyof typeof STATUS_TEXTS;

/** A Standing is one row of the standings, in an offline or a live tournament. */
export interface Standing extends Omit<RankedEntrant, "marks">, Skill {
  /**
   * This is the rank, from 1, under the name that files and API replies use. Tied entrants share a rank. An entrant who
   * forfeited all games, or played none by the end, has no rank.
   */
  readonly place: number | null;
  readonly status: Status | null;
  /** Each forfeit is a fault. Offline, each move that a brain failed to give is also a fault. */
  readonly faults: number;
  /** The list is empty if points alone have put the entrant below the row above. */
  readonly tieBreaks: readonly TieBreak[];
}

/** Returns what is known of a seat, beyond its score, in a game that it did not forfeit. */
export type SeatReader = (
  game: Game,
  seat: number,
) => {
  readonly faults?: number;
  readonly measure?: Measure | undefined;
  /** The rivals had left the tournament, so the entrant won without having to come. */
  readonly isWalkover?: boolean;
};

interface Results {
  readonly ranking: readonly RankedEntrant[];
  /** These ties decide the top ranks. */
  readonly ties: readonly Tie[];
  readonly games: readonly Game[];
  readonly seatOf: SeatReader;
}

/** Gives each entrant a rank. Removed entrants share the last rank, and those without a rank follow them. */
export function standingsOf(plan: Plan, results: Results): { standings: Standing[]; podium: Entrant[] } {
  const { ranking, ties } = results;
  const records = recordsOf(plan, results);
  const rows = ranking
    .map(({ marks, ...row }) => {
      const record = records[row.entrant] ?? newRecord();
      const status = statusOf(plan, row.entrant, record, results);
      const isRanked = (status !== "forfeited" && status !== "noGame") || plan.edition === 1;
      const stays = isRanked && status !== "removed";
      const own = [...knockoutMarks(plan, ties, row.entrant), ...(plan.format === "knockout" ? [] : marks)];
      const all: Mark[] = [[Number(isRanked)], [Number(stays)], ...(stays ? own : [])];
      return { row, record, status, isRanked, stays, marks: all };
    })
    .sort(byMarks);
  const standings = rows.map(({ row, record, status, isRanked, stays, marks }): Standing => {
    const ahead = rows.findIndex((other) => byMarks(other, { marks }) === 0);
    const above = rows[ahead - 1]?.marks ?? [];
    return {
      ...row,
      place: isRanked ? ahead + 1 : null,
      status,
      points: rounded(row.points),
      // An absent entrant has a fault even if the format gave them no game to forfeit.
      faults: Math.max(record.faults + record.forfeits, Number(status === "absent")),
      tieBreaks: stays
        ? [...knockoutBreaks(plan, results, row.entrant), ...tieBreakBetween(marks, above)]
        : [],
      ...skillOf(record.measures),
    };
  });
  const podium = standings.filter(
    ({ place, status }) => (place ?? Infinity) <= MEDALS && [null, "withdrew", "late"].includes(status),
  );
  return { standings, podium: podium.map(({ entrant }) => entrant) };
}

interface EntrantRecord extends Record<"played" | "forfeits" | "faults", number> {
  readonly measures: Measure[];
}

function newRecord(): EntrantRecord {
  return { played: 0, forfeits: 0, faults: 0, measures: [] };
}

function recordsOf(plan: Plan, { games, seatOf }: Results): EntrantRecord[] {
  const records = Array.from({ length: plan.entrants }, newRecord);
  for (const game of games) {
    for (const [seat, entrant] of game.entrants.entries()) {
      const record = records[entrant] ?? newRecord();
      if (game.scores[seat] === null) {
        record.forfeits++;
        continue;
      }
      const { faults = 0, measure, isWalkover } = seatOf(game, seat);
      if (!isWalkover) record.played++;
      record.faults += faults;
      if (measure) record.measures.push(measure);
    }
  }
  return records;
}

function statusOf(
  plan: Plan,
  entrant: Entrant,
  { played, forfeits }: EntrantRecord,
  { games, ties }: Results,
): Status | null {
  if (plan.absent.includes(entrant)) return "absent";
  if (plan.removed?.includes(entrant)) return "removed";
  if (played === 0 && forfeits > 0) return "forfeited";
  // An entrant with a bye is as far as the winners when a knockout ends before its final.
  const putOut = ties.flatMap((tie) => tie.entrants.filter((each) => putsOut(tie, each)));
  const sharesFirst =
    plan.format === "knockout" && games.length > 0 && new Set(putOut).size < plan.entrants - 1;
  if (played === 0 && plan.hasEnded && !sharesFirst) return "noGame";
  if (typeof plan.leftAfter?.[entrant] === "number") return "withdrew";
  return plan.joinedAfter?.[entrant] ? "late" : null;
}

/**
 * An entrant who was knocked out later ranks higher. Next come the match for third place and, at larger tables, the
 * points at the last table.
 */
function knockoutMarks(plan: Plan, ties: readonly Tie[], entrant: Entrant): Mark[] {
  const lost = ties.find((tie) => putsOut(tie, entrant));
  const tookPart = plan.format === "knockout" || ties.some(({ entrants }) => entrants.includes(entrant));
  const isThird = ties.some(({ isForThird, through }) => isForThird && through.includes(entrant));
  const points = lost?.points[lost.entrants.indexOf(entrant)] ?? 0;
  let atTable = 0;
  // Tables with extra games give more points, and edition 1 does not allow for that.
  if (lost && plan.edition === 1) atTable = lost.entrants.length > 2 ? points : 0;
  else if (lost && plan.format === "knockout" && plan.seats > 2) atTable = rounded(points / lost.games);
  const isAtOneTable = ties.filter(({ round }) => round === lost?.round).length === 1;
  return [
    [lost?.round ?? (tookPart ? Infinity : 0)],
    [Number(isThird)],
    isAtOneTable ? [atTable] : [atTable, "lastTable"],
  ];
}

/** Lists the ties that an entrant did not simply lose on points, or the tie-break that kept them out of the knockout. */
function knockoutBreaks(plan: Plan, { ranking, ties }: Results, entrant: Entrant): TieBreak[] {
  const isFinalist = (row: Pick<RankedEntrant, "entrant">): boolean =>
    ties.some(({ entrants }) => entrants.includes(row.entrant));
  const own = ranking.find((row) => row.entrant === entrant);
  const cut = plan.format === "knockout" ? -1 : ranking.findLastIndex(isFinalist);
  const [lastIn, firstOut] = cut < 0 ? [] : ranking.slice(cut);
  if (own?.games && lastIn && firstOut && !isFinalist(own) && byMarks(own, firstOut) === 0)
    return byMarks(own, lastIn) === 0 ? [{ rule: "missedByLot" }] : tieBreakBetween(own.marks, lastIn.marks);
  const lost = ties.filter((tie) => putsOut(tie, entrant));
  return lost.flatMap(({ decidedBy, entrants, points, through }): TieBreak[] => {
    if (decidedBy === null || decidedBy === "points") return [];
    const pointsOf = (each?: Entrant): number | undefined => points[entrants.indexOf(each ?? -1)];
    return [{ rule: pointsOf(entrant) === pointsOf(through.at(-1)) ? decidedBy : "extraGames" }];
  });
}
