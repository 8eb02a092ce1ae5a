// A board for brains that search: a move is made, judged and taken back, without a copy.
// A cell is an index into arrays that hold the field row by row, with a border of walls round it.

export const NEVER = 30000;
const DIRECTIONS = ["up", "right", "down", "left"];

let lastBoard = null;

/** The same board is filled again on each call, because making its arrays takes longer than a small search. */
export function boardOf(view) {
  if (lastBoard?.width !== view.width || lastBoard.height !== view.height) lastBoard = new Board(view);
  lastBoard.load(view);
  return lastBoard;
}

class Board {
  constructor({ width, height }) {
    this.width = width;
    this.height = height;
    this.row = width + 2;
    this.size = this.row * (height + 2);
    /** What to add to a cell to go up, right, down and left. */
    this.steps = [-this.row, 1, this.row, -1];
    /** For each cell, the first move from now on which it can be entered. */
    this.opensOn = new Int16Array(this.size);

    // `flood` fills these.
    /** For each cell, the move on which a head first reaches it, or -1. */
    this.arrival = new Int16Array(this.size);
    /** For each cell, the sum of the bits of the snakes that reach it first. */
    this.owners = new Uint8Array(this.size);
    /** For each such sum, the number of cells. So `ground[snake.bit]` is what that snake alone reaches first. */
    this.ground = new Int32Array(16);
    this.reached = 0;
    this.queue = new Int16Array(this.size + 8);
  }

  load(view) {
    const { opensOn, row } = this;
    opensOn.fill(NEVER);
    for (let y = 1; y <= this.height; y++) opensOn.fill(0, y * row + 1, y * row + 1 + this.width);
    for (const wall of view.walls) opensOn[this.cellOf(wall)] = NEVER;
    for (const hunter of view.hunters) this.#keepOff(this.cellOf(hunter));
    /** It is -1 when there is none. */
    this.apple = view.apple ? this.cellOf(view.apple) : -1;
    this.ticksLeft = view.ticksLeft;
    /** It is 1 once the search has eaten the apple. Every tail is then taken to leave a move later. */
    this.growth = 0;
    this.snakes = view.snakes
      .filter(({ body }) => body.length > 0)
      .map((snake, index) => this.#place(snake, index, snake.id === view.you));
    this.me = this.snakes.find((snake) => snake.isMe);
    this.rivals = this.snakes.filter((snake) => !snake.isMe);
  }

  #keepOff(hunter) {
    for (const step of [0, ...this.steps])
      this.opensOn[hunter + step] = Math.max(3, this.opensOn[hunter + step]);
  }

  #place({ body, heading, score, pausedFor }, index, isMe) {
    const { length } = body;
    const head = this.cellOf(body[0]);
    const mayGrow = !isMe && this.apple >= 0 && this.distance(head, this.apple) <= 3;
    for (let i = 0; i < length; i++)
      this.opensOn[this.cellOf(body[i])] = length - i + pausedFor + (mayGrow ? 1 : 0);
    return {
      bit: 1 << index,
      isMe,
      head,
      neck: this.cellOf(body[1]),
      heading,
      length,
      score,
      /** The moves that it has made in the search, or will spend standing still. */
      time: pausedFor,
      /** The move on which it ate in the search, or 0. */
      ateOn: 0,
      hasCrashed: false,
    };
  }

  cellOf({ x, y }) {
    return (y + 1) * this.row + x + 1;
  }

  /** The moves between two cells on an empty field. */
  distance(a, b) {
    const { row } = this;
    return Math.abs((a % row) - (b % row)) + Math.abs(((a / row) | 0) - ((b / row) | 0));
  }

  /** The answer that takes our head to `cell`. It is straight on for a cell that is not beside the head. */
  directionTo(cell) {
    return DIRECTIONS[this.steps.indexOf(cell - this.me.head)] ?? this.me.heading;
  }

  isOpen(cell, move) {
    return this.opensOn[cell] <= move - this.growth;
  }

  /** The cells that the snake can enter on that move. */
  exits(snake, move) {
    const cells = [];
    for (const step of this.steps) if (this.isOpen(snake.head + step, move)) cells.push(snake.head + step);
    return cells;
  }

  /** Moves the snake to `cell`, calls `look`, takes the move back, and returns what `look` gave. */
  withMove(snake, cell, move, look) {
    const { head, time, ateOn } = snake;
    const { growth } = this;
    const openedOn = this.opensOn[cell];
    snake.head = cell;
    snake.time = move;
    this.opensOn[cell] = move + snake.length;
    if (cell === this.apple && growth === 0) {
      snake.ateOn = move;
      this.growth = 1;
    }
    const result = look();
    snake.head = head;
    snake.time = time;
    snake.ateOn = ateOn;
    this.opensOn[cell] = openedOn;
    this.growth = growth;
    return result;
  }

  /** Spreads from all the heads at once, to find who reaches what first. The `eater` starts from the apple. */
  flood(now, eater = null, snakes = this.snakes, until = NEVER) {
    const { arrival, owners, queue } = this;
    arrival.fill(-1);
    this.ground.fill(0);
    this.reached = 0;
    let lastStart = now;
    for (const snake of snakes) lastStart = Math.max(lastStart, snake.time);
    for (let time = now, done = 0; time <= until && (done < this.reached || time <= lastStart); time++) {
      if (time <= lastStart)
        for (const snake of snakes) {
          if (snake.hasCrashed || Math.max(snake.time, now) !== time) continue;
          const start = snake === eater ? this.apple : snake.head;
          arrival[start] = time;
          owners[start] = snake.bit;
          queue[this.reached++] = start;
        }
      done = this.#spread(done, time + 1);
    }
  }

  /** Takes one step from each cell that waits in the queue from `first` on. Returns where the new cells begin. */
  #spread(first, move) {
    const { arrival, owners, ground, queue, opensOn, steps } = this;
    const [end, latest] = [this.reached, move - this.growth];
    let reached = end;
    for (let i = first; i < end; i++) {
      const cell = queue[i];
      const owner = owners[cell];
      ground[owner]++;
      for (let way = 0; way < 4; way++) {
        const next = cell + steps[way];
        if (arrival[next] === move) owners[next] |= owner;
        else if (arrival[next] < 0 && opensOn[next] <= latest) {
          arrival[next] = move;
          owners[next] = owner;
          queue[reached++] = next;
        }
      }
    }
    this.reached = reached;
    return end;
  }

  /** Whether the snake finds a way to make so many more moves. It gives up soon, to stay quick. */
  canLast({ head, length }, now, moves) {
    const { opensOn, steps } = this;
    let tries = 4 * length + 40;
    const walk = (cell, move) => {
      if (move > now + moves) return true;
      for (let way = 0; way < 4; way++) {
        const next = cell + steps[way];
        if (!this.isOpen(next, move) || tries-- < 0) continue;
        const openedOn = opensOn[next];
        opensOn[next] = move + length;
        const lasts = walk(next, move + 1);
        opensOn[next] = openedOn;
        if (lasts) return true;
      }
      return false;
    };
    return walk(head, now + 1);
  }
}
