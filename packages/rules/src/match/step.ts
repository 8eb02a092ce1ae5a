import { ahead, directionBetween, sameCell } from "../grid/grid.ts";
import { findCrash, type MovedSnake } from "./crashes.ts";
import { settle } from "./ending.ts";
import { moveHunters, sendHuntersHome } from "./hunters.ts";
import {
  changeSnake,
  type Crash,
  type Match,
  type MatchEvent,
  NO_STALL,
  type Snake,
  snakeWith,
  matchWith,
} from "./match.ts";
import type { Placer } from "./placer.ts";
import { isUntimed, ticksIn } from "./settings.ts";
import { watchApple } from "./stalling.ts";
import { takeTurn } from "./turns.ts";

export interface Tick {
  readonly match: Match;
  readonly events: readonly MatchEvent[];
  /** This is set if the apple moved without being eaten. `keeper` is the seat that kept the others from it, if any. */
  readonly appleMoved?: { readonly keeper: number | null } | undefined;
}

/**
 * Plays one tick. Prediction passes no placer. Then crashed snakes do not respawn, no new apple appears, and no
 * apple starts its countdown.
 */
export function step(before: Match, placer?: Placer): Tick {
  if (before.outcome) return { match: before, events: [] };
  const tick = before.tick + 1;
  const moves = before.snakes.map((snake) => move(snake, before));
  const board = moveHunters(matchWith(before, { tick, snakes: moves.map(({ snake }) => snake) }));

  const events: MatchEvent[] = [];
  const hasOneLife = isUntimed(before.settings);
  let apple = before.apple;
  const snakes = moves.map((moved) => {
    const { snake } = moved;
    const crash = findCrash(board, moved, moves);
    if (crash) {
      events.push({ type: "crash", seat: snake.seat, ...crash });
      return crashed(snake, crash, hasOneLife ? snake.score : 0);
    }
    if (!apple || !sameCell(snake.body[0], apple)) return snake;
    events.push({ type: "apple", seat: snake.seat, tick, cell: apple });
    apple = null;
    return snakeWith(snake, { score: snake.score + 1, apples: snake.apples + 1 });
  });

  const judged = events.length === 0 ? board : sendHuntersHome(matchWith(board, { snakes, apple }), events);
  const respawns = placer && !hasOneLife && snakes.some(awaitsRespawn);
  const match = settle(tendApple(respawns ? respawn(judged, placer) : judged, placer));
  const hasMoved = judged.apple && !sameCell(judged.apple, match.apple);
  return { match, events, appleMoved: hasMoved ? { keeper: before.stall.keeper } : undefined };
}

export function willMove({ body, away, pausedFor }: Snake): boolean {
  return body.length > 0 && !away && pausedFor === 0;
}

function move(snake: Snake, { tick, apple }: Match): MovedSnake {
  const from = snake.body[0];
  if (!from || !willMove(snake)) return { snake: standStill(snake), from: null };
  const { heading, turns } = takeTurn(snake, tick + 1);
  const head = ahead(from, heading);
  const body = snake.body.toSpliced(0, 0, head);
  if (!sameCell(head, apple)) body.pop();
  // This runs for each snake on every tick, and a plain literal is cheaper than `snakeWith`.
  const { seat, score, pausedFor, away, ticksAway, left, apples, crashes, lastCrash } = snake;
  return {
    snake: {
      seat,
      body,
      heading,
      turns,
      score,
      pausedFor,
      standing: false,
      away,
      ticksAway,
      left,
      apples,
      crashes,
      lastCrash,
    },
    from,
  };
}

function standStill(snake: Snake): Snake {
  return snakeWith(snake, {
    standing: true,
    pausedFor: Math.max(0, snake.pausedFor - 1),
    ticksAway: snake.ticksAway + (snake.away ? 1 : 0),
  });
}

function crashed(snake: Snake, crash: Crash, score: number): Snake {
  return snakeWith(snake, { body: [], turns: [], score, crashes: snake.crashes + 1, lastCrash: crash });
}

function awaitsRespawn({ body, left }: Snake): boolean {
  return body.length === 0 && !left;
}

/** Snakes respawn one after another, so that each avoids the snakes placed before it. */
function respawn(match: Match, placer: Placer): Match {
  const pausedFor = ticksIn(match.settings, match.settings.respawnPause);
  return match.snakes.filter(awaitsRespawn).reduce((board, { seat }) => {
    const body = placer.snake(board, seat) ?? [];
    const [head, neck] = body;
    if (!head || !neck) return board;
    const heading = directionBetween(neck, head);
    return changeSnake(board, seat, (snake) =>
      snakeWith(snake, {
        body,
        heading,
        pausedFor,
        standing: pausedFor > 0,
      }),
    );
  }, match);
}

function tendApple(match: Match, placer: Placer | undefined): Match {
  const { apple, appleMovesIn } = match;
  if (!apple || appleMovesIn === 1) {
    // The placer still sees the old apple, so it picks another cell. If no cell is free, the apple stays.
    const next = placer ? (placer.apple(match) ?? apple) : null;
    return matchWith(match, { apple: next, appleMovesIn: null, stall: NO_STALL });
  }
  if (appleMovesIn !== null) return matchWith(match, { appleMovesIn: appleMovesIn - 1 });
  return placer ? watchApple(match) : match;
}
