import type { Entrant, Fixture, Game, Plan, Scores, Table } from "./competition.ts";
import {
  knockoutRound,
  knockoutShape,
  MOST_EXTRA_PAIRS,
  advancingFrom,
  type Tie,
  tieOf,
} from "./knockout.ts";
import { roundRobin } from "./round-robin.ts";
import {
  type FaultCounter,
  rankByPoints,
  type RankedEntrant,
  type Standing,
  standingsOf,
} from "./standings.ts";
import { swissRound, tableSizes } from "./swiss.ts";

/** Progress is the state of a competition after the results so far. */
export interface Progress {
  readonly games: readonly Game[];
  /** These games can be played now, in any order. The competition is over when the list is empty. */
  readonly due: readonly Fixture[];
  /** If there is a league, the figures count only its games. A finished knockout sets the ranks of its entrants. */
  readonly standings: readonly Standing[];
  readonly ties: readonly Tie[];
}

/**
 * Computes a competition from its start. It keeps no state, so the same results always give the same progress.
 * `faultsOf` counts a seat's faults in a game that it did not forfeit.
 */
export function progressOf(
  plan: Plan,
  scoresOf: (fixture: Fixture) => Scores | undefined,
  faultsOf: FaultCounter = () => 0,
): Progress {
  const schedule = new Schedule(scoresOf);
  const league = playLeague(plan, schedule);
  const ties = playFinal(plan, league, schedule);
  const { games, due } = schedule;
  let ranking = league;
  if (plan.format === "knockout") ranking = afterFinal(rankByPoints(plan, games, []), ties, true);
  else if (due.length === 0) ranking = afterFinal(league, ties);
  return { games, due, ties, standings: standingsOf(plan, ranking, games, faultsOf) };
}

/** The count leaves out the extra games of ties with equal points. */
export function expectedGames(plan: Plan): number {
  const present = presentIn(plan).length;
  if (plan.format === "knockout")
    return plan.games * knockoutShape(present, plan.seats).reduce((sum, tables) => sum + tables, 0);
  const swiss = present < 2 ? 0 : plan.rounds * tableSizes(present, plan.seats).length;
  const pairings = plan.format === "swiss" ? swiss : roundRobinOf(plan).flat().length;
  return plan.games * (pairings + Math.max(0, Math.min(present, plan.finalists) - 1));
}

/** The count leaves out a final that follows a league. */
export function expectedRounds(plan: Plan): number {
  if (plan.format === "knockout") return knockoutShape(presentIn(plan).length, plan.seats).length;
  return plan.format === "swiss" ? plan.rounds : roundRobinOf(plan).length;
}

function presentIn({ entrants, absent }: Plan): Entrant[] {
  return [...Array(entrants).keys()].filter((entrant) => !absent.includes(entrant));
}

/** Absent entrants are paired only in duels, because an empty seat at a larger table would make the games unequal. */
function roundRobinOf(plan: Plan): Table[][] {
  const paired = presentIn(plan.seats === 2 ? { ...plan, absent: [] } : plan);
  const rounds = paired.length < 2 ? [] : roundRobin(paired.length, plan.seats);
  return rounds.map((tables) => tables.map((table) => table.flatMap((index) => paired[index] ?? [])));
}

/** A Schedule numbers the fixtures, and sorts them into played and due. */
class Schedule {
  readonly games: Game[] = [];
  readonly due: Fixture[] = [];
  readonly #scoresOf: (fixture: Fixture) => Scores | undefined;

  constructor(scoresOf: (fixture: Fixture) => Scores | undefined) {
    this.#scoresOf = scoresOf;
  }

  isPlayed(): boolean {
    return this.due.length === 0;
  }

  /** Everybody moves to the next seat after each game, and a deal lasts until every entrant has had every seat. */
  add(stage: Fixture["stage"], round: number, table: Table, count: number, firstDeal = 0): void {
    for (let game = 0; game < count; game++) {
      // The seats also depend on the round, so that nobody is favoured when there are fewer games than seats.
      const turn = (game + round - 1) % table.length;
      const fixture = {
        number: this.games.length + this.due.length + 1,
        stage,
        round,
        deal: firstDeal + Math.floor(game / table.length),
        entrants: [...table.slice(turn), ...table.slice(0, turn)],
      };
      const scores = this.#scoresOf(fixture);
      if (scores) this.games.push({ ...fixture, scores });
      else this.due.push(fixture);
    }
  }
}

function playLeague(plan: Plan, schedule: Schedule): RankedEntrant[] {
  const byes: Entrant[] = [];
  if (plan.format === "round-robin") {
    for (const [index, tables] of roundRobinOf(plan).entries())
      for (const table of tables) schedule.add("league", index + 1, table, plan.games);
  } else if (plan.format === "swiss") {
    const earlier: Table[] = [];
    for (let round = 1; round <= plan.rounds && schedule.isPlayed(); round++) {
      const present = rankByPoints(plan, schedule.games, byes).filter(
        ({ entrant }) => !plan.absent.includes(entrant) && round <= (plan.lastRounds?.[entrant] ?? Infinity),
      );
      if (present.length < 2) break;
      const { tables, bye } = swissRound(present, earlier, plan.seats);
      for (const table of tables) schedule.add("league", round, table, plan.games);
      earlier.push(...tables);
      if (bye !== null) byes.push(bye);
    }
  }
  return rankByPoints(plan, schedule.games, byes);
}

function playFinal(plan: Plan, league: readonly RankedEntrant[], schedule: Schedule): Tie[] {
  const count = plan.format === "knockout" ? plan.entrants : plan.finalists;
  const seats = plan.format === "knockout" ? plan.seats : 2;
  const seeds = league.slice(0, Math.min(count, presentIn(plan).length)).map(({ entrant }) => entrant);
  const ties: Tie[] = [];
  for (let round = 1, left = seeds; left.length > 1 && schedule.isPlayed(); round++) {
    const tables = knockoutRound(seeds, left, seats, round);
    const advancing = (table: Table): number => advancingFrom(table.length, seats, tables.length);
    ties.push(
      ...playTies(
        plan,
        round,
        tables.filter(({ length }) => length > 1),
        advancing,
        schedule,
      ),
    );
    left = left.filter((entrant) => !ties.some((tie) => putsOut(tie, entrant)));
  }
  return ties;
}

/** Extra games wait for all the games before them, so that a fixture's number never changes. */
function playTies(
  plan: Plan,
  round: number,
  tables: readonly Table[],
  advancing: (table: Table) => number,
  schedule: Schedule,
): Tie[] {
  const isOpen = ({ through }: Tie): boolean => through.length === 0;
  const gamesAt = (table: Table): Game[] =>
    schedule.games.filter(
      (game) =>
        game.stage === "final" && game.round === round && game.entrants.some((each) => table.includes(each)),
    );
  let ties = tables.map((entrants) => tieOf({ round, entrants }, 0, [], "playing"));
  for (let extra = 0; extra <= MOST_EXTRA_PAIRS && schedule.isPlayed(); extra++) {
    for (const { entrants } of ties.filter(isOpen))
      schedule.add(
        "final",
        round,
        entrants,
        extra === 0 ? plan.games : 2,
        extra === 0 ? 0 : plan.games + extra,
      );
    const stateAt = (table: Table): "playing" | "played" | "exhausted" => {
      if (schedule.due.some(({ entrants }) => entrants.some((each) => table.includes(each))))
        return "playing";
      return extra === MOST_EXTRA_PAIRS ? "exhausted" : "played";
    };
    ties = ties.map((tie) =>
      isOpen(tie) ? tieOf(tie, advancing(tie.entrants), gamesAt(tie.entrants), stateAt(tie.entrants)) : tie,
    );
  }
  return ties;
}

function putsOut({ entrants, through }: Tie, entrant: Entrant): boolean {
  return through.length > 0 && entrants.includes(entrant) && !through.includes(entrant);
}

/**
 * An entrant who was knocked out later ranks higher. Next come the points in that tie, if it had more than two
 * entrants, and then the rank in the league.
 */
function afterFinal(
  league: readonly RankedEntrant[],
  ties: readonly Tie[],
  allTookPart = false,
): RankedEntrant[] {
  const marks = league.map(({ entrant, place }) => {
    const lost = ties.find((tie) => putsOut(tie, entrant));
    const tookPart = allTookPart || ties.some(({ entrants }) => entrants.includes(entrant));
    const points = lost && lost.entrants.length > 2 ? (lost.points[lost.entrants.indexOf(entrant)] ?? 0) : 0;
    return {
      reach: lost?.round ?? (tookPart ? Number.MAX_SAFE_INTEGER : 0),
      points,
      rank: allTookPart ? 0 : place,
    };
  });
  const countAbove = (own = { reach: 0, points: 0, rank: 0 }): number =>
    marks.filter(
      (other) => (other.reach - own.reach || other.points - own.points || own.rank - other.rank) > 0,
    ).length;
  return league
    .map((own, index) => ({ ...own, place: 1 + countAbove(marks[index]) }))
    .sort((a, b) => a.place - b.place);
}
