import { LinearSRGBColorSpace, Vector3, WebGLRenderer } from "three";
import { takePose } from "./camera/pose.ts";
import { Rig } from "./camera/rig.ts";
import { type Detail, QUALITY_FEATURES, PLAIN } from "./detail.ts";
import { GameScene } from "./game-scene.ts";
import { Pipeline } from "./pipeline.ts";
import type { Stage, StageOptions } from "./stage.ts";
import { Uploads } from "./uploads.ts";

/** Throws an error if the browser has no WebGL. The page must set the canvas's size in CSS. */
export function createStage(canvas: HTMLCanvasElement, options: StageOptions): Stage {
  // Three.js would create a translucent canvas, which the browser would have to blend with the page in every frame.
  const context = canvas.getContext("webgl2", {
    alpha: false,
    antialias: false,
    powerPreference: "high-performance",
  });
  if (!context) throw new Error("This browser has no WebGL 2.");
  const renderer = new WebGLRenderer({ canvas, context });
  // The shaders already work in display colours.
  renderer.outputColorSpace = LinearSRGBColorSpace;
  const uploads = new Uploads(context);
  const rig = new Rig();
  const pipeline = new Pipeline(renderer, rig.camera);
  let current = options;
  /** These scenes own everything on the GPU. After a release, the next frame builds them again. */
  const scenes = new Map<Detail, GameScene>();
  let shown: GameScene | null = null;
  const release = (): void => {
    pipeline.dispose();
    for (const gameScene of scenes.values()) gameScene.dispose();
    scenes.clear();
    shown = null;
  };
  const sceneFor = (detail: Detail): GameScene => {
    const gameScene = scenes.get(detail) ?? new GameScene(renderer, uploads, detail);
    scenes.set(detail, gameScene);
    return gameScene;
  };

  // Three.js restores a lost context, but nothing from the old context can be used in the new one.
  let lost = false;
  const listening = new AbortController();
  const onContext = ({ type }: Event): void => {
    lost = type === "webglcontextlost";
    release();
  };
  canvas.addEventListener("webglcontextlost", onContext, { signal: listening.signal });
  canvas.addEventListener("webglcontextrestored", onContext, { signal: listening.signal });

  // The size is observed, because reading it in each frame would force a layout.
  let width = canvas.clientWidth;
  let height = canvas.clientHeight;
  const observer = new ResizeObserver(() => {
    width = canvas.clientWidth;
    height = canvas.clientHeight;
  });
  observer.observe(canvas);

  return {
    get isSettled() {
      return shown?.isSettled ?? false;
    },

    get music() {
      return shown?.place?.music ?? null;
    },

    pixelOf({ x, y }, above) {
      const seen = new Vector3(x, above, y).project(rig.camera);
      return { x: ((1 + seen.x) * width) / 2, y: ((1 - seen.y) * height) / 2 };
    },

    configure(next) {
      current = next;
    },

    draw(frame, nowMs) {
      // The context is lost shortly before its event arrives.
      if (lost || width === 0 || height === 0 || renderer.getContext().isContextLost()) return;
      const features = QUALITY_FEATURES[current.quality];
      // The plain scene is always ready, so that lowering the quality during a match compiles no shaders.
      sceneFor(PLAIN);
      if (shown !== sceneFor(features.detail)) shown?.rest();
      shown = sceneFor(features.detail);

      const still = current.reducedMotion;
      const viewport = { width, height, insets: current.insets };
      const moment = { nowMs, seconds: still ? 0 : nowMs / 1000, still };
      takePose(rig.camera, rig.aim(frame, current, viewport, moment), viewport);
      shown.show(frame, moment, rig, viewport, current);
      pipeline.render(shown.scene, features, width, height);
    },

    dispose() {
      listening.abort();
      observer.disconnect();
      release();
      renderer.dispose();
    },
  };
}
