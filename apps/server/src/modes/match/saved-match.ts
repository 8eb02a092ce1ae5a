import { packCell, type PlaceName, unpackCell } from "@zmeika/protocol";
import type { Crash, Direction, Match, Recorder, Recording, Snake } from "@zmeika/rules";
import type { Mark, RoomSnapshot } from "../../platform/checkpoints/kept-game.ts";
import type { Ended } from "./results.ts";
import type { SeatClaim, Seats } from "./seating.ts";

export interface MatchHead {
  readonly round: number;
  readonly matchId: string;
  readonly place: PlaceName;
  readonly seats: Seats;
  readonly last: Ended | null;
  /** A countdown is saved as a wait, because it starts again when the players are back. */
  readonly played: PlayedHead | null;
}

export interface PlayedHead {
  readonly claims: readonly SeatClaim[];
  readonly rated: boolean;
}

/** The settings and the map are saved with the room's terms. */
type Board = Omit<Match, "settings" | "map">;

type SavedSnake = readonly [
  seat: number,
  body: readonly number[],
  heading: Direction,
  score: number,
  pausedFor: number,
  ticksAway: number,
  apples: number,
  crashes: number,
  flags: readonly [standing: boolean, away: boolean, left: boolean],
  lastCrash: Crash | null,
];

/** Every running match is saved each second, and lists are quicker than objects to turn into text and to compress. */
export type SavedMatch = readonly [snakes: readonly SavedSnake[], rest: Omit<Board, "snakes">];

export function packBoard({ tick, snakes, hunters, apple, appleMovesIn, stall, outcome }: Board): SavedMatch {
  const packed = snakes.map((snake): SavedSnake => {
    const { seat, body, heading, score, pausedFor, standing, away, ticksAway, left, apples, crashes } = snake;
    const cells = body.map(packCell);
    return [
      seat,
      cells,
      heading,
      score,
      pausedFor,
      ticksAway,
      apples,
      crashes,
      [standing, away, left],
      snake.lastCrash,
    ];
  });
  return [packed, { tick, hunters, apple, appleMovesIn, stall, outcome }];
}

/** Queued turns are not saved, because their players have not seen what led to them. */
export function unpackBoard([packed, rest]: SavedMatch): Board {
  const snakes = packed.map((snake): Snake => {
    const [seat, cells, heading, score, pausedFor, ticksAway, apples, crashes, flags, lastCrash] = snake;
    const [standing, away, left] = flags;
    const body = cells.map(unpackCell);
    return {
      seat,
      body,
      heading,
      turns: [],
      score,
      pausedFor,
      standing,
      away,
      ticksAway,
      left,
      apples,
      crashes,
      lastCrash,
    };
  });
  return { ...rest, snakes };
}

type Stretch = [
  Recording["moves"],
  Recording["apples"],
  Recording["respawns"],
  Recording["presence"],
  boolean,
];

/** A part of a saved recording names the position where it begins, so a part that is saved twice does no harm. */
export type RecordingPart = [from: readonly number[], ...stretches: Stretch[]];

/** Turns a match's recording into the parts of its checkpoints. Each tick is turned into text only once for a part. */
export class RecordingParts {
  readonly #series: string;
  readonly #recorder: Recorder;
  /** Holds the stretches of the part that is still growing. */
  #open = { from: [] as readonly number[], to: [] as readonly number[], text: "" };

  constructor(series: string, recorder: Recorder) {
    this.#series = series;
    this.#recorder = recorder;
  }

  restore(parts: readonly RecordingPart[]): void {
    for (const [from, ...stretches] of parts) {
      this.#recorder.cutAt(from);
      for (const [moves, apples, respawns, presence, hasAppleMoved] of stretches)
        this.#recorder.append({ moves, apples, respawns, presence, hasAppleMoved });
    }
  }

  after(mark: Mark | undefined): Pick<RoomSnapshot, "mark" | "entries"> {
    const from = mark?.series === this.#series ? mark.position : [];
    if (from !== this.#open.from) this.#open = { from, to: from, text: "" };
    const open = this.#open;
    const { position } = this.#recorder;
    if (position.some((count, index) => count !== open.to[index])) {
      const { moves, apples, respawns, presence, hasAppleMoved } = this.#recorder.since(open.to);
      open.text += `,${JSON.stringify([moves, apples, respawns, presence, hasAppleMoved] satisfies Stretch)}`;
      open.to = position;
    }
    return {
      mark: { series: this.#series, position },
      entries: open.text && `[[${from.join()}]${open.text}]`,
    };
  }
}
