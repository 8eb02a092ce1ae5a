import { type IUniform, ShaderMaterial } from "three";
import { GHOST_COLOURS } from "../../ui/palette.ts";
import { rgb } from "../paint.ts";
import type { SceneContext } from "../scene-context.ts";
import { SKIN_CELLS } from "./skin.ts";

/** An eye's vertices have this texture coordinate, which no skin has. */
export const EYE_UV = -1;

const VARYINGS = `
varying vec3 vNormal, vEye;
varying float along;`;

const VERTEX = `${VARYINGS}
uniform float nearer;
void main() {
  vec4 at = modelViewMatrix * vec4(position, 1.0);
  vNormal = normalMatrix * normal;
  vEye = normalize(-at.xyz);
  along = uv.x * ${SKIN_CELLS}.0;
  gl_Position = projectionMatrix * vec4(at.xyz + nearer * vEye, 1.0);
}`;

const FRAGMENT = `${VARYINGS}
uniform vec3 light, dark;
uniform float pale, span, seconds, strength;
void main() {
  vec3 n = normalize(vNormal);
  float edge = 1.0 - max(0.0, dot(n, vEye));
  float rim = smoothstep(0.12, 0.55, edge);
  float ripple = smoothstep(0.55, 1.0, sin(7.0 * (along + 0.9 * edge) - 4.0 * seconds)) * step(1.0, along);
  float glint = smoothstep(0.955, 0.99, dot(n, vec3(-0.36, 0.48, 0.8)));
  float eye = step(along, -1.0), head = 1.0 - smoothstep(0.8, 2.5, along);
  // Thin glass needs a purer colour, or the floor would turn it grey.
  vec3 colour = mix(light * mix(light * light, vec3(1.0), rim), dark, pale * max(eye, 0.35 + 0.65 * rim));
  colour = mix(colour, vec3(1.0), max(0.7 * glint, eye * (1.0 - pale)));
  float alpha = mix(0.2 + 0.22 * head + 0.22 * ripple + 0.25 * glint, 0.9, rim) * (1.0 - 0.5 * smoothstep(1.2, span + 1.3, along));
  gl_FragColor = vec4(colour, strength * max(alpha, eye));
}`;

/**
 * Returns the two passes of a ghost. The first writes only depth, so that the second colours each pixel once, however
 * many surfaces lie there. They share one program, so their depths are exactly equal.
 */
export function glassMaterials(
  { lighting }: SceneContext,
  seat: number,
  uniforms: Record<"span" | "seconds" | "strength", IUniform<number>>,
): ShaderMaterial[] {
  const { light, dark } = GHOST_COLOURS[seat] ?? GHOST_COLOURS[0];
  return [false, true].map(
    (colorWrite) =>
      new ShaderMaterial({
        uniforms: {
          ...uniforms,
          pale: lighting.pale,
          light: { value: rgb(light) },
          dark: { value: rgb(dark) },
          // Two ghosts on one path would have the same depth, and both would be blended.
          nearer: { value: 0.02 * seat },
        },
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        transparent: true,
        colorWrite,
      }),
  );
}
