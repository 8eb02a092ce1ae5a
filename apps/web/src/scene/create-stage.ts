import { WebGLRenderer } from "three";
import { Rig } from "./camera/rig.ts";
import { DETAIL } from "./detail.ts";
import { GameScene } from "./game-scene.ts";
import { createPipeline, type Pipeline } from "./pipeline.ts";
import type { Stage, StageOptions } from "./stage.ts";

/** Throws if there is no WebGL. The page must give the canvas its size in CSS. */
export function createStage(canvas: HTMLCanvasElement, options: StageOptions): Stage {
  const renderer = new WebGLRenderer({ canvas, powerPreference: "high-performance" });
  const rig = new Rig();
  let current = options;
  /** All that lives on the GPU. The next frame builds it again if it has been released. */
  let built: { gameScene: GameScene; pipeline: Pipeline } | null = null;
  const release = (): void => {
    built?.pipeline.dispose();
    built?.gameScene.dispose();
    built = null;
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
  let resized = true;
  let refit = true;
  const observer = new ResizeObserver(() => {
    resized ||= width !== canvas.clientWidth || height !== canvas.clientHeight;
    [width, height] = [canvas.clientWidth, canvas.clientHeight];
  });
  observer.observe(canvas);

  return {
    configure(next) {
      if (next.quality !== current.quality) release();
      current = next;
      refit = true;
    },

    draw(frame, nowMs) {
      // The context is lost a moment before the event says so.
      if (lost || width === 0 || height === 0 || renderer.getContext().isContextLost()) return;
      const detail = DETAIL[current.quality];
      if (!built) {
        const gameScene = new GameScene(detail);
        built = { gameScene, pipeline: createPipeline(renderer, gameScene.scene, rig.camera, detail) };
        resized = true;
      }
      // Resizing clears the canvas, so it waits until there is a frame to fill it with.
      const pixelRatio = Math.min(devicePixelRatio, detail.maxPixelRatio);
      if (resized || pixelRatio !== renderer.getPixelRatio()) {
        renderer.setPixelRatio(pixelRatio);
        built.pipeline.resize(width, height);
      }
      const viewport = { width, height, insets: current.insets };
      if (resized || refit || !(frame.sight ? rig.fitsWindow : rig.fits(frame.field))) {
        if (frame.sight) rig.fitWindow(current.view, viewport);
        else rig.fit(frame.field, current.view, viewport, current.overview);
      }
      resized = refit = false;

      const still = current.reducedMotion;
      rig.follow(frame, nowMs, still);
      built.gameScene.show(
        frame,
        { nowMs, seconds: still ? 0 : nowMs / 1000, still },
        rig,
        viewport,
        current,
      );
      built.pipeline.render();
    },

    dispose() {
      listening.abort();
      observer.disconnect();
      release();
      renderer.dispose();
    },
  };
}
