import { BloomEffect, EffectComposer, EffectPass, RenderPass } from "postprocessing";
import {
  type Camera,
  HalfFloatType,
  LinearSRGBColorSpace,
  type Scene,
  type ShaderMaterial,
  type WebGLRenderer,
} from "three";
import type { Detail } from "./detail.ts";

/** The way from a scene to the canvas. */
export interface Pipeline {
  /** In CSS pixels. */
  resize(width: number, height: number): void;
  render(): void;
  dispose(): void;
}

/** Red has so little luminance that, judged by it, every snake would bloom before the apple did. */
function selectByBrightestChannel(material: ShaderMaterial): void {
  material.fragmentShader = material.fragmentShader.replace(
    "luminance(texel.rgb)",
    "max(texel.r, max(texel.g, texel.b))",
  );
}

/** Neither way maps tones, so a snake has the same colour at every quality and on the scoreboard. */
export function createPipeline(
  renderer: WebGLRenderer,
  scene: Scene,
  camera: Camera,
  detail: Detail,
): Pipeline {
  // The shaders work in display colours already.
  renderer.outputColorSpace = LinearSRGBColorSpace;
  if (!detail.bloom) {
    // A composer turns this off and leaves it so.
    renderer.autoClear = true;
    return {
      resize: (width, height) => renderer.setSize(width, height, false),
      render: () => renderer.render(scene, camera),
      dispose: () => renderer.renderLists.dispose(),
    };
  }

  const composer = new EffectComposer(renderer, {
    frameBufferType: HalfFloatType,
    multisampling: Math.min(detail.multisampling, renderer.capabilities.maxSamples),
  });
  const bloom = new BloomEffect({
    mipmapBlur: true,
    levels: 5,
    intensity: 0.7,
    luminanceThreshold: 1.05,
    luminanceSmoothing: 0.3,
  });
  selectByBrightestChannel(bloom.luminanceMaterial);
  const finish = new EffectPass(camera, bloom);
  finish.dithering = true;
  composer.addPass(new RenderPass(scene, camera));
  composer.addPass(finish);
  return {
    resize: (width, height) => composer.setSize(width, height, false),
    render: () => composer.render(),
    dispose: () => composer.dispose(),
  };
}
