import type { Cell } from "../grid/grid.ts";
import type { Match } from "../match/match.ts";
import type { Placer } from "../match/placer.ts";
import { step, type Tick, willMove } from "../match/step.ts";
import { facing } from "../match/turns.ts";
import { applyPresence } from "./presence.ts";
import {
  MOVE_LETTERS,
  NO_MOVE,
  type PresenceChange,
  type Replay,
  REPLAY_FORMAT,
  type ReplayPlayer,
  versionFor,
} from "./replay.ts";

/** Holds a stretch of a match's recording as plain data. */
export interface Recording extends Pick<Replay, "apples" | "respawns" | "presence"> {
  /** Each seat has a letter for each tick. */
  readonly moves: readonly string[];
  readonly hasAppleMoved: boolean;
}

/** Plays one match by the rules and records what its replay needs. */
export class Recorder {
  readonly #placer: Placer;
  readonly #moves: string[][] = [];
  readonly #apples: Replay["apples"][number][] = [];
  readonly #respawns: Replay["respawns"][number][] = [];
  readonly #presence: Replay["presence"][number][] = [];
  #hasAppleMoved = false;

  constructor(placer: Placer) {
    this.#placer = {
      apple: (match) => {
        const cell = placer.apple(match);
        if (cell) this.#apples.push([match.tick, pair(cell)]);
        return cell;
      },
      snake: (match, seat) => {
        const body = placer.snake(match, seat);
        if (body) this.#respawns.push([match.tick, seat, body.map(pair)]);
        return body;
      },
    };
  }

  /** This marks the present end of the recording. */
  get position(): number[] {
    return [this.#moves[0]?.length ?? 0, this.#apples.length, this.#respawns.length, this.#presence.length];
  }

  /** Returns what has been recorded after an earlier `position`. */
  since([ticks, apples, respawns, presence]: readonly number[]): Recording {
    return {
      moves: this.#moves.map((letters) => letters.slice(ticks).join("")),
      apples: this.#apples.slice(apples),
      respawns: this.#respawns.slice(respawns),
      presence: this.#presence.slice(presence),
      hasAppleMoved: this.#hasAppleMoved,
    };
  }

  /** Drops what has been recorded after an earlier `position`. */
  cutAt([ticks = 0, apples = 0, respawns = 0, presence = 0]: readonly number[]): void {
    for (const letters of this.#moves) letters.splice(ticks);
    this.#apples.splice(apples);
    this.#respawns.splice(respawns);
    this.#presence.splice(presence);
  }

  /** Continues the recording with what another recorder's `since` has returned. */
  append({ moves, apples, respawns, presence, hasAppleMoved }: Recording): void {
    moves.forEach((letters, seat) => {
      for (const letter of letters) (this.#moves[seat] ??= []).push(letter);
    });
    for (const entry of apples) this.#apples.push(entry);
    for (const entry of respawns) this.#respawns.push(entry);
    for (const entry of presence) this.#presence.push(entry);
    this.#hasAppleMoved ||= hasAppleMoved;
  }

  step(match: Match): Tick {
    // The tick is played before it is recorded, so that the replay stays valid if the tick throws an error.
    const tick = step(match, this.#placer);
    if (tick.appleMoved) this.#hasAppleMoved = true;
    for (const snake of match.snakes) {
      (this.#moves[snake.seat] ??= []).push(
        willMove(snake) ? MOVE_LETTERS[facing(snake, match.tick)] : NO_MOVE,
      );
    }
    return tick;
  }

  changePresence(match: Match, seats: readonly number[], change: PresenceChange): Match {
    const changes = seats.map((seat) => [match.tick, seat, change] as const);
    this.#presence.push(...changes);
    return applyPresence(match, changes);
  }

  /** Returns the text of the replay file. `players` is indexed by seat. */
  finish({ settings, map, snakes }: Match, players: readonly ReplayPlayer[], place?: string): string {
    const replay: Replay = {
      format: REPLAY_FORMAT,
      version: versionFor(settings, this.#hasAppleMoved),
      settings,
      map: map && { name: map.name, text: map.text },
      place,
      players: snakes.map(({ seat, score }) => {
        const { name = "", unnamed, pattern, head } = players[seat] ?? {};
        const moves = this.#moves[seat]?.join("") ?? "";
        return { name, ...(unnamed && { unnamed }), pattern, head, moves, score };
      }),
      apples: this.#apples,
      respawns: this.#respawns,
      presence: this.#presence,
    };
    return `${JSON.stringify(replay)}\n`;
  }
}

function pair({ x, y }: Cell): [number, number] {
  return [x, y];
}
