import { type IUniform, type Matrix4, ShaderMaterial, type Texture } from "three";
import type { SceneContext } from "./scene-context.ts";

/** Warm lanterns in front, the cool moon behind, and the apple. `matt` multiplies a colour; `shine` adds to it. */
const LIGHT = `
uniform vec4 apple;
uniform float glow, brightness;
const vec3 LANTERN = vec3(-0.55, 0.68, 0.48), MOON = vec3(0.36, 0.85, -0.38);
void light(vec3 at, vec3 n, float polish, out vec3 matt, out vec3 shine) {
  vec3 eye = normalize(cameraPosition - at), toApple = apple.xyz - at;
  float near = dot(toApple, toApple);
  float red = apple.w * step(glow, 0.0) * max(0.0, dot(n, toApple) * inversesqrt(near + 0.01)) / (1.0 + 0.45 * near);
  matt = mix(vec3(0.4, 0.36, 0.5), vec3(0.66, 0.7, 0.82), max(0.0, n.y))
    + vec3(0.52, 0.4, 0.28) * max(0.0, dot(n, LANTERN)) + vec3(0.8, 0.15, 0.0) * red + glow;
  float edge = 1.0 - clamp(dot(n, eye), 0.0, 1.0);
  shine = vec3(0.45, 0.7, 1.0) * pow(edge, 2.5) * smoothstep(-0.2, 0.6, dot(n, MOON))
    + vec3(0.6, 0.68, 0.75) * pow(max(0.0, dot(n, normalize(MOON + eye))), polish) * polish / 70.0
    + vec3(0.3, 0.22, 0.1) * pow(max(0.0, dot(n, normalize(LANTERN + eye))), 2.0 * polish) * polish / 60.0
    + vec3(0.5, 0.1, 0.03) * red;
  matt *= brightness;
  shine *= brightness;
}`;

const VARYINGS = `
#ifdef RICH
varying vec3 vAt, vNormal;
#else
varying vec3 matt, shine;
#endif
#ifdef SKIN
varying vec2 vUv;
#else
varying vec3 vColour;
#endif`;

const VERTEX = `${VARYINGS}${LIGHT}
#if BONES > 0
uniform mat4 bones[BONES];
attribute float bone;
#endif
void main() {
  #if BONES > 0
  mat4 placing = bones[int(bone)];
  #else
  mat4 placing = modelMatrix;
  #endif
  vec4 at = placing * vec4(position, 1.0);
  vec3 n = normalize(mat3(placing) * normal);
  #ifdef RICH
  vAt = at.xyz;
  vNormal = n;
  #else
  light(at.xyz, n, 14.0, matt, shine);
  #endif
  #ifdef SKIN
  vUv = uv;
  #else
  vColour = color;
  #endif
  gl_Position = projectionMatrix * (viewMatrix * at);
}`;

const FRAGMENT = `${VARYINGS}${LIGHT}
uniform sampler2D map, relief;
void main() {
  #ifdef SKIN
  vec3 colour = texture2D(map, vUv).rgb;
  #else
  vec3 colour = vColour;
  #endif
  #ifdef RICH
  vec3 n = normalize(vNormal), matt, shine;
  #ifdef SKIN
  // Each scale tips up towards the tail, so each catches a highlight of its own.
  vec2 dx = dFdx(vUv), dy = dFdy(vUv);
  vec3 along = (dFdx(vAt) * dy.y - dFdy(vAt) * dx.y) * sign(dx.x * dy.y - dy.x * dx.y);
  float height = texture2D(relief, vUv).r - 0.7;
  n = normalize(n + along / (length(along) + 1e-12) * height * 0.45);
  colour *= 1.0 + 0.25 * height;
  #endif
  light(vAt, n, 60.0, matt, shine);
  #endif
  gl_FragColor = vec4(colour * matt + shine, 1.0);
}`;

interface Surface {
  /** Without a skin, the vertices give the colour. */
  readonly skin?: { readonly map: Texture; readonly relief: Texture };
  /** Light of its own. */
  readonly glow?: number;
  readonly brightness?: IUniform<number>;
  /** World matrices, of which each vertex's `bone` picks one: so parts that move share a draw call. */
  readonly bones?: readonly Matrix4[];
}

/** For whatever moves. The garden's light is baked. */
export function glossyMaterial(
  context: SceneContext,
  { skin, glow = 0, brightness = { value: 1 }, bones = [] }: Surface,
): ShaderMaterial {
  return new ShaderMaterial({
    defines: { RICH: context.detail.richSurfaces, SKIN: skin !== undefined, BONES: bones.length },
    vertexColors: !skin,
    uniforms: {
      apple: context.appleLight,
      glow: { value: glow },
      brightness,
      bones: { value: bones },
      map: { value: skin?.map },
      relief: { value: skin?.relief },
    },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
  });
}
