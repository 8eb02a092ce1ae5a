import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  type IUniform,
  ShaderMaterial,
  Sphere,
} from "three";
import type { Joint } from "./spine.ts";

/** How far the ribbon shows beyond the body, in cells. */
const FRINGE = 0.24;

/** A strip of floor under a body. A vertex's y is the body's radius, negative along one edge. */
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
      // Inside a tight bend the edge would run backwards and fold over, so it waits.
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

/** A soft shadow; or, where `own` is 1, a white outline that needs no colour vision. */
export function ribbonMaterial(own: IUniform<number>): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { own },
    transparent: true,
    depthWrite: false,
    vertexShader: `
      uniform float own;
      varying float across;
      void main() {
        across = sign(position.y);
        vec3 at = vec3(position.x, 0.02, position.z) + mix(vec3(0.05, 0.0, 0.12), vec3(0.0, 0.7 * abs(position.y), 0.0), own);
        gl_Position = projectionMatrix * (viewMatrix * vec4(at, 1.0));
      }`,
    fragmentShader: `
      uniform float own;
      varying float across;
      void main() {
        float inside = 1.0 - abs(across);
        vec4 shadow = vec4(0.01, 0.02, 0.08, 0.68 * smoothstep(0.0, 0.6, inside));
        vec4 outline = vec4(1.0, 0.99, 0.92, min(1.0, 0.7 * inside + 0.75 * smoothstep(0.24, 0.3, inside)));
        gl_FragColor = mix(shadow, outline, own);
      }`,
  });
}
