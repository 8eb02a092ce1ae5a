import { type GameMap, parseMap, type Settings } from "@zmeika/rules";
import { APPLE_CODE, BODY_CODE, FIELD_CODE, type Template } from "./first-code.ts";

/** A class stores these ids, so an id must never change. */
export const LESSON_IDS = ["field", "apple", "body", "maze", "pockets", "hunter", "race", "normal"] as const;
export type LessonId = (typeof LESSON_IDS)[number];

/** A game is passed if it meets every part of the goal, and has no fault. */
export interface Goal {
  readonly noCrash?: true;
  /** The head must visit this many different cells. */
  readonly cells?: number;
  /** Apples that were eaten before a crash count too. */
  readonly apples?: number;
  readonly win?: true;
}

export interface Lesson {
  readonly settings: Partial<Settings>;
  readonly map?: GameMap;
  readonly rival?: "starter" | "normal";
  readonly goal: Goal;
  /** Each seed gives the first game that `zmeika arena` plays with it. */
  readonly seeds: readonly number[];
  /** This many of the games must be passed. Even a right idea loses an unlucky game. */
  readonly needed: number;
  readonly firstCode?: Template;
}

/** The gates of the rings do not line up, so a snake that only heads for the apple goes round and round. */
const RINGS = `
.................
.XXXXXXX.XXXXXXX.
.................
.X.XXXXXXXXXXX.X.
.X.X.........X.X.
.X.X.XXX.XXX.X.X.
.X.X.X.....X.X.X.
.X.X.X.XXX.X.X.X.
.X...X.....X...X.
.X.X.X.XXX.X.X.X.
.X.X.X.....X.X.X.
.X.X.XXX.XXX.X.X.
.X.X.........X.X.
.X.XXXXXXXXXXX.X.
.................
.XXXXXXX.XXXXXXX.
.................
`;

/** The tests play each goal with its solution in examples/lessons, and with the solution before that one. */
export const LESSONS: Readonly<Record<LessonId, Lesson>> = {
  field: {
    settings: { duration: 10 },
    goal: { noCrash: true, cells: 50 },
    seeds: [1, 2, 3],
    needed: 3,
    firstCode: FIELD_CODE,
  },
  apple: {
    settings: { duration: 20 },
    goal: { apples: 8 },
    seeds: [1, 2, 3, 4, 5],
    needed: 4,
    firstCode: APPLE_CODE,
  },
  body: {
    settings: { duration: 20 },
    goal: { noCrash: true, apples: 8 },
    seeds: [3, 5, 8, 9, 10],
    needed: 4,
    firstCode: BODY_CODE,
  },
  maze: {
    settings: { duration: 30 },
    map: parseMap(RINGS, "rings").map,
    goal: { apples: 8 },
    seeds: [4, 6, 7, 8, 9],
    needed: 4,
  },
  pockets: {
    settings: { width: 10, height: 10, duration: 25 },
    goal: { noCrash: true, apples: 16 },
    seeds: [4, 15, 19, 27, 33, 49, 52, 63],
    needed: 7,
  },
  hunter: {
    settings: { duration: 20, hunters: 1 },
    goal: { noCrash: true, apples: 4 },
    seeds: [1, 2, 4, 6, 7],
    needed: 4,
  },
  race: {
    settings: { duration: 30 },
    rival: "starter",
    goal: { noCrash: true, apples: 7 },
    seeds: [1, 2, 5, 8, 9],
    needed: 4,
  },
  normal: {
    settings: {},
    rival: "normal",
    goal: { win: true },
    seeds: [5, 6, 7, 9, 10, 11, 13, 14],
    needed: 6,
  },
};
