import type { GhostRun } from "@zmeika/protocol";
import { type Match, parseReplay, ReplayIndex, type Snake } from "@zmeika/rules";
import { Prediction } from "../prediction.ts";
import type { SnakeFrame } from "../../prediction/frame.ts";

/** A Ghost is an earlier run that can be shown at any moment. It has no clock: the caller gives the time in ticks. */
export class Ghost {
  readonly run: GhostRun;
  /** A run is short, so the state after each tick is kept, and a frame plays none. */
  readonly #states: readonly [Match, ...Match[]];

  /** It throws a `ReplayError`. */
  constructor(run: GhostRun) {
    const replay = new ReplayIndex(parseReplay(run.replay));
    let match = replay.at(0);
    this.run = run;
    this.#states = [match, ...Array.from({ length: replay.lastTick }, () => (match = replay.after(match)))];
  }

  /** The seat decides the colour. */
  get seat(): number {
    return this.run.kind === "own" ? 0 : 1;
  }

  /** Returns the snake with its cells and score, after the last tick that is not later than `time`. */
  snakeAt(time: number): Snake | undefined {
    return this.#matchAt(time).snakes[0];
  }

  /** Returns the snake as its player saw it at that time, or null while it is off the board. */
  frameAt(time: number): SnakeFrame | null {
    const latest = this.#matchAt(time);
    const previous = this.#states[latest.tick - 1] ?? null;
    const prediction = new Prediction({ latest, previous, ownSeat: null, unsettled: [] });
    const pose = prediction.pose(0, { own: time, rivals: time });
    return pose && { ...pose, seat: this.seat };
  }

  #matchAt(time: number): Match {
    return this.#states[Math.min(Math.floor(time), this.#states.length - 1)] ?? this.#states[0];
  }
}
