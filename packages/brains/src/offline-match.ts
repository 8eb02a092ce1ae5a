import {
  allSeats,
  type Direction,
  type Match,
  type Placer,
  queueTurn,
  Recorder,
  type ReplayPlayer,
  snakeIn,
  type Tick,
  willMove,
} from "@zmeika/rules";
import { type View, viewOf } from "./view.ts";

/** A replay may record its scenery, and how each seat's snake looks. */
interface ReplayLooks {
  readonly place?: string;
  readonly looks?: readonly (Pick<ReplayPlayer, "pattern" | "head"> | undefined)[];
}

/** A match that is played in this process by bots and perhaps a person. The caller decides when each tick is played. */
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

  /** Returns the view for the bot in this seat, or null while its snake is off the board. */
  viewFor(seat: number): View | null {
    return snakeIn(this.#match, seat)?.body.length ? viewOf(this.#match, seat) : null;
  }

  /** Queues a person's turn. */
  turn(seat: number, direction: Direction): void {
    this.#match = queueTurn(this.#match, seat, { direction });
  }

  /** Plays a tick with the bots' answers, which are indexed by seat. The answer of a paused snake is dropped. */
  step(answers: readonly (Direction | null | undefined)[]): Tick {
    for (const snake of this.#match.snakes) {
      const direction = answers[snake.seat];
      if (direction && willMove(snake)) this.turn(snake.seat, direction);
    }
    const tick = this.#recorder.step(this.#match);
    this.#match = tick.match;
    return tick;
  }

  /** Works like `step`, for bots that answer synchronously. */
  stepWith(think: (view: View, seat: number) => Direction | null): Tick {
    return this.step(
      allSeats(this.#match.settings).map((seat) => {
        const view = this.viewFor(seat);
        return view && think(view, seat);
      }),
    );
  }

  /** Returns the text of the replay file. `names` is indexed by seat. */
  replay(names: readonly string[], { place, looks = [] }: ReplayLooks = {}): string {
    return this.#recorder.finish(
      this.#match,
      names.map((name, seat) => ({ name, ...looks[seat] })),
      place,
    );
  }
}
