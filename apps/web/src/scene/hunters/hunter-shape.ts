import {
  type BufferGeometry,
  type Color,
  type IUniform,
  LatheGeometry,
  ShaderMaterial,
  Vector2,
} from "three";

/** A hunter is a sheet over a round head, centred on the origin. It faces towards +z. */
export function hunterGeometry(sides: number): BufferGeometry {
  const dome = Array.from({ length: 8 }, (_, step) => {
    const angle = (step / 7) * (Math.PI / 2);
    return new Vector2(0.42 * Math.cos(angle), 0.12 + 0.42 * Math.sin(angle));
  });
  const skirt = [new Vector2(0.5, -0.42), new Vector2(0.45, -0.25), new Vector2(0.43, -0.06)];
  return new LatheGeometry([...skirt, ...dome], 4 * sides);
}

const VERTEX = `
uniform float seconds;
uniform vec2 look;
varying vec3 vAt, vNormal;
void main() {
  vec3 at = vAt = position;
  float hem = 1.0 - smoothstep(-0.42, 0.0, at.y);
  at.y += hem * hem * 0.075 * sin(7.0 * atan(at.x, at.z) + 5.0 * seconds);
  // The skirt trails behind.
  at.x += hem * (0.03 * sin(4.0 * seconds) - 0.1 * look.x);
  vNormal = normalMatrix * normal;
  gl_Position = projectionMatrix * (modelViewMatrix * vec4(at, 1.0));
}`;

/** The face is painted in the shader, so that it is sharp at any size and needs no extra draw call. */
const FRAGMENT = `
uniform vec3 colour;
uniform vec2 look;
uniform float awake;
varying vec3 vAt, vNormal;
const vec3 DARK = vec3(0.07, 0.03, 0.2);
float oval(vec2 at, vec2 radii) {
  float reach = length(at / radii), blur = fwidth(reach);
  return 1.0 - smoothstep(1.0 - blur, 1.0 + blur, reach);
}
void main() {
  float rim = 1.0 - abs(normalize(vNormal).z), hem = 1.0 - smoothstep(-0.5, 0.25, vAt.y);
  vec3 paint = mix(vec3(1.0), colour * 1.08, min(1.0, 0.14 + 0.9 * rim + 0.7 * hem));
  paint *= mix(vec3(0.66, 0.68, 0.8), vec3(1.04), awake);

  vec2 face = vAt.xy - vec2(0.0, 0.1) - look * vec2(0.09, 0.07);
  float side = sign(face.x), front = step(0.0, vAt.z);
  vec2 eye = face - vec2(0.16 * side, 0.0);
  float open = front * step(0.5, awake), brow = 1.0 - smoothstep(0.11, 0.125, eye.y - 0.4 * eye.x * side);
  float white = oval(eye, vec2(0.125, 0.16)) * brow;
  paint = mix(paint, DARK, open * oval(eye, vec2(0.15, 0.185)) * (1.0 - smoothstep(0.15, 0.165, eye.y - 0.4 * eye.x * side)));
  paint = mix(paint, mix(vec3(1.0), DARK, oval(eye - look * vec2(0.065, 0.08), vec2(0.078, 0.088))), open * white);
  float lash = oval(eye, vec2(0.125, 0.1)) * (1.0 - oval(eye - vec2(0.0, 0.055), vec2(0.14, 0.1)));
  paint = mix(paint, DARK, (front - open) * lash);
  paint = mix(paint, DARK, front * oval(face + vec2(0.0, 0.27), vec2(0.04 + 0.035 * awake, 0.045)));
  gl_FragColor = vec4(paint, mix(0.92, 1.0, awake) * (1.0 - 0.25 * hem * hem));
}`;

export interface HunterUniforms {
  readonly colour: IUniform<Color>;
  /** The direction of the eyes on the screen, with y pointing up. */
  readonly look: IUniform<Vector2>;
  /** This runs from 0 (asleep) to 1 (awake). */
  readonly awake: IUniform<number>;
  readonly seconds: IUniform<number>;
}

export function hunterMaterial(uniforms: HunterUniforms): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { ...uniforms },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
  });
}
