import { BloomEffect, EffectComposer, EffectPass, RenderPass } from "postprocessing";
import { type Camera, HalfFloatType, type Scene, type ShaderMaterial, type WebGLRenderer } from "three";
import type { QualityFeatures } from "./detail.ts";

/** Red has very little luminance. If bloom went by luminance, every snake would glow more than the apple. */
function selectByBrightestChannel(material: ShaderMaterial): void {
  material.fragmentShader = material.fragmentShader.replace(
    "luminance(texel.rgb)",
    "max(texel.r, max(texel.g, texel.b))",
  );
}

/**
 * Renders a scene to the canvas. It uses no tone mapping, so a snake has the same colour at every quality and on
 * the scoreboard.
 */
export class Pipeline {
  readonly #renderer: WebGLRenderer;
  readonly #camera: Camera;
  #composer: EffectComposer | null = null;
  #fitted = "";

  constructor(renderer: WebGLRenderer, camera: Camera) {
    this.#renderer = renderer;
    this.#camera = camera;
  }

  /** The size is in CSS pixels. Resizing clears the canvas, so it is done here, just before a frame is drawn. */
  render(
    scene: Scene,
    { bloom, multisampling, maxPixelRatio }: QualityFeatures,
    width: number,
    height: number,
  ): void {
    const renderer = this.#renderer;
    const pixelRatio = Math.min(devicePixelRatio, maxPixelRatio);
    const fit = `${width} ${height} ${pixelRatio}`;
    const isNew = bloom && !this.#composer;
    if (!bloom) this.dispose();
    else this.#composer ??= this.#compose(scene);
    const composer = this.#composer;
    const samples = Math.min(multisampling, renderer.capabilities.maxSamples);
    if (composer && composer.multisampling !== samples) composer.multisampling = samples;
    if (fit !== this.#fitted) renderer.setDrawingBufferSize(width, height, pixelRatio);
    if (fit !== this.#fitted || isNew) composer?.setSize(width, height, false);
    this.#fitted = fit;
    if (composer) composer.render();
    else renderer.render(scene, this.#camera);
  }

  /** The next frame creates again whatever it needs. */
  dispose(): void {
    this.#composer?.dispose();
    this.#composer = null;
    // A composer turns `autoClear` off and does not turn it on again.
    this.#renderer.autoClear = true;
  }

  #compose(scene: Scene): EffectComposer {
    const composer = new EffectComposer(this.#renderer, { frameBufferType: HalfFloatType });
    const bloom = new BloomEffect({
      mipmapBlur: true,
      levels: 5,
      intensity: 0.7,
      luminanceThreshold: 1.05,
      luminanceSmoothing: 0.3,
    });
    selectByBrightestChannel(bloom.luminanceMaterial);
    const finish = new EffectPass(this.#camera, bloom);
    finish.dithering = true;
    composer.addPass(new RenderPass(scene, this.#camera));
    composer.addPass(finish);
    return composer;
  }
}
