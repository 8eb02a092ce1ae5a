import { rounded } from "./scoring.ts";

/** Each sentence says why an entrant ranks below another, or is out of a knockout. */
const SENTENCES = {
  opponents: "behind on the opponents' points",
  headToHead: "behind on the games between the tied",
  wins: "behind on wins and byes",
  score: "behind on the average score",
  scoreSum: "behind on the sum of the scores",
  lastTable: "behind on the points per game at the last table",
  missedByLot: "missed the knockout by lot",
  extraGames: "lost after extra games",
  tieScore: "lost on the sum of the scores",
  leagueRank: "lost on the rank before the knockout",
  lot: "lost by lot",
};

export const TIE_BREAK_RULES = Object.keys(SENTENCES) as readonly TieBreak["rule"][];

/** A TieBreak names something other than points that decided an entrant's rank. */
export interface TieBreak {
  readonly rule: keyof typeof SENTENCES;
  /** These are the entrant's own figure and that of the entrant above, if the rule compares figures. */
  readonly figures?: readonly [number, number];
}

export function tieBreakText({ rule, figures }: TieBreak): string {
  return figures ? `${SENTENCES[rule]}, ${figures.join(" to ")}` : SENTENCES[rule];
}

/** A Mark is one figure by which entrants are ranked, and more is better. Only a tie-break has a rule. */
export type Mark = readonly [value: number, rule?: TieBreak["rule"]];

/** The first mark that differs decides. This sorts the best first. */
export function byMarks(a: { marks: readonly Mark[] }, b: { marks: readonly Mark[] }): number {
  const [own, other] = firstDifference(a.marks, b.marks);
  return (other?.[0] ?? 0) - (own?.[0] ?? 0);
}

export function tieBreakBetween(marks: readonly Mark[], above: readonly Mark[]): TieBreak[] {
  const [own, other] = firstDifference(marks, above);
  return own?.[1] && other ? [{ rule: own[1], figures: [rounded(own[0]), rounded(other[0])] }] : [];
}

function firstDifference(a: readonly Mark[], b: readonly Mark[]): (Mark | undefined)[] {
  const index = a.findIndex(([value], at) => value !== b[at]?.[0]);
  return index < 0 ? [] : [a[index], b[index]];
}
