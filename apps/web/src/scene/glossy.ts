import { BackSide, type Color, type IUniform, type Matrix4, ShaderMaterial, type Texture } from "three";
import type { SceneContext } from "./scene-context.ts";

/**
 * The light comes from a warm lamp in front, from the sun or the moon, and from the apple. A colour is multiplied
 * by `matt`, and `shine` is added.
 */
const LIGHT = `
uniform vec4 apple;
uniform vec3 sun, rim;
uniform float glow, brightness, pale;
const vec3 FRONT = vec3(-0.55, 0.68, 0.48);
void light(vec3 at, vec3 n, float polish, out vec3 matt, out vec3 shine) {
  vec3 eye = normalize(cameraPosition - at), toApple = apple.xyz - at;
  float near = dot(toApple, toApple);
  float red = apple.w * step(glow, 0.0) * max(0.0, dot(n, toApple) * inversesqrt(near + 0.01)) / (1.0 + 0.45 * near);
  matt = mix(vec3(0.58, 0.55, 0.64), vec3(0.78, 0.8, 0.88), max(0.0, n.y))
    + vec3(0.42, 0.34, 0.26) * max(0.0, dot(n, FRONT)) + vec3(0.8, 0.15, 0.0) * red + glow * (1.0 - 0.5 * pale);
  float edge = 1.0 - clamp(dot(n, eye), 0.0, 1.0);
  shine = rim * pow(edge, 2.5) * smoothstep(-0.2, 0.6, dot(n, sun))
    + vec3(0.6, 0.68, 0.75) * pow(max(0.0, dot(n, normalize(sun + eye))), polish) * polish / 70.0
    + vec3(0.3, 0.22, 0.1) * pow(max(0.0, dot(n, normalize(FRONT + eye))), 2.0 * polish) * polish / 60.0
    + vec3(0.5, 0.1, 0.03) * red;
  // On a pale floor, darker colours stand out better.
  matt *= brightness * (1.0 - 0.18 * pale);
  shine *= brightness * (1.0 - 0.7 * pale);
  // Red looks dark to some colour-blind players, so on a dark floor the apple is lighter towards its edge. White is
  // added, because more brightness would turn it orange.
  shine += glow * (1.0 - pale) * mix(vec3(0.3, 0.1, 0.15), vec3(0.3, 2.0, 1.8), smoothstep(0.11, 0.43, edge));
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
uniform sampler2D marks, relief;
uniform vec3 shades[3];
void main() {
  #ifdef SKIN
  vec3 mark = texture2D(marks, vUv).rgb;
  vec3 colour = mix(mix(shades[0], shades[1], mark.r), shades[2], mark.g) * (1.0 - mark.b);
  // Green contributes most of a colour's brightness.
  colour *= 1.0 - 0.12 * pale * colour.g * colour.g;
  #else
  vec3 colour = vColour;
  #endif
  colour = mix(colour, colour * colour, 0.78 * pale);
  #ifdef RICH
  vec3 n = normalize(vNormal), matt, shine;
  #ifdef SKIN
  // Each scale tilts up towards the tail, so each one has its own highlight.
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

export interface Skin {
  /** In this texture, red selects the dark shade, green selects the pale shade, and blue adds shadow. */
  readonly marks: IUniform<Texture>;
  readonly relief: Texture;
  /** The shades are the base, dark and pale colours, in that order. */
  readonly shades: readonly Color[];
}

interface GlossyOptions {
  /** Without a skin, the colour comes from the vertices. */
  readonly skin?: Skin;
  /** The light that the object gives off itself. */
  readonly glow?: number;
  readonly brightness?: IUniform<number>;
  /** Each vertex's `bone` picks one of these world matrices, so that moving parts can share a draw call. */
  readonly bones?: readonly Matrix4[];
}

/** This material is for moving objects. The scenery's light is baked into its vertices instead. */
export function glossyMaterial(
  { detail, lighting }: SceneContext,
  { skin, glow = 0, brightness = { value: 1 }, bones = [] }: GlossyOptions,
): ShaderMaterial {
  const { apple, sun, rim, pale } = lighting;
  return new ShaderMaterial({
    defines: { RICH: detail.richSurfaces, SKIN: skin !== undefined, BONES: bones.length },
    vertexColors: !skin,
    uniforms: {
      ...{ apple, sun, rim, pale, brightness },
      glow: { value: glow },
      bones: { value: bones },
      ...(skin && { marks: skin.marks, relief: { value: skin.relief }, shades: { value: skin.shades } }),
    },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
  });
}

/** Outlines a solid shape by drawing its back faces slightly enlarged and in one colour. */
export function outlineMaterial(
  { lighting }: SceneContext,
  colour: IUniform<Color>,
  width: number,
): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { colour, edge: lighting.edge, width: { value: width } },
    side: BackSide,
    vertexShader: `
      uniform float width, edge;
      void main() { gl_Position = projectionMatrix * (viewMatrix * (modelMatrix * vec4(position + edge * width * normal, 1.0))); }`,
    fragmentShader: `
      uniform vec3 colour;
      void main() { gl_FragColor = vec4(colour, 1.0); }`,
  });
}
