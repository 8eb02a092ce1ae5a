import type { Fixture, Game, Scores, Table } from "./competition.ts";

/** A Leg is some games in a row between the same entrants. */
interface Leg extends Pick<Fixture, "stage" | "round"> {
  readonly table: Table;
  readonly games: number;
  readonly firstDeal?: number;
  /** The leg's results count, but its other games are not due yet. */
  readonly waits?: boolean;
}

/** A Schedule numbers the fixtures, and sorts them into played and due. */
export class Schedule {
  readonly games: Game[] = [];
  readonly due: Fixture[] = [];
  readonly #scoresOf: (fixture: Fixture) => Scores | undefined;
  #count = 0;

  constructor(scoresOf: (fixture: Fixture) => Scores | undefined) {
    this.#scoresOf = scoresOf;
  }

  isPlayed(): boolean {
    return this.due.length === 0;
  }

  /**
   * Everybody moves to the next seat after each game, and a deal lasts until every entrant has had every seat. Returns
   * the games that have been played.
   */
  add({ stage, round, table, games, firstDeal = 0, waits = false }: Leg): Game[] {
    const before = this.games.length;
    for (let game = 0; game < games; game++) {
      // The seats also depend on the round, so that nobody is favoured when there are fewer games than seats.
      const turn = (game + round - 1) % table.length;
      const fixture = {
        number: ++this.#count,
        stage,
        round,
        deal: firstDeal + Math.floor(game / table.length),
        entrants: [...table.slice(turn), ...table.slice(0, turn)],
      };
      const scores = this.#scoresOf(fixture);
      if (scores) this.games.push({ ...fixture, scores });
      else if (!waits) this.due.push(fixture);
    }
    return this.games.slice(before);
  }
}
