// This board is for bots that search. A move can be made, evaluated and undone without copying the board. A cell is
// an index into arrays that hold the field row by row, with a border of walls around it.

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
    /** Add these to a cell to go up, right, down and left. */
    this.steps = [-this.row, 1, this.row, -1];
    /** For each cell, this holds the first move from now on which the cell can be entered. */
    this.opensOn = new Int16Array(this.size);

    // `flood` fills the next fields.
    /** For each cell, this holds the move on which a head first reaches the cell, or -1. */
    this.arrival = new Int16Array(this.size);
    /** For each cell, this holds the sum of the bits of the snakes that reach the cell first. */
    this.owners = new Uint8Array(this.size);
    /**
     * This counts the cells for each such sum. So `ground[snake.bit]` counts the cells that only that snake reaches
     * first.
     */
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
    /** This is -1 when there is no apple. */
    this.apple = view.apple ? this.cellOf(view.apple) : -1;
    this.ticksLeft = view.ticksLeft;
    /**
     * This becomes 1 once a snake has eaten the apple in the search. Every tail is then assumed to leave one move
     * later.
     */
    this.growth = 0;
    this.snakes = view.snakes
      .filter(({ body }) => body.length > 0)
      .map((snake, index) => this.#addSnake(snake, index, snake.id === view.you));
    this.me = this.snakes.find((snake) => snake.isMe);
    this.rivals = this.snakes.filter((snake) => !snake.isMe);
  }

  #keepOff(hunter) {
    for (const step of [0, ...this.steps])
      this.opensOn[hunter + step] = Math.max(3, this.opensOn[hunter + step]);
  }

  #addSnake({ body, heading, score, pausedFor }, index, isMe) {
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
      /** This counts the moves that the snake has made in the search, or will spend standing still. */
      time: pausedFor,
      /** This is the move on which the snake ate in the search, or 0. */
      ateOn: 0,
      hasCrashed: false,
    };
  }

  cellOf({ x, y }) {
    return (y + 1) * this.row + x + 1;
  }

  /** Counts the moves between two cells on an empty field. */
  distance(a, b) {
    const { row } = this;
    return Math.abs((a % row) - (b % row)) + Math.abs(((a / row) | 0) - ((b / row) | 0));
  }

  /** Returns the direction from our head to `cell`. If the cell is not next to the head, it returns our heading. */
  directionTo(cell) {
    return DIRECTIONS[this.steps.indexOf(cell - this.me.head)] ?? this.me.heading;
  }

  isOpen(cell, move) {
    return this.opensOn[cell] <= move - this.growth;
  }

  /** Returns the cells that the snake can enter on that move. */
  exits(snake, move) {
    const cells = [];
    for (const step of this.steps) if (this.isOpen(snake.head + step, move)) cells.push(snake.head + step);
    return cells;
  }

  /** Moves the snake to `cell`, calls `look`, undoes the move, and returns the result of `look`. */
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

  /** Spreads from all heads at once, to find which snake reaches each cell first. The `eater` starts from the apple. */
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

  /**
   * Takes one step from each cell in the queue, starting at `first`. Returns the index at which the new cells
   * begin.
   */
  #spread(first, move) {
    const { arrival, owners, ground, queue, opensOn, steps } = this;
    const end = this.reached;
    const latest = move - this.growth;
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

  /** Checks whether the snake can make this many more moves. The search gives up early, to stay quick. */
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
