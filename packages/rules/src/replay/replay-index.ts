import { type Cell, DIRECTIONS, movesBetween } from "../grid/grid.ts";
import { parseMap } from "../maps/parse-map.ts";
import { CLASSIC, isClassic } from "../match/classic.ts";
import type { Match, MatchEvent } from "../match/match.ts";
import { freeCells, type Placer } from "../match/placer.ts";
import { chooseSettings } from "../match/settings.ts";
import { createMatch } from "../match/start.ts";
import { step, type Tick, willMove } from "../match/step.ts";
import { applyPresence } from "./presence.ts";
import { MOVE_LETTERS, type Replay, ReplayError } from "./replay.ts";

/** One state is kept for each run of this many ticks. Seeking is then quick, and a long match needs little memory. */
const KEYFRAME_TICKS = 32;

/** Plays a replay through by the rules, so that the state after any tick can be looked up. */
export class ReplayIndex {
  /** The players are indexed by seat. */
  readonly players: Replay["players"];
  readonly place: Replay["place"];
  readonly lastTick: number;
  readonly events: MatchEvent[] = [];
  readonly #replay: Replay;
  readonly #placer: Placer;
  readonly #presence = new Map<number, Replay["presence"][number][]>();
  readonly #keyframes: Match[] = [];
  #checked: Match;
  #isChecked = false;

  /** The constructor starts to `check` the replay. */
  constructor(replay: Replay, shouldPause: () => boolean = () => false) {
    const { players, presence } = replay;
    this.#replay = replay;
    this.#placer = recordedPlacer(replay);
    this.players = players;
    this.place = replay.place;
    this.lastTick = players[0]?.moves.length ?? 0;
    for (const entry of presence) {
      const ofTick = this.#presence.get(entry[0]) ?? [];
      ofTick.push(entry);
      this.#presence.set(entry[0], ofTick);
    }

    this.#checked = this.#ready(opening(replay));
    this.#keyframes.push(this.#checked);
    this.check(shouldPause);
  }

  /** The last tick that has been checked so far, and so can be shown. */
  get checkedTicks(): number {
    return this.#checked.tick;
  }

  get isChecked(): boolean {
    return this.#isChecked;
  }

  /**
   * Plays on to the end, or until `shouldPause`. Throws a `ReplayError` if the moves do not lead to the recorded
   * result.
   */
  check(shouldPause: () => boolean): void {
    while (!this.#checked.outcome && this.#checked.tick < this.lastTick) {
      const { match, events } = this.#play(this.#checked);
      this.events.push(...events);
      this.#checked = match;
      if (match.tick % KEYFRAME_TICKS !== 0) continue;
      this.#keyframes.push(match);
      if (shouldPause()) return;
    }
    const { outcome, tick, snakes } = this.#checked;
    const hasScores = snakes.every(({ seat, score }) => score === this.#replay.players[seat]?.score);
    if (!outcome || tick !== this.lastTick || !hasScores)
      throw damaged("its moves do not lead to its result");
    this.#isChecked = true;
  }

  /** Returns the match after `tick`, or after the last checked tick if that is earlier. */
  at(tick: number): Match {
    const wanted = Math.min(Math.max(0, tick), this.checkedTicks);
    let match = this.#keyframes[Math.floor(wanted / KEYFRAME_TICKS)] ?? this.#checked;
    while (match.tick < wanted) match = this.after(match);
    return match;
  }

  /** Returns the next state. `match` must be a state of this replay. */
  after(match: Match): Match {
    return this.#play(match).match;
  }

  #play(before: Match): Tick {
    const { match, events } = step(before, this.#placer);
    return { events, match: this.#ready(match) };
  }

  #ready(match: Match): Match {
    return this.#steered(applyPresence(match, this.#presence.get(match.tick) ?? []));
  }

  /** Queues each snake's next move, so that heads turn just before the move, as they did in the live match. */
  #steered(match: Match): Match {
    if (match.outcome) return match;
    const snakes = match.snakes.map((snake) => {
      const letter = this.#replay.players[snake.seat]?.moves[match.tick];
      const direction = DIRECTIONS.find((each) => MOVE_LETTERS[each] === letter);
      if (willMove(snake) !== (direction !== undefined))
        throw damaged(`seat ${snake.seat + 1} has a wrong move on tick ${match.tick + 1}`);
      return { ...snake, turns: direction ? [{ direction, tick: match.tick + 1 }] : [] };
    });
    return { ...match, snakes };
  }
}

function opening({ settings, map }: Replay): Match {
  try {
    const ground = map && parseMap(map.text, map.name).map;
    if (ground && (ground.width !== settings.width || ground.height !== settings.height))
      throw new Error("its map is not of its size");
    // The map is not checked for fitness, because the match may have been played under looser rules.
    return createMatch(isClassic(settings, ground) ? CLASSIC : chooseSettings(settings), ground);
  } catch (error) {
    throw damaged(error instanceof Error ? error.message : "its settings are wrong");
  }
}

function recordedPlacer({ apples, respawns }: Replay): Placer {
  const cellOf = ([x, y]: readonly [number, number]): Cell => ({ x, y });
  const appleOn = new Map(apples.map(([tick, cell]) => [tick, [cellOf(cell)]]));
  const bodyOn = new Map(respawns.map(([tick, seat, body]) => [`${tick} ${seat}`, body.map(cellOf)]));
  const checked = (match: Match, cells: Cell[] | undefined): Cell[] | null => {
    if (!cells) return null;
    const isJoined = cells.slice(1).every((cell, index) => movesBetween(cell, cells[index] ?? cell) === 1);
    if (isJoined && cells.every(freeCells(match))) return cells;
    throw damaged(`a placement on tick ${match.tick} is impossible`);
  };
  return {
    apple: (match) => checked(match, appleOn.get(match.tick))?.[0] ?? null,
    snake: (match, seat) => checked(match, bodyOn.get(`${match.tick} ${seat}`)),
  };
}

function damaged(problem: string): ReplayError {
  return new ReplayError("damaged", `This replay is damaged: ${problem.replace(/\.$/, "")}.`);
}
