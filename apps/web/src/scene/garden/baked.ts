import { type IUniform, ShaderMaterial, type Texture } from "three";
import { GARDEN } from "../../ui/palette.ts";
import { rgb } from "../paint.ts";

const VERTEX = `
uniform float seconds;
uniform vec3 night;
attribute float sway;
varying vec3 vColour;
#ifdef MAP
varying vec2 vUv;
#endif
void main() {
  vec3 at = position;
  #ifdef MAP
  vUv = uv;
  #else
  at.x += sway * (sin(seconds * 1.4 + at.x * 0.5 + at.z * 0.3) + 0.4 * sin(seconds * 3.1 + at.z * 2.0));
  #endif
  gl_Position = projectionMatrix * (modelViewMatrix * vec4(at, 1.0));
  // A vignette by vertex costs no pass of its own.
  vec2 onScreen = gl_Position.xy / gl_Position.w;
  vColour = mix(color, night, 0.6 * smoothstep(0.7, 2.1, dot(onScreen, onScreen)));
}`;

const FRAGMENT = `
varying vec3 vColour;
#ifdef MAP
uniform sampler2D map;
varying vec2 vUv;
void main() { gl_FragColor = vec4(vColour * texture2D(map, vUv).rgb, 1.0); }
#else
void main() { gl_FragColor = vec4(vColour, 1.0); }
#endif`;

/** Shows light that is already in the vertices: on textured ground, or on plants that sway by the clock. */
export function bakedMaterial({
  map,
  seconds,
}: {
  map?: Texture;
  seconds?: IUniform<number>;
}): ShaderMaterial {
  return new ShaderMaterial({
    defines: { MAP: map !== undefined },
    vertexColors: true,
    uniforms: { map: { value: map }, seconds: seconds ?? { value: 0 }, night: { value: rgb(GARDEN.night) } },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
  });
}
