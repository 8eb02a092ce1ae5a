import type { Entrant, Game, Plan } from "./competition.ts";
import { putsOut, type Tie } from "./knockout.ts";
import type { RankedEntrant } from "./league-ranking.ts";
import { type Measure, type Skill, skillOf } from "./measure.ts";
import { rounded } from "./scoring.ts";
import { byMarks, type Mark, type TieBreak, tieBreakBetween } from "./tie-breaks.ts";

const MEDALS = 3;

/** A Standing is one row of the standings, in an offline or a live tournament. */
export interface Standing extends Omit<RankedEntrant, "marks">, Skill {
  /**
   * This is the rank, from 1, under the name that files and API replies use. Tied entrants share a rank. An entrant who
   * never came has none.
   */
  readonly place: number | null;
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
      const isAbsent = plan.absent.includes(row.entrant);
      const came = hasCome(plan, record, results.games);
      const isRanked = came || isAbsent || plan.edition === 1;
      const stays = isRanked && !plan.removed?.includes(row.entrant);
      const own = [...knockoutMarks(plan, ties, row.entrant), ...(plan.format === "knockout" ? [] : marks)];
      const all: Mark[] = [[Number(isRanked)], [Number(stays)], ...(stays ? own : [])];
      return { row, record, isAbsent, isRanked, stays, mayHaveMedal: stays && came && !isAbsent, marks: all };
    })
    .sort(byMarks);
  const standings = rows.map((own): Standing => {
    const { row, record } = own;
    const ahead = rows.findIndex((other) => byMarks(other, own) === 0);
    const breaks = [
      ...knockoutBreaks(results, row.entrant),
      ...tieBreakBetween(own.marks, rows[ahead - 1]?.marks ?? []),
    ];
    return {
      ...row,
      place: own.isRanked ? ahead + 1 : null,
      points: rounded(row.points),
      // An absent entrant has a fault even if the format gave them no game to forfeit.
      faults: Math.max(record.faults + record.forfeits, Number(own.isAbsent)),
      tieBreaks: own.stays ? breaks : [],
      ...skillOf(record.measures),
    };
  });
  const podium = standings.filter(
    ({ place }, index) => rows[index]?.mayHaveMedal && (place ?? Infinity) <= MEDALS,
  );
  return { standings, podium: podium.map(({ entrant }) => entrant) };
}

interface EntrantRecord extends Record<"played" | "walkovers" | "forfeits" | "faults", number> {
  readonly measures: Measure[];
}

function newRecord(): EntrantRecord {
  return { played: 0, walkovers: 0, forfeits: 0, faults: 0, measures: [] };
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
      record[isWalkover ? "walkovers" : "played"]++;
      record.faults += faults;
      if (measure) record.measures.push(measure);
    }
  }
  return records;
}

/** An entrant who has not yet been called to a game is taken to have come, unless an early end left them no result. */
function hasCome(
  plan: Plan,
  { played, walkovers, forfeits }: EntrantRecord,
  games: readonly Game[],
): boolean {
  if (played + forfeits > 0) return played > 0;
  return !plan.hasEnded || walkovers > 0 || (plan.format === "knockout" && games.length > 0);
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

/** Lists the ties that an entrant did not simply lose on points, and a lot that kept them out of the knockout. */
function knockoutBreaks({ ranking, ties }: Results, entrant: Entrant): TieBreak[] {
  const lost = ties.filter((tie) => putsOut(tie, entrant));
  const isFinalist = (each: Entrant): boolean => ties.some(({ entrants }) => entrants.includes(each));
  const own = ranking.find((row) => row.entrant === entrant);
  const isLevelWithFinalist = ranking.some(
    (row) => own && isFinalist(row.entrant) && byMarks(row, own) === 0,
  );
  if (!isFinalist(entrant)) return isLevelWithFinalist && own?.games ? [{ rule: "missedByLot" }] : [];
  return lost.flatMap(({ decidedBy, entrants, points, through }): TieBreak[] => {
    if (decidedBy === null || decidedBy === "points") return [];
    const pointsOf = (each?: Entrant): number | undefined => points[entrants.indexOf(each ?? -1)];
    return [{ rule: pointsOf(entrant) === pointsOf(through.at(-1)) ? decidedBy : "extraGames" }];
  });
}
