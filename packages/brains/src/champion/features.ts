import { headingOf, NEVER, NOWHERE, type BoardSnake } from "./board.ts";
import { APPLE_DISCOUNT } from "./forecast.ts";
import { SafeGround } from "./safe-ground.ts";
import type { Situation } from "./situation.ts";
import { Territory } from "./territory.ts";

const BOARD_FEATURES = 22;
const SNAKE_FEATURES = 23;
const RIVAL_FEATURES = 15;
export const FEATURE_COUNT = BOARD_FEATURES + SNAKE_FEATURES + 3 * (SNAKE_FEATURES + RIVAL_FEATURES);

/**
 * A snake is cramped if it has at most `ROOM_A_CELL` cells of territory for each cell of its body, or fewer than
 * `NARROW` cells nearby. Only cramped snakes are checked for a way out.
 */
const ROOM_A_CELL = 1.2;
const NARROW = 30;
const LONGEST_RUN = 6;
const DISCOUNTS = Array.from({ length: 200 }, (_, moves) => APPLE_DISCOUNT ** moves);

/**
 * Describes the board to the network in numbers from about -1 to 1. Directions are measured from our heading, and
 * are mirrored so that the nearest rival is on the right. A rotated or mirrored position therefore looks the same.
 */
export class Features {
  readonly values = new Float32Array(FEATURE_COUNT);
  /** The number of values that are filled in. The rest belong to rivals that are not on the board. */
  used = 0;
  /** The snakes in the order of their values: our snake first, and then the rivals from the nearest to the furthest. */
  readonly order: BoardSnake[] = [];
  /**
   * For each snake in `order`, this says how far its chance of reaching the next apple first exceeds an equal
   * share.
   */
  readonly headStarts = new Float32Array(4);
  readonly #situation: Situation;
  readonly #safeGround: SafeGround | null;
  readonly #afterApple: Territory;
  #forwardX = 0;
  #forwardY = 0;
  #rightX = 0;
  #rightY = 0;

  constructor(situation: Situation) {
    this.#situation = situation;
    this.#afterApple = new Territory(situation.board);
    this.#safeGround = situation.board.hunters.length > 0 ? new SafeGround(situation.board) : null;
  }

  read(): void {
    const { me, territory } = this.#situation;
    territory.flood();
    this.#orient();
    this.used = 0;
    this.#readBoard();
    this.#readHunters();
    const next = this.#nextTerritory();
    let owned = 0;
    for (const { index } of this.order) owned += next.cellsOf(index);
    this.order.forEach((runner, slot) => {
      const cells = next.cellsOf(runner.index);
      this.headStarts[slot] = (cells - owned / this.order.length) / next.total;
      this.#readSnake(runner);
      this.#add((2 * cells) / next.total);
      if (runner !== me) this.#readRival(runner);
    });
  }

  #add(value: number): void {
    this.values[this.used++] = value;
  }

  #orient(): void {
    const { board, me } = this.#situation;
    const { order } = this;
    let count = 1;
    order[0] = me;
    for (const rival of board.runners) {
      if (rival === me || rival.crashedOn > 0) continue;
      let at = count++;
      for (; at > 1 && this.#gapTo(order[at - 1] ?? me) > this.#gapTo(rival); at--)
        order[at] = order[at - 1] ?? me;
      order[at] = rival;
    }
    if (order.length > count) order.length = count;

    const heading = headingOf(me);
    this.#forwardX = heading % board.stride;
    this.#forwardY = (heading / board.stride) | 0;
    this.#rightX = -this.#forwardY;
    this.#rightY = this.#forwardX;
    if (this.#rightOf(order[1]?.head ?? board.apple) >= 0) return;
    this.#rightX = this.#forwardY;
    this.#rightY = -this.#forwardX;
  }

  /** Estimates the territory when the next apple appears, by putting the snake that reaches this apple first on it. */
  #nextTerritory(): Territory {
    const { board, territory } = this.#situation;
    const owners = territory.ownersOf(board.apple);
    const eater = this.order.find(({ index }) => owners & (1 << index));
    if (!eater || this.order.length === 1) return territory;
    const onApple = { head: board.apple, busyUntil: eater.busyUntil, crashedOn: 0 };
    this.#afterApple.flood(board.runners.map((runner) => (runner === eater ? onApple : runner)));
    return this.#afterApple;
  }

  #readBoard(): void {
    const { board, me, territory, stakes } = this.#situation;
    const { view, apple, move, stride } = board;
    const ticksLeft = view.ticksLeft - move;
    const toApple = territory.reachedOn(apple) - move;
    const hasApple = apple !== NOWHERE;
    const across = hasApple ? Math.abs(this.#offCentreX(apple)) : 0;
    const down = hasApple ? Math.abs(this.#offCentreY(apple)) : 0;
    const spread = hasApple ? 3 + board.movesBetween(apple, me.head) : Infinity;
    const side = this.#rightX + this.#rightY * stride;
    this.#add(discount(ticksLeft));
    this.#add(42 / (view.width + view.height) - 1);
    this.#add(Math.min(1, (3 * view.walls.length) / (view.width * view.height)));
    this.#add(10 / (10 + Math.abs(stakes[me.index]?.crash ?? 0)));
    this.#add(hasApple ? 0 : 1);
    this.#add(toApple <= ticksLeft ? discount(toApple) : 0);
    this.#add(toApple <= ticksLeft ? 2 / (1 + toApple) : 0);
    this.#add(Math.max(across, down));
    this.#add(Math.min(across, down));
    this.#add(hasApple ? 1 - this.#exitsOf(apple, move + Math.min(toApple, 50) + 1) / 4 : 0);
    this.#add(this.#forwardOf(apple) / spread);
    this.#add(this.#rightOf(apple) / spread);
    this.#add(this.#blockage(me, side));
    this.#add(this.#blockage(me, -side));
    this.#add(this.#offCentreX(me.head) * this.#forwardX + this.#offCentreY(me.head) * this.#forwardY);
    this.#add(this.#offCentreX(me.head) * this.#rightX + this.#offCentreY(me.head) * this.#rightY);
  }

  #readHunters(): void {
    const { board, me } = this.#situation;
    const clear = this.#safeGround?.measure(me) ?? Infinity;
    const appleOn = this.#safeGround?.appleOn ?? NEVER;
    let toHunter = Infinity;
    for (const { cell } of board.hunters)
      if (cell !== NOWHERE) toHunter = Math.min(toHunter, board.movesBetween(cell, me.head));
    this.#add(board.hunters.length / 2);
    this.#add(6 / (6 + clear));
    this.#add(40 / (40 + clear));
    this.#add(3 / (2 + toHunter));
    this.#add(discount(appleOn - board.move));
    this.#add(this.#safeGround && appleOn === NEVER && board.apple !== NOWHERE ? 1 : 0);
  }

  #readSnake(runner: BoardSnake): void {
    const { board, territory, walks, toApple } = this.#situation;
    const { apple, move } = board;
    const { index, head, length } = runner;
    const cells = territory.cellsOf(index);
    const near = territory.cellsWithin(index, 8);
    const pause = Math.max(0, runner.busyUntil - move);
    const isCramped = cells <= length * ROOM_A_CELL || (pause === 0 && near < Math.min(length, NARROW));
    const walk = isCramped ? walks.shareOfWalk(runner) : 1;
    const x = head % board.stride;
    const y = (head / board.stride) | 0;
    const across = Math.min(x, board.view.width + 1 - x);
    const down = Math.min(y, board.view.height + 1 - y);
    this.#add((2 * cells) / territory.total);
    this.#add(8 / (8 + cells));
    this.#add(length / (length + cells));
    this.#add(Math.min(2, length / 40));
    this.#add(1 - this.#exitsOf(head, move + pause + 1) / 3);
    this.#add(1 - territory.cellsWithin(index, 1) / 3);
    this.#add(1 - territory.cellsWithin(index, 2) / 10);
    this.#add(1 - territory.cellsWithin(index, 4) / 36);
    this.#add(1 - near / 130);
    this.#add(walk < 1 ? 1 - walk / 2 : 0);
    this.#add(2 / (1 + Math.min(across, down)));
    this.#add(2 / (1 + Math.max(across, down)));
    this.#add(this.#blockage(runner, headingOf(runner)));
    this.#add(Math.abs(this.#offCentreX(head)) + Math.abs(this.#offCentreY(head)));
    this.#add(pause / (4 + pause));

    const owners = territory.ownersOf(apple);
    const reachedOn = territory.reachedOn(apple);
    const prize = owners & (1 << index) && reachedOn <= board.view.ticksLeft ? discount(reachedOn - move) : 0;
    const distance = apple === NOWHERE ? NEVER : (toApple[head] ?? 0) + pause;
    this.#add(owners === 1 << index ? prize : 0);
    this.#add(owners === 1 << index ? 0 : prize);
    this.#add(discount(distance));
    this.#add(apple === NOWHERE ? 0 : 2 / (1 + Math.max(1, distance)));
    this.#add(apple === NOWHERE || prize > 0 ? 0 : 2 / (1 + Math.max(1, distance + move - reachedOn)));
    this.#readWaitingCell(head);
  }

  /** A snake that is between the apple and the centre when the apple is eaten has the best chance at the next one. */
  #readWaitingCell(head: number): void {
    const { apple } = this.#situation.board;
    const appleX = this.#offCentreX(apple);
    const appleY = this.#offCentreY(apple);
    const inwardX = apple === NOWHERE ? 0 : (appleX - this.#offCentreX(head)) * (appleX < 0 ? -1 : 1);
    const inwardY = apple === NOWHERE ? 0 : (appleY - this.#offCentreY(head)) * (appleY < 0 ? -1 : 1);
    const isWide = Math.abs(appleX) >= Math.abs(appleY);
    this.#add(isWide ? inwardX : inwardY);
    this.#add(isWide ? inwardY : inwardX);
  }

  #readRival(rival: BoardSnake): void {
    const { board, me, stakes, styles } = this.#situation;
    const gap = this.#gapTo(rival);
    const nearness = 4 / (2 + gap);
    const ahead = this.#forwardOf(rival.head);
    const aside = this.#rightOf(rival.head);
    const heading = headingOf(rival);
    const headsAhead =
      (heading % board.stride) * this.#forwardX + ((heading / board.stride) | 0) * this.#forwardY;
    const headsAside =
      (heading % board.stride) * this.#rightX + ((heading / board.stride) | 0) * this.#rightY;
    const stake = stakes[rival.index];
    const style = styles[rival.index];
    const headOn = stake?.headOn ?? 0;
    this.#add(1);
    this.#add(nearness);
    // Only heads that are an even number of moves apart can meet.
    this.#add(gap % 2 === 0 ? nearness : 0);
    this.#add(gap % 2 === 0 ? 1 : 0);
    this.#add((2 * nearness * ahead) / (1 + gap));
    this.#add((2 * nearness * aside) / (1 + gap));
    this.#add(nearness * headsAhead);
    this.#add(nearness * headsAside);
    this.#add((-2 * nearness * (ahead * headsAhead + aside * headsAside)) / (1 + gap));
    this.#add(
      (2 *
        nearness *
        (this.#offCentreX(me.head) * this.#acrossTo(rival.head) +
          this.#offCentreY(me.head) * this.#downTo(rival.head))) /
        (1 + gap),
    );
    this.#add(headOn / (4 + Math.abs(headOn)));
    this.#add((stake?.crash ?? 0) / (15 + Math.abs(stake?.crash ?? 0)));
    this.#add(Math.sqrt(style?.daresForApple ?? 0));
    this.#add(Math.sqrt(style?.daresOtherwise ?? 0));
    this.#add(style?.pursuit ?? 0);
  }

  /** A rival that stands still counts as further away. */
  #gapTo({ head, busyUntil }: BoardSnake): number {
    const { board, me } = this.#situation;
    return board.movesBetween(head, me.head) + Math.max(0, busyUntil - board.move);
  }

  /** Returns 1 if the snake cannot move in that direction, and falls to 0 if it has a long straight run. */
  #blockage({ head }: BoardSnake, step: number): number {
    const { board } = this.#situation;
    for (let run = 1; run <= LONGEST_RUN; run++)
      if (!board.isOpen(head + run * step, board.move + run)) return 1 / run;
    return 0;
  }

  #exitsOf(cell: number, move: number): number {
    const { board } = this.#situation;
    let exits = 0;
    for (const step of board.steps) if (board.isOpen(cell + step, move)) exits++;
    return exits;
  }

  /** The result runs from -1 at one edge to 1 at the other. */
  #offCentreX(cell: number): number {
    const { stride, view } = this.#situation.board;
    return (2 * (cell % stride) - view.width - 1) / view.width;
  }

  #offCentreY(cell: number): number {
    const { stride, view } = this.#situation.board;
    return (2 * ((cell / stride) | 0) - view.height - 1) / view.height;
  }

  /** This method and the next three measure in cells from our head. */
  #acrossTo(cell: number): number {
    const { board, me } = this.#situation;
    return (cell % board.stride) - (me.head % board.stride);
  }

  #downTo(cell: number): number {
    const { board, me } = this.#situation;
    return ((cell / board.stride) | 0) - ((me.head / board.stride) | 0);
  }

  #forwardOf(cell: number): number {
    return this.#acrossTo(cell) * this.#forwardX + this.#downTo(cell) * this.#forwardY;
  }

  #rightOf(cell: number): number {
    return this.#acrossTo(cell) * this.#rightX + this.#downTo(cell) * this.#rightY;
  }
}

function discount(moves: number): number {
  return moves >= 0 && moves < DISCOUNTS.length ? (DISCOUNTS[moves] ?? 0) : 0;
}
