import { counted } from "@zmeika/client";
import { percent, type Performance } from "@zmeika/runner";
import { MARGIN, SequentialTest, type Conclusion } from "./sequential-test.ts";

const POINTS = { won: 1, drew: 0.5, lost: 0 };
/** The summary names this many pairs as examples. */
const NAMED_PAIRS = 3;

interface Side {
  readonly name: string;
  /** The points count only pairs in which both games are over. */
  points: number;
  /** These are the numbers, from 1, of the pairs in which this brain did better. */
  readonly betterIn: number[];
}

/** A Comparison compares the first two brains of a run over pairs of games, and describes the result. */
export class Comparison {
  readonly #test = new SequentialTest();
  readonly #sides: readonly [Side, Side];
  readonly #hasRivals: boolean;
  /** This holds each side's points in the first game of an unfinished pair. */
  #opening: readonly [number, number] | null = null;

  /** With rivals, the two brains do not play each other. Each of them plays one game of a pair. */
  constructor([first = "", second = ""]: readonly string[], hasRivals: boolean) {
    this.#sides = [
      { name: first, points: 0, betterIn: [] },
      { name: second, points: 0, betterIn: [] },
    ];
    this.#hasRivals = hasRivals;
  }

  get verdict(): Conclusion | null {
    return this.#test.verdict;
  }

  /** The caller adds the games in order. Both lists are ordered by seat. */
  add(brains: readonly number[], results: readonly Pick<Performance, "verdict">[]): void {
    const pointsOf = (brain: number): number => POINTS[results[brains.indexOf(brain)]?.verdict ?? "lost"];
    if (!this.#opening) {
      this.#opening = [pointsOf(0), pointsOf(1)];
      return;
    }
    const first = this.#opening[0] + pointsOf(0);
    const second = this.#opening[1] + pointsOf(1);
    this.#opening = null;
    this.#test.add(this.#hasRivals ? (1 + first - second) / 2 : first / 2);
    this.#sides[0].points += first;
    this.#sides[1].points += second;
    if (first !== second) this.#sides[first > second ? 0 : 1].betterIn.push(this.#test.pairs);
  }

  /** The last line of the text gives the verdict. */
  describe(wasStopped: boolean): string {
    const pairs = this.#hasRivals ? this.#sides.map((side) => this.#pairsLine(side)) : [];
    return [...pairs, this.#verdictLine(wasStopped)].join("\n");
  }

  #pairsLine({ name, betterIn }: Side): string {
    const { pairs } = this.#test;
    const games = betterIn.slice(0, NAMED_PAIRS).map((pair) => `${2 * pair - 1}-${2 * pair}`);
    const where = games.length === 0 ? "" : `${betterIn.length > NAMED_PAIRS ? ", such as" : ":"} games `;
    return `${name} did better in ${betterIn.length} of ${counted(pairs, "pair")}${where}${games.join(", ")}.`;
  }

  #verdictLine(wasStopped: boolean): string {
    const { verdict, pairs } = this.#test;
    if (verdict === null)
      return `It is not clear yet which is stronger.${wasStopped ? "" : " Allow more games with --games."}`;
    if (verdict === "equal") return this.#equalLine();
    const [first, second] = this.#sides;
    const [stronger, weaker] = verdict === "first" ? [first, second] : [second, first];
    const start = `The ${verdict} brain, ${stronger.name}, is stronger`;
    return this.#hasRivals
      ? `${start} against these rivals: it took ${percent(stronger.points / pairs)} points in 100 games, and ${weaker.name} took ${percent(weaker.points / pairs)}.`
      : `${start}: it took ${percent(stronger.points / pairs / 2)} % of the points.`;
  }

  #equalLine(): string {
    if (!this.#hasRivals)
      return `They are about equal: neither would take ${100 * MARGIN + 50} % of the points.`;
    // Two brains that both lose or both win nearly every game may still differ a lot in strength.
    const shares = this.#sides.map(({ points }) => points / this.#test.pairs);
    const gap = 2 * MARGIN;
    if (Math.max(...shares) < gap)
      return "Both lose nearly every game, so these rivals cannot tell them apart. Try weaker ones.";
    if (Math.min(...shares) > 1 - gap)
      return "Both win nearly every game, so these rivals cannot tell them apart. Try stronger ones.";
    return `They are about equal against these rivals: they differ by less than ${100 * gap} points in 100 games.`;
  }
}
