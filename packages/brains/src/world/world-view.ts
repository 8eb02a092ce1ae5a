import {
  type Cell,
  type Direction,
  type GameMap,
  type Sight,
  STRIKE_TICKS,
  type VisibleSnake,
  type World,
  WORLD_SPEED,
  type WorldSnake,
} from "@zmeika/rules";
import type { Timing } from "../view.ts";

/**
 * A bot in a world knows exactly what a person in its seat would know. The view is plain data, as a program
 * receives it.
 */
export interface WorldView extends Timing {
  readonly mode: "world";
  readonly tick: number;
  readonly map: Pick<GameMap, "width" | "height" | "text" | "spawn">;
  readonly you: {
    readonly number: number;
    readonly head: Cell;
    readonly body: readonly Cell[];
    readonly facing: Direction;
    readonly canStrike: boolean;
  };
  /** The visible parts of the other snakes. */
  readonly others: readonly VisibleSnake[];
}

/** An order applies to the next tick only. The head turns before it strikes. */
export interface WorldOrder {
  readonly direction?: Direction | undefined;
  readonly strike?: boolean;
}

export function worldViewOf(
  { tick, map }: Pick<World, "tick" | "map">,
  own: WorldSnake,
  { glimpses }: Sight,
  timing: Timing = { timeLimitMs: 1000 / WORLD_SPEED, wasLate: false },
): WorldView {
  const { width, height, text, spawn } = map;
  const { number, eye, body, facing, struckOn } = own;
  const canStrike = tick + 1 >= (struckOn ?? -Infinity) + STRIKE_TICKS;
  return {
    mode: "world",
    tick,
    ...timing,
    map: { width, height, text, spawn },
    you: { number, head: eye, body, facing, canStrike },
    others: glimpses,
  };
}
