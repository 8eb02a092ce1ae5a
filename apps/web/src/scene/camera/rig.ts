import type { Cue, Frame, Point, SnakeFrame } from "@zmeika/client";
import type { Direction } from "@zmeika/rules";
import { MathUtils, PerspectiveCamera } from "three";
import type { Moment } from "../scene-context.ts";
import type { StageOptions } from "../stage.ts";
import { fitPose, type Pose, standpointFor, type Viewport } from "./pose.ts";
import { fromAbove, fromBehind, onPodium, onWindow, orbited } from "./shots.ts";

/** If cells would be fewer pixels wide than this, the camera follows a snake automatically. */
const SMALLEST_CELL = 12;
/** Whoever studies a game by its coordinates needs the whole field more than large cells. */
const SMALLEST_STUDIED_CELL = 5;
/** Following would hardly enlarge a field of the standard size, and would put its edges under the controls. */
const STANDARD = { side: 21, smallestCell: 8 };
/**
 * A spectator's camera switches to a rival only if the rival is this much longer, so that it does not jump in a
 * close race.
 */
const CLEAR_LEAD = 2;
const EASING = 6;
const TURNING = 3.5;
/** With reduced motion, the camera cuts instead of gliding further than this many cells. */
const LONGEST_STILL_GLIDE = 5;
const JOLT_MS = 320;

type CameraOptions = Pick<StageOptions, "view" | "shot" | "orbit" | "coordinates">;

/** Records where a snake was last seen. The camera waits there while the snake is off the board. */
interface Sighting extends Point {
  readonly facing: Direction;
  readonly own: boolean;
}

/**
 * Returns how hard a cue shakes the picture, in cells. A rival's crash never shakes the picture of a player who is
 * steering.
 */
function joltOf(cue: Cue, isSteering: boolean): number {
  if (cue.type === "apple" || (isSteering && !cue.own && cue.type !== "kill")) return 0;
  if (cue.type === "crash") return Math.min(0.3, 0.03 * cue.lost);
  return cue.type === "strike" ? 0.05 : 0.14;
}

/** Moves the camera smoothly to the shot that the frame and the viewer ask for. */
export class Rig {
  readonly camera = new PerspectiveCamera();
  readonly #sightings = new Map<number, Sighting>();
  #pose: Pose | null = null;
  #seen: Pose | null = null;
  /** When any of these values changes, the camera cuts instead of gliding. */
  #setUp: readonly unknown[] = [];
  #favourite = -1;
  #isPartial = false;
  #jolt = { cells: 0, atMs: 0 };
  #lastMs = 0;

  /** This is true while only a part of the field is in sight. */
  get following(): boolean {
    return this.#isPartial;
  }

  /** The width of a cell in the middle of the picture. */
  get cellPixels(): number {
    return this.#seen?.scale ?? 0;
  }

  /** Returns the camera's pose for this frame. */
  aim(
    frame: Frame,
    options: CameraOptions,
    viewport: Viewport,
    { nowMs, still }: Pick<Moment, "nowMs" | "still">,
  ): Pose {
    const { field, sight, podium, snakes } = frame;
    const { width, height, insets } = viewport;
    const setUp = [
      field.width,
      field.height,
      width,
      height,
      insets,
      options.view,
      still && options.shot,
      still && podium.length,
    ];
    if (setUp.some((part, index) => part !== this.#setUp[index])) {
      this.#pose = null;
      this.#sightings.clear();
    }
    this.#setUp = setUp;
    for (const { seat, path, facing, own } of snakes)
      if (path[0]) this.#sightings.set(seat, { ...path[0], facing, own });

    const goal = this.#goal(frame, options, viewport);
    const elapsed = Math.max(0, nowMs - this.#lastMs) / 1000;
    this.#lastMs = nowMs;
    // With limited sight the camera does not glide, because it would lag behind the front edge of the window.
    this.#pose = this.#pose && !sight ? glide(this.#pose, goal, elapsed, still) : goal;
    this.#isPartial ||= options.orbit.zoom > 1;
    this.#seen = orbited(this.#pose, field, options.orbit);
    return still ? this.#seen : this.#shaken(this.#seen, frame, nowMs);
  }

  #goal(frame: Frame, { view, shot, coordinates }: CameraOptions, viewport: Viewport): Pose {
    const { field, sight, podium } = frame;
    const standpoint = standpointFor(view, viewport);
    this.#isPartial = true;
    if (sight) return onWindow(sight.eye, standpoint, viewport);
    if (podium.length > 0) return onPodium(frame, viewport);
    const whole = fitPose(field, standpoint, viewport);
    const smallest = coordinates ? SMALLEST_STUDIED_CELL : SMALLEST_CELL;
    this.#isPartial = false;
    if (shot.kind === "field" || (shot.kind === "auto" && whole.scale >= smallest)) return whole;
    if (shot.kind === "auto") {
      // A small phone on its side leaves a narrow gap, which a steep camera fills better.
      const steep = fitPose(field, standpointFor(view, viewport, true), viewport);
      const isStandard = Math.max(field.width, field.height) <= STANDARD.side;
      if (steep.scale >= Math.min(smallest, isStandard ? STANDARD.smallestCell : Infinity)) return steep;
    }
    const subjects = this.#subjects(frame, shot.seat);
    const [subject] = subjects;
    if (!subject) return whole;
    this.#isPartial = true;
    if (shot.kind === "behind") return fromBehind(subject, subject.facing, viewport);
    return fromAbove(
      field,
      shot.also ? [...subjects, shot.also] : subjects,
      standpoint,
      viewport,
      shot.kind === "above",
    );
  }

  /** The camera follows the chosen snake, or else the player's own snakes, or else the longest snake. */
  #subjects({ snakes }: Frame, chosen: number | null): Sighting[] {
    const own = [...this.#sightings.values()].filter((sighting) => sighting.own);
    if (chosen === null && own.length > 0) return own;
    const lengthOf = ({ path, seat }: SnakeFrame): number =>
      path.length + (seat === this.#favourite ? CLEAR_LEAD : 0);
    this.#favourite = snakes.toSorted((a, b) => lengthOf(b) - lengthOf(a))[0]?.seat ?? this.#favourite;
    const sighting = this.#sightings.get(chosen ?? this.#favourite) ?? this.#sightings.get(this.#favourite);
    return sighting ? [sighting] : [];
  }

  #shaken(pose: Pose, { cues, snakes }: Frame, nowMs: number): Pose {
    const own = snakes.filter((snake) => snake.own);
    // On a shared screen, one player's crash must not shake the picture, because the other player is still
    // steering.
    const isShared = (cue: Cue): boolean => cue.type === "crash" && own.some(({ seat }) => seat !== cue.seat);
    const cells = Math.max(0, ...cues.map((cue) => (isShared(cue) ? 0 : joltOf(cue, own.length > 0))));
    if (cells > 0) this.#jolt = { cells, atMs: nowMs };
    const ageMs = nowMs - this.#jolt.atMs;
    const reach = this.#jolt.cells * pose.scale * Math.max(0, 1 - ageMs / JOLT_MS) ** 2;
    return {
      ...pose,
      left: pose.left + reach * Math.sin(ageMs / 17),
      top: pose.top + reach * Math.cos(ageMs / 13),
    };
  }
}

function glide(from: Pose, to: Pose, seconds: number, still: boolean): Pose {
  const turn = Math.atan2(Math.sin(to.yaw - from.yaw), Math.cos(to.yaw - from.yaw));
  if (still && (Math.hypot(to.x - from.x, to.z - from.z) > LONGEST_STILL_GLIDE || Math.abs(turn) > 1e-6))
    return to;
  const eased = (part: keyof Pose): number => MathUtils.damp(from[part], to[part], EASING, seconds);
  const scaled = (part: keyof Pose): number =>
    Math.exp(MathUtils.damp(Math.log(from[part]), Math.log(to[part]), EASING, seconds));
  return {
    x: eased("x"),
    z: eased("z"),
    left: eased("left"),
    top: eased("top"),
    pitch: eased("pitch"),
    distance: scaled("distance"),
    scale: scaled("scale"),
    yaw: from.yaw + MathUtils.damp(0, turn, TURNING, seconds),
  };
}
