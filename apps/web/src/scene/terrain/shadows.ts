import {
  type BufferGeometry,
  Camera,
  CustomBlending,
  DoubleSide,
  MaxEquation,
  Mesh,
  RedFormat,
  ShaderMaterial,
  WebGLRenderTarget,
} from "three";
import { estimateBytesUsed } from "three/addons/utils/BufferGeometryUtils.js";
import { Resources } from "../resources.ts";
import type { SceneContext } from "../scene-context.ts";
import type { Steps } from "../slices.ts";
import { type Air, SHADOWS } from "./air.ts";

const VERTEX = `${SHADOWS}
varying float vHeight;
void main() {
  vHeight = (position.y - LOWEST) / HEIGHTS;
  gl_Position = vec4(2.0 * shadowCoords(position) - 1.0, 0.0, 1.0);
}`;

const FRAGMENT = `
varying float vHeight;
void main() { gl_FragColor = vec4(vHeight); }`;

export function casterMaterial({ shadowPlan }: Air): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { shadowPlan },
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    side: DoubleSide,
    blending: CustomBlending,
    blendEquation: MaxEquation,
  });
}

/** Holds the scenery's shadows. Nothing that casts a shadow moves, so they are drawn only once. */
export class ShadowMap {
  readonly #resources = new Resources();
  readonly #context: SceneContext;
  readonly #target: WebGLRenderTarget;
  readonly #caster: Mesh;

  constructor(context: SceneContext, air: Air) {
    const side = context.detail.richSurfaces ? 2048 : 256;
    this.#context = context;
    this.#target = this.#resources.keep(
      new WebGLRenderTarget(side, side, { depthBuffer: false, format: RedFormat }),
    );
    this.#caster = new Mesh(undefined, this.#resources.keep(casterMaterial(air)));
    this.#caster.frustumCulled = false;
    air.shadows.value = this.#target.texture;
  }

  /** Casting also uploads the geometry to the GPU, so that the first frame to show it does not have to. */
  *cast(geometry: BufferGeometry): Steps {
    const { renderer, uploads } = this.#context;
    yield* uploads.roomFor(estimateBytesUsed(geometry));
    const { autoClear } = renderer;
    this.#caster.geometry = geometry;
    renderer.autoClear = false;
    renderer.setRenderTarget(this.#target);
    renderer.render(this.#caster, new Camera());
    renderer.setRenderTarget(null);
    renderer.autoClear = autoClear;
  }

  dispose(): void {
    this.#resources.dispose();
  }
}
