import type { Field } from "@zmeika/rules";
import { type Camera, Color, MathUtils, type IUniform, type Texture, Vector2, Vector3, Vector4 } from "three";
import { USUAL_PITCH } from "../camera/pose.ts";
import { NIGHT } from "../effects/colours.ts";
import { rgb } from "../paint.ts";
import type { Nature } from "../places/nature.ts";
import { sceneryReach } from "./layout.ts";

/** The grass bends away from at most this many heads and tails. */
export const TREADS = 8;

/**
 * Holds the uniforms that all the shaders of one terrain share. Places differ only in uniforms and textures, so no
 * shader has to be compiled when a match begins.
 */
export class Air {
  readonly seconds = { value: 0 };
  /** This rises from 0 to 1 as the terrain fades in. */
  readonly reveal = { value: 1 };
  /** The strength of the red glow at the edges of the screen. */
  readonly alarm = { value: 0 };
  /** This is 0 with reduced motion, and 1 otherwise. */
  readonly moving = { value: 1 };
  readonly treads = { value: Array.from({ length: TREADS }, () => new Vector2()) };
  /** Objects lean this far away from the camera for each cell of their height. */
  readonly lean = { value: new Vector2() };
  readonly middle = { value: new Vector3() };
  /** This holds half the field's width and height, and then the distances at which the haze starts and is complete. */
  readonly extent = { value: new Vector4() };
  readonly haze = { value: new Color() };
  readonly corners = { value: new Color() };
  readonly shade = { value: new Color() };
  readonly shadows: IUniform<Texture | null> = { value: null };
  /** This holds a shadow's offset for each cell of height, and then a cell's share of the shadow map. */
  readonly shadowPlan = { value: new Vector4() };

  get uniforms(): Record<string, IUniform> {
    return Object.fromEntries(Object.entries(this));
  }

  /**
   * From steeply above, only the tops of the scenery would show. So the scenery leans back, as far as it appears to
   * from the usual tilt, and hides no more cells than it does then.
   */
  leanFrom({ rotation }: Camera): void {
    const pitch = -rotation.x;
    const lean =
      Math.max(0, 1 / Math.tan(USUAL_PITCH) - 1 / Math.tan(pitch)) *
      (1 - MathUtils.smoothstep(pitch, 1.3, 1.55));
    this.lean.value.set(-lean * Math.sin(rotation.y), -lean * Math.cos(rotation.y));
  }

  setPlace({ air, sun }: Nature, field: Field): void {
    const { width, height } = field;
    const reach = sceneryReach(field);
    const [x, y, z] = sun.from;
    this.middle.value.set((width - 1) / 2, 0, (height - 1) / 2);
    this.extent.value.set(width / 2, height / 2, 0.3 * reach, 1.25 * reach);
    this.haze.value.copy(rgb(air.haze));
    this.corners.value.copy(rgb(air.corners));
    this.shade.value.setRGB(...sun.shade);
    this.shadowPlan.value.set(x / y, z / y, 1 / (width + 2 * reach), 1 / (height + 2 * reach));
  }
}

/** The shadow map holds the height of the highest object on each ray of the sun. */
export const SHADOWS = `
uniform sampler2D shadows;
uniform vec4 shadowPlan;
uniform vec3 shade;
const float LOWEST = -4.0, HEIGHTS = 16.0;
vec2 shadowCoords(vec3 at) { return (at.xz - at.y * shadowPlan.xy) * shadowPlan.zw + 0.5; }
float covered(vec2 coords, float y) {
  return smoothstep(0.08, 0.5, LOWEST + HEIGHTS * texture2D(shadows, coords).r - y);
}
float shadowAt(vec3 at, float blur) {
  vec2 coords = shadowCoords(at), a = blur * shadowPlan.zw * vec2(1.0, 0.4), b = blur * shadowPlan.zw * vec2(-0.4, 1.0);
  return 0.25 * (covered(coords + a, at.y) + covered(coords - a, at.y) + covered(coords + b, at.y) + covered(coords - b, at.y));
}`;

/**
 * Haze and vignette are computed for each vertex, so they need no extra pass. Multiply a colour by the result's
 * `a`, and add its `rgb`.
 */
export const VEIL = `
uniform vec3 middle, haze, corners;
uniform vec4 extent;
uniform vec2 lean;
uniform float seconds, reveal, alarm;
float beyondWall(vec3 at) { return length(max(abs(at.xz) - extent.xy, 0.0)); }
vec4 seenAt(vec3 at) { return viewMatrix * vec4(at + middle + at.y * vec3(lean.x, 0.0, lean.y), 1.0); }
vec4 project(vec3 at) { return projectionMatrix * seenAt(at); }
vec4 veilAt(vec3 at, vec4 clip) {
  float beyond = beyondWall(at), far = smoothstep(extent.z, extent.w, beyond);
  vec2 onScreen = clip.xy / clip.w;
  float edge = dot(onScreen, onScreen);
  vec4 veil = mix(vec4(haze * far, 1.0 - far), vec4(corners, 0.0), 0.5 * smoothstep(0.7, 2.1, edge));
  veil = mix(veil, vec4(0.85, 0.06, 0.04, 0.25), alarm * smoothstep(0.15, 1.3, edge) * (0.3 + 0.7 * min(1.0, beyond)));
  return mix(vec4(${NIGHT.toArray().join()}, 0.0), veil, reveal);
}`;
