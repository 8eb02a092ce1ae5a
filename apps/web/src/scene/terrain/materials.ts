import { DoubleSide, FrontSide, ShaderMaterial, type Texture, Vector3, Vector4 } from "three";
import type { Detail } from "../detail.ts";
import type { Surface } from "../places/nature.ts";
import { type Air, SHADOWS, TREADS, VEIL } from "./air.ts";

const SHEEN = `${SHADOWS}
uniform sampler2D sheen;
uniform vec4 sheenPlan;
uniform vec3 finish;
void weather(vec3 at, float time, float blur, inout vec3 light, out vec3 gleam) {
  vec2 coords = (at.xz + time * sheenPlan.yz) * sheenPlan.x;
  coords += sheenPlan.w * sin(6.3 * coords.yx + time * vec2(0.43, 0.31));
  vec3 over = texture2D(sheen, coords).rgb;
  float shadow = shadowAt(at, blur);
  light *= mix(vec3(1.0), shade, max(shadow, finish.y * over.r));
  gleam = finish.x * over * (1.0 - 0.7 * shadow);
}`;

const GROUND_VARYINGS = `
varying vec2 vUv;
varying vec3 vLight, vVeil;
#ifdef RICH
varying vec4 vAt;
#endif
#ifdef BLENDED
varying float vCover;
#endif`;

const GROUND_VERTEX = `${GROUND_VARYINGS}${VEIL}${SHEEN}
attribute vec4 paint;
void main() {
  gl_Position = project(position);
  vec4 veil = veilAt(position, gl_Position);
  vUv = uv + finish.z * sin(1.3 * position.zx + seconds * vec2(1.1, 0.8));
  vLight = 2.0 * paint.rgb * veil.a;
  vVeil = veil.rgb;
  #ifdef RICH
  vAt = vec4(position, veil.a);
  #else
  vec3 gleam;
  weather(position, seconds, 0.4, vLight, gleam);
  vVeil += gleam * veil.a;
  #endif
  #ifdef BLENDED
  vCover = paint.a;
  #endif
}`;

const GROUND_FRAGMENT = `${GROUND_VARYINGS}${SHEEN}
uniform sampler2D map;
uniform float seconds;
void main() {
  vec4 colour = texture2D(map, vUv);
  vec3 light = vLight, added = vVeil;
  #ifdef RICH
  vec3 gleam;
  weather(vAt.xyz, seconds, 0.06, light, gleam);
  added += gleam * vAt.w;
  #endif
  gl_FragColor = vec4(colour.rgb * light + added, 1.0);
  #ifdef BLENDED
  gl_FragColor.a = colour.a * smoothstep(0.35, 0.65, vCover);
  #endif
}`;

export interface SurfaceTextures {
  readonly map: Texture | null;
  readonly sheen: Texture | null;
}

/**
 * Shows a painted surface with the light that is baked into its vertices. A `blended` surface lies on top of
 * another.
 */
export function groundMaterial(
  air: Air,
  { richSurfaces }: Detail,
  { cells, sheen, wobble = 0 }: Omit<Surface, "paint" | "pixels">,
  textures: SurfaceTextures,
  blended = false,
): ShaderMaterial {
  return new ShaderMaterial({
    defines: { RICH: richSurfaces, BLENDED: blended },
    uniforms: {
      ...air.uniforms,
      map: { value: textures.map },
      sheen: { value: textures.sheen },
      sheenPlan: { value: sheen ? new Vector4(1 / sheen.cells, ...sheen.drift, sheen.warp) : new Vector4() },
      finish: { value: new Vector3(sheen?.gleam ?? 0, sheen?.dim ?? 0, wobble / cells) },
    },
    vertexShader: GROUND_VERTEX,
    fragmentShader: GROUND_FRAGMENT,
    transparent: blended,
    depthWrite: !blended,
  });
}

export const VERTEX_COLOUR = `
varying vec3 vColour;
void main() { gl_FragColor = vec4(vColour, 1.0); }`;

const PROP_VERTEX = `${VEIL}${SHADOWS}
uniform vec2 treads[${TREADS}];
attribute vec4 paint;
varying vec3 vColour;
void main() {
  vec3 at = position, colour = 2.0 * paint.rgb;
  float sway = 0.4 * paint.a;
  at.x += sway * (sin(seconds * 1.4 + at.x * 0.5 + at.z * 0.3) + 0.4 * sin(seconds * 3.1 + at.z * 2.0));
  #ifdef RICH
  colour *= mix(vec3(1.0), shade, covered(shadowCoords(position), position.y + 0.3));
  if (sway > 0.0 && beyondWall(position) == 0.0) {
    for (int tread = 0; tread < ${TREADS}; tread++) {
      vec2 away = position.xz - treads[tread];
      float gap = length(away) + 0.01, push = 1.0 - smoothstep(0.5, 1.5, gap);
      at += vec3(1.6 * away.x / gap, -0.5, 1.6 * away.y / gap) * push * min(position.y, 0.25);
    }
  }
  #endif
  gl_Position = project(at);
  vec4 veil = veilAt(position, gl_Position);
  vColour = colour * veil.a + veil.rgb;
}`;

/** This material is for props with baked light. They sway in the wind, and on the field they bend away from snakes. */
export function propMaterial(air: Air, { richSurfaces }: Detail): ShaderMaterial {
  return new ShaderMaterial({
    defines: { RICH: richSurfaces },
    uniforms: air.uniforms,
    vertexShader: PROP_VERTEX,
    fragmentShader: VERTEX_COLOUR,
    // An orbiting camera sees the backs of leaves, but without a graphics card they would take a third of the frame
    // time.
    side: richSurfaces ? DoubleSide : FrontSide,
  });
}
