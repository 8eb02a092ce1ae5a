import { PerspectiveCamera, WebGLRenderer } from "three";
import { fitCamera } from "./camera-fit.ts";
import { DETAIL } from "./detail.ts";
import { Diorama } from "./diorama.ts";
import { createPipeline } from "./pipeline.ts";
import type { Stage, StageOptions } from "./stage.ts";

/** Throws if there is no WebGL. The page must give the canvas its size in CSS. */
export function createStage(canvas: HTMLCanvasElement, options: StageOptions): Stage {
  const renderer = new WebGLRenderer({ canvas, powerPreference: "high-performance" });
  const camera = new PerspectiveCamera();
  let current = options;
  let diorama = new Diorama(DETAIL[current.quality]);
  let pipeline = createPipeline(renderer, diorama.scene, camera, DETAIL[current.quality]);

  // Observed, because reading the size in each frame would force a layout.
  let [width, height] = [canvas.clientWidth, canvas.clientHeight];
  let resized = true;
  let refit = true;
  let fitted = { width: 0, height: 0 };
  const observer = new ResizeObserver(() => {
    resized ||= width !== canvas.clientWidth || height !== canvas.clientHeight;
    [width, height] = [canvas.clientWidth, canvas.clientHeight];
  });
  observer.observe(canvas);

  return {
    configure(next) {
      if (next.quality !== current.quality) {
        pipeline.dispose();
        diorama.dispose();
        diorama = new Diorama(DETAIL[next.quality]);
        pipeline = createPipeline(renderer, diorama.scene, camera, DETAIL[next.quality]);
        resized = true;
      }
      current = next;
      refit = true;
    },

    draw(frame, nowMs) {
      if (width === 0 || height === 0) return;
      // Resizing clears the canvas, so it waits until there is a frame to fill it with.
      const pixelRatio = Math.min(devicePixelRatio, DETAIL[current.quality].maxPixelRatio);
      if (resized || pixelRatio !== renderer.getPixelRatio()) {
        renderer.setPixelRatio(pixelRatio);
        pipeline.resize(width, height);
      }
      const { field } = frame;
      if (resized || refit || field.width !== fitted.width || field.height !== fitted.height) {
        fitCamera(camera, field, current.view, { width, height, insets: current.insets });
        fitted = field;
      }
      resized = refit = false;
      diorama.show(frame, nowMs, current.reducedMotion);
      pipeline.render();
    },

    dispose() {
      observer.disconnect();
      pipeline.dispose();
      diorama.dispose();
      renderer.dispose();
    },
  };
}
