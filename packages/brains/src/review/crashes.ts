import {
  type Cell,
  type Crash,
  type Direction,
  isUntimed,
  type Match,
  movesBetween,
  type ReplayIndex,
  type Snake,
  ticksIn,
} from "@zmeika/rules";
import { paceIn } from "./chances.ts";
import { Outlook } from "./outlook.ts";
import type { Reason } from "./review.ts";
import type { Form, Position } from "./standing.ts";
import { chanceIf, type Finding, LEAST_COST, movesBack, type Suspect } from "./suspect.ts";

/** A move's risk of a crash depends on how long a path after it can keep out of the rivals' reach. */
const RISKS = [
  { caution: 6, risk: 0 },
  { caution: 1, risk: 0.2 },
  { caution: 0, risk: 0.6 },
];
/** A rival can close a long lane later than any path looks ahead, so a safe move with no room has this risk. */
const CROWDED = 0.2;
const LOST = 1;
/** The search for the blame stops at a move that added this much risk. */
const DECISIVE = 0.5;
/** A lost snake can still use up its own length and run along two walls, but the search goes no further back than this. */
const MOST_TICKS_BACK = 200;
/** A gamble is a mistake only if it costs this much. A player who is behind is right to risk a head-on crash. */
const LEAST_GAMBLE = 0.02;
/** In a match that is decided, a longer snake's crash costs more, up to this much. */
const MOST_TOKEN_COST = 0.004;

interface Verdict {
  readonly move: Direction;
  readonly risk: number;
  readonly path: readonly Cell[];
}

/** Lists the crashes of the tick between two positions. */
export function crashesBetween(before: Position, after: Position): Suspect[] {
  return after.match.snakes.flatMap(({ seat, lastCrash: crash }) => {
    const snake = before.match.snakes[seat];
    if (!snake || crash?.tick !== after.match.tick) return [];
    const loss = Math.max(
      Math.min(LEAST_COST * (snake.score + 1), MOST_TOKEN_COST),
      lossOf(before, snake, crash),
    );
    const { width, height } = before.match.settings;
    const first = Math.max(
      snake.lastCrash?.tick ?? 0,
      crash.tick - Math.min(snake.body.length + width + height, MOST_TICKS_BACK),
    );
    return suspectOf(seat, crash, first, loss);
  });
}

/** A long match has thousands of suspects, so this closure is made where it cannot hold on to a position. */
function suspectOf(seat: number, crash: Crash, first: number, loss: number): Suspect {
  return { seat, atMost: loss, examine: (index) => blame(index, seat, crash, first, loss) };
}

function lossOf(
  { match: { settings }, standing }: Position,
  { seat, score, body }: Snake,
  crash: Crash,
): number {
  // With one life, the best guess is that the player would have eaten as many apples again.
  if (isUntimed(settings))
    return Math.min(Math.max(1, score), settings.width * settings.height - body.length);
  const pausedFor = ticksIn(settings, settings.respawnPause);
  if (settings.players === 1)
    return score + (paceIn(standing) * Math.min(pausedFor, standing.ticksLeft)) / standing.trip;
  const crashed = crash.cause === "head-on" ? [seat, crash.culprit] : [seat];
  // The crash joins the player's record, as it does in the chart, so that the cost agrees with the fall of their line.
  const respawned = ({ crashes, headOns }: Form): Partial<Form> => ({
    score: 0,
    pausedFor,
    toApple: pausedFor + standing.trip,
    crashes: crashes + 1,
    headOns: headOns + Number(crash.cause === "head-on"),
  });
  return (
    chanceIf(standing, seat, () => ({})) -
    chanceIf(standing, seat, (form) => (crashed.includes(form.seat) ? respawned(form) : {}))
  );
}

/** Goes back from the crash to the last position in which the snake was safe, and blames the move that added most risk. */
function blame(index: ReplayIndex, seat: number, crash: Crash, first: number, loss: number): Finding | null {
  let worst: Finding | null = null;
  let mostAdded = 0;
  for (const { match, played } of movesBack(index, seat, crash.tick - 1, first)) {
    const outlook = new Outlook(match, seat);
    const { risk } = judge(outlook, played);
    if (risk === 0) break;
    const [best] = outlook.moves
      .filter((move) => move !== played)
      .map((move) => judge(outlook, move))
      .sort((a, b) => a.risk - b.risk || outlook.movesToApple(a.move) - outlook.movesToApple(b.move));
    if (!best || risk - best.risk <= mostAdded + Number.EPSILON) continue;
    mostAdded = risk - best.risk;
    const cost = mostAdded * loss;
    const reason = risk === LOST ? whyLost(match, seat, played, crash) : whyRisky(match, seat, crash);
    const isMistake = risk === LOST || cost >= LEAST_GAMBLE;
    if (reason && isMistake)
      worst = {
        tick: match.tick,
        played,
        better: best.move,
        cost: Math.max(LEAST_COST, cost),
        reason,
        path: best.path,
      };
    if (mostAdded >= DECISIVE) break;
  }
  return worst;
}

function judge(outlook: Outlook, move: Direction): Verdict {
  for (const { caution, risk } of RISKS) {
    const path = outlook.pathFrom(move, { caution });
    if (path) return { move, risk: risk || CROWDED * outlook.crowding(move), path };
  }
  return { move, risk: LOST, path: [] };
}

function whyLost(match: Match, seat: number, played: Direction, { tick, cause, culprit }: Crash): Reason {
  const moves = tick - match.tick - 1;
  if (moves === 0 && culprit !== null) return { code: "body", rival: culprit };
  if (moves === 0 && (cause === "wall" || cause === "self")) return { code: cause };
  const isHunted =
    moves === 0 || new Outlook({ ...match, hunters: [] }, seat).pathFrom(played, { caution: 0 });
  return isHunted ? { code: "hunter" } : { code: "pocket", moves };
}

function whyRisky({ snakes }: Match, seat: number, { cause, culprit, cell }: Crash): Reason | null {
  const distance = ({ body: [head] }: Snake): number => (head ? movesBetween(head, cell) : Infinity);
  const [nearest] = snakes.filter((snake) => snake.seat !== seat).sort((a, b) => distance(a) - distance(b));
  const rival = culprit === null ? nearest : snakes[culprit];
  if (!rival) return null;
  if (cause !== "head-on") return { code: "cutOff", rival: rival.seat };
  return { code: "headOn", rival: rival.seat, lead: (snakes[seat]?.score ?? 0) - rival.score };
}
