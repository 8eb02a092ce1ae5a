import { computed, signal } from "@preact/signals";
import { createStage } from "../../scene/create-stage.ts";
import { preferences } from "../preferences.ts";
import { AttractMatch } from "./attract.ts";
import { AutoQuality } from "./auto-quality.ts";
import type { Showing, StageParts } from "./stage-context.ts";
import { traceFrame } from "./trace.ts";

/** Draws the current session or replay on every animation frame. Throws without WebGL; returns its teardown. */
export function runStage(
  canvas: HTMLCanvasElement,
  { room, viewer }: Showing,
  { insets, shownHunter, preview, sounds }: StageParts,
): () => void {
  const reducedMotion = signal(false);
  const overview = signal(true);
  const auto = new AutoQuality();
  const automatic = signal(auto.quality);
  // One by one, so that typing a name does not reconfigure the stage.
  const chosen = computed(() => preferences.value.quality);
  const view = computed(() => preferences.value.view);
  const hunterPlan = computed(() => preferences.value.hunterPlan);
  const options = computed(() => ({
    quality: chosen.value === "auto" ? automatic.value : chosen.value,
    view: view.value,
    insets: insets.value,
    reducedMotion: reducedMotion.value,
    overview: overview.value,
    hunterPlan: hunterPlan.value ? shownHunter.value : null,
    coordinates: viewer.value?.inspecting.value ?? false,
  }));

  const stage = createStage(canvas, options.value);
  const attract = new AttractMatch();
  const draw = (now: number): void => {
    request = requestAnimationFrame(draw);
    const session = room.peek()?.session;
    overview.value = !session?.isUnderWay;
    if (chosen.value === "auto" && !auto.frame(now, overview.value)) return;
    automatic.value = auto.quality;
    const played = session?.frame() ?? viewer.peek()?.frame(now) ?? preview.peek()?.(now);
    const frame = played ?? attract.frame(now, !reducedMotion.value);
    stage.draw(frame, now);
    for (const cue of played?.cues ?? []) sounds.playCue(cue);
    traceFrame(frame, options.value.quality);
  };
  let request = requestAnimationFrame(draw);

  const teardowns = [
    () => cancelAnimationFrame(request),
    followReducedMotion((reduced) => (reducedMotion.value = reduced)),
    options.subscribe((value) => stage.configure(value)),
    sounds.wakeOnGesture(),
    () => stage.dispose(),
  ];
  return () => teardowns.forEach((teardown) => teardown());
}

/** Reports whether the player wants less motion, now and when that changes. Returns its teardown. */
function followReducedMotion(report: (reduced: boolean) => void): () => void {
  const query = matchMedia("(prefers-reduced-motion: reduce)");
  const onChange = (): void => report(query.matches);
  query.addEventListener("change", onChange);
  onChange();
  return () => query.removeEventListener("change", onChange);
}
