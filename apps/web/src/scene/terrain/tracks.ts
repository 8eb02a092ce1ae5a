import type { Frame, Point, SnakeFrame } from "@zmeika/client";
import {
  BufferAttribute,
  BufferGeometry,
  type Color,
  DynamicDrawUsage,
  Mesh,
  ShaderMaterial,
  type Texture,
} from "three";
import { Particles } from "../effects/particles.ts";
import { quadIndices, rgb } from "../paint.ts";
import type { Track } from "../places/nature.ts";
import { Resources } from "../resources.ts";
import type { Moment, SceneContext } from "../scene-context.ts";
import { visibility } from "../sight/window.ts";

const MOST_PIECES = 1024;
/**
 * These lengths are in cells. The track follows a point near the tail as if pulled on a rope, which rounds its
 * corners.
 */
const PIECE = 0.3;
const ROPE = 0.55;
const BEFORE_TAIL = 1.3;
/** A snake that has moved further than this in one frame has jumped, so its track starts again. */
const LONGEST_MOVE = 4;
const PIECES_TO_A_PUFF = 3;

const VERTEX = `
uniform vec2 clock;
attribute vec3 trace;
varying vec3 vTrace;
void main() {
  float age = (clock.x - trace.z) / clock.y;
  vTrace = vec3(trace.xy, 1.0 - smoothstep(0.25, 1.0, age));
  // A faded piece is moved under the floor, where it costs no pixels.
  gl_Position = projectionMatrix * (viewMatrix * vec4(position.x, age > 1.1 ? -0.02 : position.y, position.z, 1.0));
}`;

const FRAGMENT = `
uniform sampler2D map;
varying vec3 vTrace;
void main() { gl_FragColor = texture2D(map, vTrace.xy) * vec4(1.0, 1.0, 1.0, vTrace.z); }`;

export function trackMaterial(map: Texture | null, clock = [0, 1]): ShaderMaterial {
  const uniforms = { map: { value: map }, clock: { value: clock } };
  return new ShaderMaterial({
    uniforms,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    depthWrite: false,
  });
}

/** Describes the newest end of one snake's track. */
interface End extends Point {
  readonly life: number;
  readonly pieces: number;
  readonly seconds: number;
  /** The offset from the middle of the track to its left edge. It is null before the first piece. */
  readonly aside: Point | null;
}

/** Returns the point of a path that lies `distance` before the tip of the tail, or the head if the path is shorter. */
function beforeTail(path: readonly Point[], distance: number): Point | undefined {
  let left = distance;
  for (let index = path.length - 1; index > 0; index--) {
    const from = path[index];
    const to = path[index - 1];
    if (!from || !to) break;
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    if (length > left)
      return { x: from.x + ((to.x - from.x) * left) / length, y: from.y + ((to.y - from.y) * left) / length };
    left -= length;
  }
  return path[0];
}

/**
 * Draws the trails that snakes leave on the floor, and the particles that they kick up. New pieces replace the
 * oldest.
 */
export class Tracks {
  readonly object: Mesh;
  readonly #resources = new Resources();
  readonly #context: SceneContext;
  readonly #track: Track;
  readonly #sprayColour: Color;
  readonly #particles = new Particles();
  readonly #positions = new BufferAttribute(new Float32Array(MOST_PIECES * 12), 3).setUsage(DynamicDrawUsage);
  readonly #traces = new BufferAttribute(new Float32Array(MOST_PIECES * 12), 3).setUsage(DynamicDrawUsage);
  readonly #clock: number[];
  readonly #ends = new Map<number, End>();
  #laid = 0;

  constructor(context: SceneContext, track: Track, map: Texture) {
    const geometry = new BufferGeometry()
      .setIndex(quadIndices(MOST_PIECES))
      .setAttribute("position", this.#positions)
      .setAttribute("trace", this.#traces);
    // One empty piece is drawn from the start. A driver compiles on the first draw, which must not delay the first
    // move.
    geometry.setDrawRange(0, 6);
    this.#context = context;
    this.#track = track;
    this.#sprayColour = rgb(track.sprayColour);
    this.#clock = [0, track.seconds * (context.detail.richSurfaces ? 1 : 0.45)];
    this.object = new Mesh(
      this.#resources.keep(geometry),
      this.#resources.keep(trackMaterial(map, this.#clock)),
    );
    Object.assign(this.object, { frustumCulled: false, renderOrder: -3 });
  }

  draw({ snakes, sight }: Frame, moment: Moment): void {
    this.#clock[0] = moment.nowMs / 1000;
    for (const snake of snakes) {
      const lead = beforeTail(snake.path, BEFORE_TAIL);
      if (lead && (!sight || visibility(sight.eye, lead) > 0.5)) this.#follow(snake, lead, moment);
      else this.#ends.delete(snake.seat);
    }
    this.#particles.draw(this.#context.sprites, moment.nowMs);
  }

  dispose(): void {
    this.#resources.dispose();
  }

  #follow({ seat, life }: SnakeFrame, lead: Point, { nowMs, still }: Moment): void {
    const { width, spray } = this.#track;
    const seconds = nowMs / 1000;
    const gapTo = ({ x, y }: Point): number => Math.hypot(lead.x - x, lead.y - y);
    let end = this.#ends.get(seat);
    if (end?.life !== life || gapTo(end) > LONGEST_MOVE)
      end = { ...lead, life, pieces: 0, seconds, aside: null };
    for (let gap = gapTo(end); gap > ROPE; gap = gapTo(end)) {
      const way = { x: (lead.x - end.x) / gap, y: (lead.y - end.y) / gap };
      const next: End = {
        x: end.x + PIECE * way.x,
        y: end.y + PIECE * way.y,
        life,
        pieces: end.pieces + 1,
        seconds,
        aside: { x: (way.y * width) / 2, y: (-way.x * width) / 2 },
      };
      this.#lay({ ...end, seconds: Math.max(end.seconds, seconds - 0.3) }, next);
      if (!still && this.#context.detail.richSurfaces && next.pieces % PIECES_TO_A_PUFF === 0)
        this.#particles.emit(spray, 1, end, this.#sprayColour, nowMs);
      end = next;
    }
    this.#ends.set(seat, end);
  }

  #lay(from: End, to: End): void {
    const first = 4 * (this.#laid++ % MOST_PIECES);
    [from, from, to, to].forEach(({ x, y, aside, pieces, seconds }, corner) => {
      const side = corner % 2 ? -1 : 1;
      this.#positions.setXYZ(first + corner, x + side * (aside?.x ?? 0), 0.014, y + side * (aside?.y ?? 0));
      this.#traces.setXYZ(first + corner, (pieces * PIECE) / this.#track.cells, corner % 2, seconds);
    });
    for (const attribute of [this.#positions, this.#traces]) {
      attribute.addUpdateRange(3 * first, 12);
      attribute.needsUpdate = true;
    }
    this.object.geometry.setDrawRange(0, 6 * Math.min(this.#laid, MOST_PIECES));
  }
}
