import type { Board, Runner } from "./board.ts";
import { Escape } from "./escape.ts";
import FITTED from "./fitted.json" with { type: "json" };
import type { Ground } from "./ground.ts";
import { Harvest } from "./harvest.ts";
import { Hunted } from "./hunted.ts";
import { chanceBy } from "./network.ts";
import { SIGN_COUNT, writeSigns } from "./signs.ts";
import type { Stake } from "./stakes.ts";
import { WEIGHTS } from "./weights.ts";

/** Puts a worth on the board as it stands: the apples to be had, and who is in danger. */
export class Judge {
  /** Of the position last judged. */
  readonly signs = new Float64Array(SIGN_COUNT);
  readonly escape: Escape;
  readonly #board: Board;
  readonly #me: Runner;
  readonly #stakes: readonly Stake[];
  readonly #ground: Ground;
  readonly harvest: Harvest;
  readonly #hunted: Hunted | null;
  readonly #ownCrash: number;
  readonly #caution: number;

  constructor(board: Board, me: Runner, stakes: readonly Stake[], ground: Ground) {
    this.#board = board;
    this.#me = me;
    this.#stakes = stakes;
    this.#ground = ground;
    this.escape = new Escape(board);
    this.harvest = new Harvest(board, me, stakes, ground);
    this.#hunted = board.hunters.length > 0 ? new Hunted(board) : null;
    this.#ownCrash = stakes[me.index]?.crash ?? 0;
    const spite = Math.max(0, ...stakes.filter((_, index) => index !== me.index).map((stake) => stake.spite));
    this.#caution = this.#hunted
      ? WEIGHTS.cautionWithHunters
      : WEIGHTS.caution + WEIGHTS.cautionForSpite * spite;
  }

  /** The worth once we have crashed. */
  crashed(): number {
    const { runners, move } = this.#board;
    let worth = this.#ownCrash;
    for (const { index, crashedOn } of runners)
      if (crashedOn > 0 && index !== this.#me.index)
        worth = Math.max(worth, this.#stakes[index]?.headOn ?? 0);
    return worth * WEIGHTS.farther ** move;
  }

  worth(): number {
    const trapped = this.#survey();
    const danger = Math.min(1, Math.max(trapped, this.#riskTaken()));
    return (1 - danger) * this.#gains() + danger * this.#ownCrash * WEIGHTS.farther ** (this.#board.move + 1);
  }

  worthIfSafe(): number {
    this.#survey();
    return this.#gains();
  }

  /** Floods the board for all that follows, and returns how surely we are shut in. */
  #survey(): number {
    this.#ground.spread();
    const clearOfHunters = this.#hunted?.measure(this.#me) ?? Infinity;
    writeSigns(this.signs, this.#board, this.#me, this.#stakes, this.#ground, clearOfHunters);
    return this.#entrapmentOf(this.#me);
  }

  /** The danger short of a trap. */
  #riskTaken(): number {
    const { runners, move, view } = this.#board;
    if (move >= view.ticksLeft) return 0;
    const enclosed =
      this.#ground.cellsOf(this.#me.index) < this.#me.length && !this.#hunted ? WEIGHTS.enclosed : 0;
    if (runners.length === 1 && !this.#hunted) return enclosed;
    return Math.max(enclosed, this.#caution * chanceBy(FITTED.danger, this.signs));
  }

  /** Rivals' crashes, made and foreseen, and apples. The last floods the board anew. */
  #gains(): number {
    const board = this.#board;
    let crashes = 0;
    for (const rival of board.runners) {
      const worth = this.#stakes[rival.index]?.crash ?? 0;
      if (rival.crashedOn > 0) crashes += worth * WEIGHTS.killFarther ** rival.crashedOn;
      else if (rival !== this.#me && rival.busyUntil === board.move && board.move < board.view.ticksLeft)
        crashes +=
          worth *
          Math.max(
            this.#squeezeOf(rival),
            this.#entrapmentOf(rival) * WEIGHTS.killFarther ** (board.move + 2),
          );
    }
    return WEIGHTS.killTrust * crashes + this.harvest.worth(this.#hunted?.appleOn ?? 0);
  }

  #squeezeOf({ index, length }: Runner): number {
    return (
      WEIGHTS.squeeze * Math.exp(-this.#ground.cellsOf(index) / (WEIGHTS.room + WEIGHTS.roomPerCell * length))
    );
  }

  #entrapmentOf(runner: Runner): number {
    const isNarrow =
      runner === this.#me && this.#ground.ownWithin(8) < Math.min(runner.length, WEIGHTS.narrow);
    if (!isNarrow && this.#ground.cellsOf(runner.index) > runner.length * WEIGHTS.walkBelow) return 0;
    const share = this.escape.shareOfWalk(runner);
    return share === 1 ? 0 : 1 - WEIGHTS.trapHope * share;
  }
}
