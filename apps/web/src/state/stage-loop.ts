import { computed, signal } from "@preact/signals";
import { type Session, Timeline } from "@zmeika/client";
import { createMatch, STANDARD_OFFER } from "@zmeika/rules";
import { createStage } from "../scene/create-stage.ts";
import { followReducedMotion, insets } from "./display.ts";
import { preferences } from "./preferences.ts";
import { traceFrame } from "./trace.ts";

/** Outside a game, four snakes wait in their corners. */
const STILL_LIFE = new Timeline(
  createMatch({ ...STANDARD_OFFER.defaults, width: 11, height: 11, players: 4 }),
).frame({ own: 0, rivals: 0 }, 0);

/** Draws the current session on every animation frame. Throws without WebGL; returns its teardown. */
export function runStage(canvas: HTMLCanvasElement, session: () => Session | undefined): () => void {
  const reducedMotion = signal(false);
  // One by one, so that typing a name does not reconfigure the stage.
  const quality = computed(() => preferences.value.quality);
  const view = computed(() => preferences.value.view);
  const options = computed(() => ({
    quality: quality.value,
    view: view.value,
    insets: insets.value,
    reducedMotion: reducedMotion.value,
  }));

  const stage = createStage(canvas, options.value);
  const stopMotion = followReducedMotion((reduced) => (reducedMotion.value = reduced));
  const stopOptions = options.subscribe((value) => stage.configure(value));
  const draw = (now: number): void => {
    request = requestAnimationFrame(draw);
    const frame = session()?.frame() ?? STILL_LIFE;
    stage.draw(frame, now);
    traceFrame(frame);
  };
  let request = requestAnimationFrame(draw);

  return () => {
    cancelAnimationFrame(request);
    stopOptions();
    stopMotion();
    stage.dispose();
  };
}
