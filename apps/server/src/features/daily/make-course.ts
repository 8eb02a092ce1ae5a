import { createHmac } from "node:crypto";
import { champion, newMemory, OfflineMatch } from "@zmeika/brains";
import { type Daily, DAILY_MAP, PLACES } from "@zmeika/protocol";
import {
  createMatch,
  type GameMap,
  keyedPlacer,
  type Match,
  matchFit,
  maze,
  type Random,
  seededRandom,
  settingsOnMap,
  shippedMaps,
} from "@zmeika/rules";

/** A course is plain data, and is stored whole, so that a later release changes no past day. */
export interface Course extends Pick<Daily, "settings" | "map" | "place" | "par"> {
  readonly seed: number;
  /** This is the text of the replay of the champion's run. */
  readonly parReplay: string;
}

interface Style {
  readonly draw: (random: Random) => GameMap;
  readonly speeds: readonly number[];
  readonly hunters: readonly number[];
}

const SECONDS = 60;
/** The champion must not crash, and may take at most this many moves for an apple on average. */
const MOVES_AN_APPLE = 22;
/** Later candidates have no hunters, so that the search soon ends. */
const CANDIDATES_WITH_HUNTERS = 4;
const MOST_CANDIDATES = 50;

/** Each of these fits a terminal of 80 × 24. */
const FIELDS = [
  { width: 15, height: 15 },
  { width: 17, height: 17 },
  { width: 19, height: 19 },
  { width: 21, height: 15 },
  { width: 23, height: 17 },
];

/** Narrow ways get a lower speed, and no more than one hunter. */
const OPEN = { speeds: [7, 8, 9, 10], hunters: [0, 0, 0, 1, 1, 2] };
const NARROW = { speeds: [6, 7], hunters: [0, 0, 1] };

const STYLES: readonly Style[] = [
  { ...OPEN, draw: generated(4, 0) }, // Scattered pillars
  { ...OPEN, draw: generated(2, 2) }, // Ruins
  { ...OPEN, draw: generated(4, 3) }, // Rooms and corners
  { ...OPEN, draw: shipped("pillars", "courtyard") },
  { ...NARROW, draw: generated(8, 3) }, // Streets
  { ...NARROW, draw: generated(10, 6) }, // A maze
  { ...NARROW, draw: shipped("maze", "small-maze") },
];

/** Returns the first of a day's candidates that the champion plays well. The same key gives the same course. */
export function makeCourse(dayKey: string, isPlayedWell = isCleanRun): Course {
  for (let number = 0; number < MOST_CANDIDATES; number++) {
    const bytes = createHmac("sha256", dayKey).update(String(number)).digest();
    const random = seededRandom(bytes.readInt32BE(0));
    const seed = bytes.readInt32BE(4);
    const style = random.pick(STYLES);
    const map = { ...style.draw(random), name: DAILY_MAP };
    if (map.walls.length < map.width || matchFit(map).players === 0) continue;
    const hunters = number < CANDIDATES_WITH_HUNTERS ? random.pick(style.hunters) : 0;
    // A lone snake blocks nobody, and an apple that moved would no longer be the same for all.
    const choice = {
      players: 1,
      duration: SECONDS,
      speed: random.pick(style.speeds),
      hunters,
      stallLimit: 0,
    };
    const settings = settingsOnMap(choice, map);
    const run = new OfflineMatch(createMatch(settings, map), keyedPlacer(seed));
    const memory = newMemory(0);
    while (!run.match.outcome && run.match.snakes[0]?.crashes === 0)
      run.stepWith((view) => champion(view, { memory }));
    if (!isPlayedWell(run.match)) continue;
    const par = run.match.snakes[0]?.score ?? 0;
    const { name, text } = map;
    return {
      settings,
      map: { name, text },
      place: random.pick(PLACES),
      seed,
      par,
      parReplay: run.replay([]),
    };
  }
  throw new Error("The champion plays none of the day's courses well");
}

function isCleanRun({ snakes, tick }: Match): boolean {
  return snakes.every(({ crashes, score }) => crashes === 0 && score * MOVES_AN_APPLE >= tick);
}

function generated(pillars: number, gaps: number): Style["draw"] {
  return (random) => maze(random.pick(FIELDS), random, { pillars, gaps });
}

function shipped(...names: string[]): Style["draw"] {
  return (random) => random.pick(shippedMaps().filter(({ name }) => names.includes(name)));
}
