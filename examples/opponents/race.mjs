// `racer`, `staller` and `pursuer` share this search for the apple. Worth is measured roughly in apples. The search
// uses alpha-beta pruning: a line of play is dropped once its worth is known to be outside `floor` and `ceiling`.

const OWN_CRASH = -40;
const RIVAL_CRASH = 6;
/** Every worth lies between `-LIMIT` and `LIMIT`. */
const LIMIT = 99;

export class Race {
  constructor(board, mostDepth = 3) {
    const { me, rivals } = board;
    this.board = board;
    this.lead = me.score - Math.max(0, ...rivals.map(({ score }) => score));
    /** This is the number of moves between our head and the nearest rival's head. */
    this.gap = Math.min(LIMIT, ...rivals.map(({ head, time }) => board.distance(head, me.head) + time));
    this.depth = Math.min(mostDepth, this.gap <= 6 ? 3 : this.gap <= 8 || me.length > 25 ? 2 : 1);
    this.headOn = headOnWorth(me.score, this.lead, rivals.length);
    /** What happens to one rival matters less when there are several. */
    this.perRival = 1 / Math.max(1, rivals.length);
  }

  /** Returns the best cell to enter, and its worth. */
  choose() {
    const { me, steps, opensOn } = this.board;
    let best = null;
    for (const cell of this.board.exits(me, 1)) {
      const toBeat = best?.worth ?? -Infinity;
      // A little noise breaks ties, so that two copies of this bot do not mirror each other for ever.
      const worth = this.#afterOurMove(cell, 0, this.depth, toBeat - 0.01, LIMIT) + Math.random() * 0.002;
      if (worth > toBeat) best = { cell, worth };
    }
    if (best) return best;
    // With no free cell, the last hope is the tail of a rival that was expected to grow but may not.
    const cell = steps.map((step) => me.head + step).find((next) => opensOn[next] <= 2 && next !== me.neck);
    return { cell, worth: -Infinity };
  }

  /** Returns the worth of entering `cell` now. */
  worthOf(cell, depth = this.depth) {
    return this.#afterOurMove(cell, 0, depth, -LIMIT, LIMIT);
  }

  #bestWorth(now, depth, floor, ceiling) {
    const { board } = this;
    if (now === depth || now >= board.ticksLeft) return this.#judge(now);
    // A later crash is a little better than an early one.
    let best = OWN_CRASH + now * 0.3;
    for (const cell of board.exits(board.me, now + 1)) {
      if (best >= ceiling) break;
      best = Math.max(best, this.#afterOurMove(cell, now, depth, Math.max(floor, best), ceiling));
    }
    return best;
  }

  /** Weighs the chance of a head-on crash in `cell` against the worth of playing on without one. */
  #afterOurMove(cell, now, depth, floor, ceiling) {
    const { board, headOn } = this;
    const chance = this.#headOnChance(cell, now);
    const ifSafe = (worth) => (worth - chance * headOn) / (1 - chance);
    const worth = board.withMove(board.me, cell, now + 1, () =>
      this.#afterReplies(0, now, depth, ifSafe(floor), ifSafe(ceiling)),
    );
    return chance * headOn + (1 - chance) * worth;
  }

  /** A rival is more likely to enter a cell that is on its way to the apple. */
  #headOnChance(cell, now) {
    const { board } = this;
    const { apple } = board;
    let chance = 0;
    for (const { head, time, hasCrashed } of board.rivals) {
      if (hasCrashed || time > now || board.distance(head, cell) !== 1) continue;
      const isOnItsWay = apple >= 0 && board.distance(cell, apple) < board.distance(head, apple);
      chance = Math.max(chance, isOnItsWay ? 0.5 : 0.2);
    }
    return chance;
  }

  /** Each rival from `index` on makes the move that is worst for us. */
  #afterReplies(index, now, depth, floor, ceiling) {
    const { board } = this;
    if (index === board.rivals.length) return this.#bestWorth(now + 1, depth, floor, ceiling);
    const rival = board.rivals[index];
    let worst = Infinity;
    const goOn = () => this.#afterReplies(index + 1, now, depth, floor, Math.min(ceiling, worst));
    if (rival.hasCrashed || rival.time > now) return goOn();
    const replies = this.#repliesOf(rival, now + 1);
    if (replies.length === 0) return this.#whenTrapped(rival, goOn);
    for (const cell of replies) {
      worst = Math.min(worst, board.withMove(rival, cell, now + 1, goOn));
      if (worst <= floor) break;
    }
    return worst;
  }

  /** A distant rival is assumed to go for the apple, which keeps the search small. */
  #repliesOf(rival, move) {
    const { board } = this;
    const cells = board.exits(rival, move);
    if (cells.length < 2 || board.distance(rival.head, board.me.head) <= 5) return cells;
    const goal = board.apple < 0 ? board.me.head : board.apple;
    return [cells.reduce((a, b) => (board.distance(b, goal) < board.distance(a, goal) ? b : a))];
  }

  /** A rival with no free cell crashes, and hits our head if it can. */
  #whenTrapped(rival, goOn) {
    if (this.board.distance(rival.head, this.board.me.head) === 1) return this.headOn;
    rival.hasCrashed = true;
    const worth = goOn();
    rival.hasCrashed = false;
    return worth;
  }

  /** Evaluates the position by the danger to each snake, the territory, and which snake gets the apple. */
  #judge(now) {
    const { board, perRival } = this;
    const { me, apple } = board;
    board.flood(now);
    const worth = this.#dangers(now) + 0.5 * this.#groundLead();
    const eater = board.snakes.find(({ ateOn }) => ateOn > 0);
    if (eater) return worth + (eater.isMe ? 1.1 + haste(eater.ateOn) : -perRival) + this.#groundLead();
    if (apple < 0) return worth + this.#groundLead();
    if (board.arrival[apple] < 0) return worth + this.#groundLead() - 0.002 * board.distance(me.head, apple);
    const taker = this.#takerOfApple();
    const share = board.owners[apple] === me.bit ? 1 : 0.6;
    const gain = taker === me ? share * (1 + haste(board.arrival[apple])) : -perRival;
    // The territory after this apple decides the race for the next apple.
    if (board.rivals.length > 0) board.flood(now, taker);
    return worth + gain + this.#groundLead();
  }

  /** We insist on a tied race only when a head-on crash costs us little. */
  #takerOfApple() {
    const { me, rivals, owners, apple } = this.board;
    const first = owners[apple];
    if (first === me.bit || (first & me.bit && this.headOn >= -1)) return me;
    return rivals.find(({ bit }) => first & bit);
  }

  #groundLead() {
    const { ground, reached, me } = this.board;
    return (ground[me.bit] - this.perRival * (reached - ground[me.bit])) / reached;
  }

  #dangers(now) {
    let worth = 0;
    for (const snake of this.board.snakes)
      worth += (snake.isMe ? OWN_CRASH : RIVAL_CRASH * this.perRival) * this.#crashChance(snake, now);
    return worth;
  }

  /** A snake with less territory is more likely to crash. */
  #crashChance(snake, now) {
    const { board } = this;
    if (snake.hasCrashed) return 1;
    if (snake.time > now || now >= board.ticksLeft) return 0;
    const room = board.ground[snake.bit] - 1;
    const chance = 0.3 * Math.exp(-room / (5 + 0.2 * snake.length));
    if (room >= snake.length * 1.3) return chance;
    const moves = Math.min(snake.length + 1, board.ticksLeft - now);
    return chance + (board.canLast(snake, now, moves) ? 0.08 : 0.6);
  }
}

/**
 * In a duel, a head-on crash resets both scores, which helps the snake that is behind. With more snakes, it only
 * helps the others.
 */
function headOnWorth(score, lead, rivals) {
  if (rivals !== 1) return score < 2 ? -0.5 : -3 - 2 * score;
  if (lead > 0) return -20;
  return lead >= -1 ? 0 : Math.min(8, -1.5 * lead);
}

/** An apple is worth more the sooner it is eaten. */
function haste(move) {
  return 2.5 / (1 + move / 20);
}
