import { LinearSRGBColorSpace, Vector3, WebGLRenderer } from "three";
import { takePose } from "./camera/pose.ts";
import { Rig } from "./camera/rig.ts";
import { type Detail, LEVELS, PLAIN } from "./detail.ts";
import { GameScene } from "./game-scene.ts";
import { Pipeline } from "./pipeline.ts";
import type { Stage, StageOptions } from "./stage.ts";
import { Uploads } from "./uploads.ts";

/** Throws if there is no WebGL. The page must give the canvas its size in CSS. */
export function createStage(canvas: HTMLCanvasElement, options: StageOptions): Stage {
  // The renderer would ask for a translucent canvas, which the browser must blend with the page in every frame.
  const context = canvas.getContext("webgl2", {
    alpha: false,
    antialias: false,
    powerPreference: "high-performance",
  });
  if (!context) throw new Error("This browser has no WebGL 2.");
  const renderer = new WebGLRenderer({ canvas, context });
  // The shaders work in display colours already.
  renderer.outputColorSpace = LinearSRGBColorSpace;
  const uploads = new Uploads(context);
  const rig = new Rig();
  const pipeline = new Pipeline(renderer, rig.camera);
  let current = options;
  /** All that lives on the GPU. The next frame builds it again if it has been released. */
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

  // The renderer asks for a lost context back; what was in the old one is of no use in the new.
  let lost = false;
  const listening = new AbortController();
  const onContext = ({ type }: Event): void => {
    lost = type === "webglcontextlost";
    release();
  };
  canvas.addEventListener("webglcontextlost", onContext, { signal: listening.signal });
  canvas.addEventListener("webglcontextrestored", onContext, { signal: listening.signal });

  // Observed, because reading the size in each frame would force a layout.
  let [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const observer = new ResizeObserver(() => {
    [width, height] = [canvas.clientWidth, canvas.clientHeight];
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
      // The context is lost a moment before the event says so.
      if (lost || width === 0 || height === 0 || renderer.getContext().isContextLost()) return;
      const level = LEVELS[current.quality];
      // The plain scene stands by, so that a step down in mid-match has nothing to compile.
      sceneFor(PLAIN);
      if (shown !== sceneFor(level.detail)) shown?.rest();
      shown = sceneFor(level.detail);

      const still = current.reducedMotion;
      const [viewport, moment] = [
        { width, height, insets: current.insets },
        { nowMs, seconds: still ? 0 : nowMs / 1000, still },
      ];
      takePose(rig.camera, rig.aim(frame, current, viewport, moment), viewport);
      shown.show(frame, moment, rig, viewport, current);
      pipeline.render(shown.scene, level, width, height);
    },

    dispose() {
      listening.abort();
      observer.disconnect();
      release();
      renderer.dispose();
    },
  };
}
