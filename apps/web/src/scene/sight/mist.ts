import type { Point } from "@zmeika/client";
import { WINDOW_REACH } from "@zmeika/rules";
import {
  BufferGeometry,
  Color,
  DataTexture,
  Float32BufferAttribute,
  LinearFilter,
  Mesh,
  RedFormat,
  RepeatWrapping,
  ShaderMaterial,
  type Texture,
} from "three";
import type { Detail } from "../detail.ts";
import { Resources } from "../resources.ts";
import { fractalNoise } from "../terrain/brushes.ts";
import { FRINGE } from "./window.ts";

/** The mist is at about half a snake's height, so that it covers the floor and the snakes alike. */
const HEIGHT = 0.3;
/** These distances fill any screen. The near edge must stay in front of the camera. */
const HORIZON = { side: 150, far: 300, near: 40 };
const PIXELS = 64;

const VERTEX = `
varying vec4 vAt;
void main() {
  vec4 at = modelMatrix * vec4(position, 1.0);
  vAt = vec4(position.xz, at.xz);
  gl_Position = projectionMatrix * (viewMatrix * at);
}`;

const FRAGMENT = `
uniform sampler2D billows;
uniform vec3 colour;
uniform float seconds;
varying vec4 vAt;
void main() {
  float billow = texture2D(billows, 0.045 * vAt.zw + seconds * vec2(0.012, 0.004)).r;
  #ifdef RICH
  billow = 0.6 * billow + 0.4 * texture2D(billows, 0.11 * vAt.wz - seconds * vec2(0.007, 0.02)).r;
  #endif
  vec2 out2 = abs(vAt.xy) - vec2(${WINDOW_REACH.x}.0, ${WINDOW_REACH.y}.0);
  float beyond = length(max(out2, 0.0));
  float depth = smoothstep(${FRINGE}, 2.6 - 1.6 * billow, beyond);
  gl_FragColor = vec4(colour * (0.8 + 0.4 * billow), depth * (0.36 + 0.5 * billow + min(0.16, 0.025 * beyond)));
}`;

/** Builds a plane that reaches the horizon, with a hole for the player's window. */
function frameGeometry(): BufferGeometry {
  const rectangle = (side: number, far: number, near: number): number[] => [
    -side,
    0,
    near,
    side,
    0,
    near,
    side,
    0,
    -far,
    -side,
    0,
    -far,
  ];
  const across = WINDOW_REACH.x + 0.3;
  const down = WINDOW_REACH.y + 0.3;
  const corners = [...rectangle(HORIZON.side, HORIZON.far, HORIZON.near), ...rectangle(across, down, down)];
  return new BufferGeometry()
    .setIndex(
      [0, 1, 2, 3].flatMap((at) => [at, (at + 1) % 4, at + 4, at + 4, (at + 1) % 4, 4 + ((at + 1) % 4)]),
    )
    .setAttribute("position", new Float32BufferAttribute(corners, 3));
}

function billowTexture(): Texture {
  const bytes = Uint8Array.from(
    { length: PIXELS * PIXELS },
    (_, index) => 255 * fractalNoise((index % PIXELS) / PIXELS, Math.floor(index / PIXELS) / PIXELS, 4),
  );
  const sampling = {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    minFilter: LinearFilter,
    magFilter: LinearFilter,
  };
  return Object.assign(new DataTexture(bytes, PIXELS, PIXELS, RedFormat), sampling, { needsUpdate: true });
}

/** Draws the mist around a player's window. The map is no secret, so it shows through the mist. */
export class Mist {
  readonly object: Mesh;
  readonly colour = new Color();
  readonly #resources = new Resources();
  readonly #seconds = { value: 0 };

  constructor({ richSurfaces }: Detail) {
    const resources = this.#resources;
    const material = new ShaderMaterial({
      defines: { RICH: richSurfaces },
      uniforms: {
        billows: { value: resources.keep(billowTexture()) },
        colour: { value: this.colour },
        seconds: this.#seconds,
      },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      depthTest: false,
    });
    this.object = new Mesh(resources.keep(frameGeometry()), resources.keep(material));
    this.object.renderOrder = 3;
  }

  draw({ x, y }: Point, seconds: number): void {
    this.object.position.set(x, HEIGHT, y);
    this.#seconds.value = seconds;
  }

  dispose(): void {
    this.#resources.dispose();
  }
}
