import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  type IUniform,
  ShaderMaterial,
  Sphere,
} from "three";
import type { SceneContext } from "../scene-context.ts";
import type { Joint } from "./spine.ts";

/** The ribbon shows this many cells beyond the body. */
const FRINGE = 0.26;

/** A ribbon is a flat strip under a body. A vertex's y holds the body's radius, and is negative along one edge. */
export class Ribbon {
  readonly geometry = new BufferGeometry();
  #positions = new BufferAttribute(new Float32Array(0), 3);

  allocate(rings: number): void {
    const indices = new Uint32Array((rings - 1) * 6);
    for (let ring = 0; ring < rings - 1; ring++) {
      const at = 2 * ring;
      indices.set([at, at + 1, at + 2, at + 1, at + 3, at + 2], ring * 6);
    }
    this.geometry.dispose();
    this.#positions = new BufferAttribute(new Float32Array(rings * 6), 3).setUsage(DynamicDrawUsage);
    this.geometry.setIndex(new BufferAttribute(indices, 1)).setAttribute("position", this.#positions);
    this.geometry.boundingSphere = new Sphere(undefined, Infinity);
  }

  write(ring: number, { x, y, alongX, alongY }: Joint, radius: number): void {
    const reach = radius + Math.min(FRINGE, 1.5 * radius);
    const positions = this.#positions;
    for (let edge = 0; edge < 2; edge++) {
      const at = 2 * ring + edge;
      const side = 2 * edge - 1;
      positions.setXYZ(at, x - side * alongY * reach, side * (radius + 1e-3), y + side * alongX * reach);
      if (ring === 0) continue;
      // Inside a tight bend the edge would run backwards and fold over, so it stays at its last position.
      const lastX = positions.getX(at - 2);
      const lastZ = positions.getZ(at - 2);
      if ((positions.getX(at) - lastX) * alongX + (positions.getZ(at) - lastZ) * alongY < 0) {
        positions.setX(at, lastX).setZ(at, lastZ);
      }
    }
  }

  finish(rings: number): void {
    this.#positions.clearUpdateRanges();
    this.#positions.addUpdateRange(0, rings * 6);
    this.#positions.needsUpdate = true;
    this.geometry.setDrawRange(0, Math.max(0, rings - 1) * 6);
  }
}

const VERTEX = `
uniform vec3 sun;
varying float across;
void main() {
  across = sign(position.y);
  #ifdef SHADOW
  vec3 at = vec3(position.x, 0.02, position.z) - vec3(sun.x, 0.0, sun.z) * 0.6 * abs(position.y) / sun.y;
  #else
  vec3 at = vec3(position.x, 0.02 + 0.7 * abs(position.y), position.z);
  #endif
  gl_Position = projectionMatrix * (viewMatrix * (modelMatrix * vec4(at, 1.0)));
}`;

const FRAGMENT = `
uniform float own, pale, edge;
varying float across;
void main() {
  float inside = 1.0 - abs(across);
  vec3 ink = vec3(0.02, 0.02, 0.08);
  #ifdef SHADOW
  gl_FragColor = vec4(ink, 0.38 * smoothstep(0.1, 0.55, inside));
  #else
  // The body itself begins at 0.4.
  inside = 0.4 - (0.4 - inside) / edge;
  float start = mix(0.17, 0.02, own), white = own * smoothstep(0.17, 0.21, inside);
  gl_FragColor = vec4(mix(ink, vec3(1.0, 0.99, 0.92), white), max(white, mix(0.6, 0.95, pale) * smoothstep(start - 0.02, start + 0.04, inside)));
  #endif
}`;

/**
 * With `own`, this draws a dark outline, and adds a white line inside it when `own` is 1. The white line marks the
 * player's snake without relying on colour. Without `own`, this draws a shadow.
 */
export function ribbonMaterial({ lighting }: SceneContext, own?: IUniform<number>): ShaderMaterial {
  return new ShaderMaterial({
    defines: { SHADOW: !own },
    uniforms: {
      sun: lighting.sun,
      pale: lighting.pale,
      edge: lighting.edge,
      own: own ?? { value: 0 },
    },
    transparent: true,
    depthWrite: false,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
  });
}
