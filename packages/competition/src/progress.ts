import type { Entrant, Fixture, Game, Plan, Scores, Table } from "./competition.ts";
import { bracketOf, MOST_EXTRA_PAIRS, type Tie, tieOf } from "./knockout.ts";
import { roundRobin } from "./round-robin.ts";
import { type Standing, standingsOf } from "./standings.ts";
import { swissRound, tableSizes } from "./swiss.ts";

/** A competition as far as its results lead. */
export interface Progress {
  readonly games: readonly Game[];
  /** What can be played now, in any order. It is over when there is none. */
  readonly due: readonly Fixture[];
  /** The figures are the league's. A knockout that is over sets the places of those who were in it. */
  readonly standings: readonly Standing[];
  readonly ties: readonly Tie[];
}

/** Works a competition out from its start. It keeps nothing, so the same results always lead to the same. */
export function progressOf(plan: Plan, scoresOf: (fixture: Fixture) => Scores | undefined): Progress {
  const schedule = new Schedule(scoresOf);
  const league = playLeague(plan, schedule);
  const ties = playFinal(plan, league, schedule);
  const { games, due } = schedule;
  return { games, due, ties, standings: due.length > 0 ? league : afterFinal(league, ties) };
}

/** Without the extra games of level ties. */
export function expectedGames(plan: Plan): number {
  const present = presentIn(plan).length;
  const swiss = present < 2 ? 0 : plan.rounds * tableSizes(present, plan.seats).length;
  const pairings = plan.format === "swiss" ? swiss : roundRobinOf(plan).flat().length;
  return plan.games * (pairings + Math.max(0, Math.min(present, plan.finalists) - 1));
}

function presentIn({ entrants, absent }: Plan): Entrant[] {
  return [...Array(entrants).keys()].filter((entrant) => !absent.includes(entrant));
}

/** A larger table with an empty seat would not be the same game for all. */
function roundRobinOf(plan: Plan): Table[][] {
  const paired = presentIn(plan.seats === 2 ? { ...plan, absent: [] } : plan);
  const rounds = paired.length < 2 ? [] : roundRobin(paired.length, plan.seats);
  return rounds.map((tables) => tables.map((table) => table.flatMap((index) => paired[index] ?? [])));
}

/** Numbers the fixtures, and sorts them into played and due. */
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

  /** Each game moves everybody one seat on, and a deal lasts until all have had each seat. */
  add(stage: Fixture["stage"], round: number, table: Table, count: number, firstDeal = 0): void {
    for (let game = 0; game < count; game++) {
      // With the round, so that too few games to go round favour nobody.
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

function playLeague(plan: Plan, schedule: Schedule): Standing[] {
  const byes: Entrant[] = [];
  if (plan.format === "round-robin") {
    for (const [index, tables] of roundRobinOf(plan).entries())
      for (const table of tables) schedule.add("league", index + 1, table, plan.games);
  } else if (presentIn(plan).length >= 2) {
    const earlier: Table[] = [];
    for (let round = 1; round <= plan.rounds && schedule.isPlayed(); round++) {
      const present = standingsOf(plan, schedule.games, byes).slice(0, presentIn(plan).length);
      const { tables, bye } = swissRound(present, earlier, plan.seats);
      for (const table of tables) schedule.add("league", round, table, plan.games);
      earlier.push(...tables);
      if (bye !== null) byes.push(bye);
    }
  }
  return standingsOf(plan, schedule.games, byes);
}

function playFinal(plan: Plan, league: readonly Standing[], schedule: Schedule): Tie[] {
  const seeds = league
    .slice(0, Math.min(plan.finalists, presentIn(plan).length))
    .map(({ entrant }) => entrant);
  const ties: Tie[] = [];
  let places = bracketOf(seeds);
  for (let round = 1; places.length > 1 && schedule.isPlayed(); round++) {
    const groups = Array.from({ length: places.length / 2 }, (_, index) =>
      seeds.filter((seed) => places.slice(2 * index, 2 * index + 2).includes(seed)),
    );
    const pairs = groups.flatMap(([a, b]) => (a === undefined || b === undefined ? [] : [[a, b] as const]));
    const ofRound = playTies(plan, round, pairs, schedule);
    ties.push(...ofRound);
    places = groups.map(
      ([first = null]) => ofRound.find(({ entrants }) => entrants[0] === first)?.winner ?? first,
    );
  }
  return ties;
}

/** Extra games wait for all the games before them, so that a fixture's number never changes. */
function playTies(plan: Plan, round: number, pairs: readonly Tie["entrants"][], schedule: Schedule): Tie[] {
  let ties = pairs.map((pair) => tieOf(round, pair, [], "playing"));
  for (let extra = 0; extra <= MOST_EXTRA_PAIRS && schedule.isPlayed(); extra++) {
    for (const { entrants } of ties.filter(({ winner }) => winner === null))
      schedule.add(
        "final",
        round,
        entrants,
        extra === 0 ? plan.games : 2,
        extra === 0 ? 0 : plan.games + extra,
      );
    const state = schedule.isPlayed() ? (extra === MOST_EXTRA_PAIRS ? "exhausted" : "played") : "playing";
    const isOf = ([first]: Tie["entrants"], game: Game): boolean =>
      game.stage === "final" && game.round === round && game.entrants.includes(first);
    ties = ties.map((tie) =>
      tie.winner === null
        ? tieOf(
            round,
            tie.entrants,
            schedule.games.filter((game) => isOf(tie.entrants, game)),
            state,
          )
        : tie,
    );
  }
  return ties;
}

/** Who went out later stands higher. The league parts those who went out in one round. */
function afterFinal(league: readonly Standing[], ties: readonly Tie[]): Standing[] {
  const reach = ({ entrant }: Standing): number => {
    const last = ties.findLast(({ entrants }) => entrants.includes(entrant));
    return last ? last.round + Number(last.winner === entrant) : 0;
  };
  const isAbove = (a: Standing, b: Standing): boolean => (reach(a) - reach(b) || b.place - a.place) > 0;
  return league
    .map((own) => ({ ...own, place: 1 + league.filter((other) => isAbove(other, own)).length }))
    .sort((a, b) => a.place - b.place);
}
