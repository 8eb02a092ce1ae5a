import { DEEPEST, NOWHERE } from "./board.ts";
import { type Evaluation, Evaluator } from "./evaluator.ts";
import { emptyForecast, type Forecast } from "./forecast.ts";
import { solveGame, zeros } from "./matrix-game.ts";
import type { Network } from "./network.ts";
import { type Replies, repliesIn } from "./replies.ts";
import type { Situation } from "./situation.ts";
import { TUNING } from "./tuning.ts";

/** A node is one position in the search tree. It is a leaf while `game` is null. */
interface Node {
  /** The snakes' target cells in the move that leads to this position. */
  readonly targets: readonly number[];
  readonly forecast: Forecast;
  value: number;
  doubt: number;
  /** Measures how useful it would be to expand the most urgent leaf below this node. */
  urgency: number;
  game: MatrixGame | null;
}

/** All snakes choose at the same time, so each move is a matrix game of our cells against the rivals' plans. */
interface MatrixGame extends Replies {
  readonly cells: readonly number[];
  /** For each of our cells, this holds the position after each reply. */
  readonly children: readonly Node[];
  /**
   * These three hold the solution: the probability and the value of each of our cells, and the probability of each
   * reply.
   */
  chances: readonly number[];
  readonly values: number[];
  readonly replyChances: number[];
  mostUrgent: Node | null;
}

export interface Choice {
  readonly cell: number;
  readonly value: number;
  readonly chance: number;
}

/**
 * A best-first search over whole ticks. Each step expands the leaf that is most likely to change our move, and then
 * solves the games above that leaf again. The search therefore goes deep where a crash is possible, and stops early
 * elsewhere.
 */
export class Search {
  readonly #situation: Situation;
  readonly #evaluator: Evaluator;
  readonly #bonuses: ReadonlyMap<number, number>;
  readonly #root: Node = { targets: [], forecast: [], value: 0, doubt: 0, urgency: Infinity, game: null };

  /** `bonuses` gives each first cell a bonus that is added to its value. The constructor searches the first move. */
  constructor(situation: Situation, network: Network, bonuses: ReadonlyMap<number, number>) {
    this.#situation = situation;
    this.#evaluator = new Evaluator(situation, network);
    this.#bonuses = bonuses;
    this.step();
  }

  /** Estimates, in apples, how useful another step of the search would be. */
  get urgency(): number {
    return this.#root.urgency;
  }

  get choices(): Choice[] {
    const { cells = [], values = [], chances = [] } = this.#root.game ?? {};
    return cells.map((cell, row) => ({ cell, value: values[row] ?? 0, chance: chances[row] ?? 0 }));
  }

  /** Returns the expected events if all snakes play as the search has found. */
  forecast(node = this.#root, weight = 1, sum = emptyForecast()): Forecast {
    const { game } = node;
    if (!game) node.forecast.forEach((amount, at) => (sum[at] = (sum[at] ?? 0) + weight * amount));
    game?.children.forEach((child, at) => {
      const count = game.targets.length;
      const chance = (game.chances[Math.floor(at / count)] ?? 0) * (game.replyChances[at % count] ?? 0);
      if (chance > 0) this.forecast(child, weight * chance, sum);
    });
    return sum;
  }

  step(node = this.#root): void {
    const { board } = this.#situation;
    const next = node.game?.mostUrgent;
    if (next) {
      board.make(next.targets);
      this.step(next);
      board.unmake();
    }
    this.#solve(node, (node.game ??= this.#expand()));
  }

  #expand(): MatrixGame {
    const { board, me } = this.#situation;
    const { targets, plans } = repliesIn(this.#situation);
    const cells = board.exitsOf(me);
    if (cells.length === 0) cells.push(me.trail[me.end - 1] ?? NOWHERE);
    const children = [];
    for (const cell of cells) {
      for (const reply of targets) {
        const joint = reply.with(me.index, cell);
        board.make(joint);
        children.push(leaf(joint, this.#evaluator.evaluate(), board.move < DEEPEST));
        board.unmake();
      }
    }
    const values = zeros(cells.length);
    return {
      targets,
      plans,
      cells,
      children,
      chances: [],
      values,
      replyChances: zeros(targets.length),
      mostUrgent: null,
    };
  }

  #solve(node: Node, game: MatrixGame): void {
    const { cells, children, plans, values, replyChances } = game;
    const count = replyChances.length;
    const payoffs = [];
    for (let row = 0; row < cells.length; row++) {
      const bonus = node === this.#root ? (this.#bonuses.get(cells[row] ?? NOWHERE) ?? 0) : 0;
      for (const plan of plans) {
        let payoff = bonus;
        for (let reply = 0; reply < count; reply++)
          payoff += (plan[reply] ?? 0) * (children[row * count + reply]?.value ?? 0);
        payoffs.push(payoff);
      }
    }
    const { value, rows, columns } = solveGame(payoffs, cells.length);
    node.value = value;
    game.chances = rows;
    values.fill(0);
    replyChances.fill(0);
    for (let column = 0; column < plans.length; column++) {
      const chance = columns[column] ?? 0;
      for (let row = 0; chance > 0 && row < cells.length; row++)
        values[row] = (values[row] ?? 0) + chance * (payoffs[row * plans.length + column] ?? 0);
      for (let reply = 0; chance > 0 && reply < count; reply++)
        replyChances[reply] = (replyChances[reply] ?? 0) + chance * (plans[column]?.[reply] ?? 0);
    }
    this.#findMostUrgent(node, game);
  }

  /**
   * A child matters in proportion to how often both sides play it, or would play it if its value were off by its
   * doubt.
   */
  #findMostUrgent(node: Node, game: MatrixGame): void {
    const { cells, children, chances, values, replyChances } = game;
    const count = replyChances.length;
    let bestRow = 0;
    let secondRow = TUNING.leastChoice;
    node.urgency = node.doubt = 0;
    game.mostUrgent = null;
    for (let row = 0; row < cells.length; row++) {
      let doubt = 0;
      let mean = 0;
      for (let reply = 0; reply < count; reply++) {
        doubt += (replyChances[reply] ?? 0) * (children[row * count + reply]?.doubt ?? 0);
        mean += (replyChances[reply] ?? 0) * (children[row * count + reply]?.value ?? 0);
      }
      node.doubt += (chances[row] ?? 0) * doubt;
      const rowWeight = relevance(chances[row] ?? 0, node.value - (values[row] ?? 0), doubt);
      secondRow = Math.max(secondRow, Math.min(bestRow, rowWeight));
      bestRow = Math.max(bestRow, rowWeight);
      for (let reply = 0; reply < count; reply++) {
        const child = children[row * count + reply];
        if (!child || child.urgency === 0) continue;
        const urgency =
          (cells.length > 1 ? TUNING.deeper : 1) *
          rowWeight *
          child.urgency *
          relevance(replyChances[reply] ?? 0, child.value - mean, child.doubt);
        if (urgency <= node.urgency) continue;
        node.urgency = urgency;
        game.mostUrgent = child;
      }
    }
    // When one move is clearly the best, there is little to gain from knowing its value more exactly.
    if (node === this.#root) node.urgency *= Math.sqrt(secondRow);
  }
}

function leaf(targets: readonly number[], { forecast, value, doubt }: Evaluation, hasRoom: boolean): Node {
  return { targets, forecast, value, doubt, urgency: hasRoom ? doubt ** TUNING.doubtPower : 0, game: null };
}

/** `shortfall` is how much worse the move looks than the best one, for the side that would make it. */
function relevance(chance: number, shortfall: number, doubt: number): number {
  const odds = 1 + Math.max(0, shortfall) / (TUNING.spread * (doubt + TUNING.leastDoubt));
  return Math.max(chance, TUNING.alternative / (odds * odds));
}
