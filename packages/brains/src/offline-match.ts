import {
  allSeats,
  type Direction,
  type Match,
  type Placer,
  queueTurn,
  Recorder,
  snakeIn,
  type Tick,
  willMove,
} from "@zmeika/rules";
import { type View, viewOf } from "./view.ts";

/** A match that is played here, by brains and perhaps a person. The caller says when a tick falls. */
export class OfflineMatch {
  readonly #recorder: Recorder;
  #match: Match;

  constructor(start: Match, placer: Placer) {
    this.#match = start;
    this.#recorder = new Recorder(placer);
  }

  get match(): Match {
    return this.#match;
  }

  /** What the brain in this seat is to be asked; null while its snake is off the board. */
  viewFor(seat: number): View | null {
    return snakeIn(this.#match, seat)?.body.length ? viewOf(this.#match, seat) : null;
  }

  /** A person's turn, which waits in the queue. */
  turn(seat: number, direction: Direction): void {
    this.#match = queueTurn(this.#match, seat, { direction });
  }

  /** Plays a tick with the brains' answers, by seat. An answer is for this tick only, so it does not outlast a pause. */
  step(answers: readonly (Direction | null | undefined)[]): Tick {
    for (const snake of this.#match.snakes) {
      const direction = answers[snake.seat];
      if (direction && willMove(snake)) this.turn(snake.seat, direction);
    }
    const tick = this.#recorder.step(this.#match);
    this.#match = tick.match;
    return tick;
  }

  /** As `step`, for brains that answer at once. */
  stepWith(think: (view: View, seat: number) => Direction | null): Tick {
    return this.step(
      allSeats(this.#match.settings).map((seat) => {
        const view = this.viewFor(seat);
        return view && think(view, seat);
      }),
    );
  }

  /** The text of the replay's file. `names` is by seat. */
  replay(names: readonly string[]): string {
    return this.#recorder.finish(
      this.#match,
      names.map((name) => ({ name })),
    );
  }
}
