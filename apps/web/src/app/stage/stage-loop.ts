import { computed, signal } from "@preact/signals";
import type { Frame } from "@zmeika/client";
import { createStage } from "../../scene/create-stage.ts";
import { AUTO_SHOT, type Shot, type Stage, type StageOptions } from "../../scene/stage.ts";
import { preferences } from "../preferences.ts";
import { AttractMatch, emptyFrame } from "./attract.ts";
import { AutoQuality } from "./auto-quality.ts";
import type { Showing, StageParts } from "./stage-context.ts";

const AT_REST: Shot = { kind: "field", seat: null };
const TRACING = new URLSearchParams(location.search).has("trace");

/** Draws the current session or replay on every animation frame. Throws without WebGL; returns a clean-up function. */
export function runStage(
  canvas: HTMLCanvasElement,
  { room, viewer }: Showing,
  { insets, gap, shownHunter, source, isWatching, shot, orbit, reducedMotion, isStill, sounds }: StageParts,
): () => void {
  const isUnderWay = signal(false);
  const auto = new AutoQuality();
  const automatic = signal(auto.quality);
  // Each preference is read separately, so that typing a name does not reconfigure the stage.
  const chosen = computed(() => preferences.value.quality);
  const view = computed(() => preferences.value.view);
  const hunterPlan = computed(() => preferences.value.hunterPlan);
  const options = computed(() => ({
    quality: chosen.value === "auto" ? automatic.value : chosen.value,
    view: view.value,
    insets: insets.value,
    reducedMotion: reducedMotion.value,
    shot: source.value?.shot ?? (isWatching.value ? shot.value : isUnderWay.value ? AUTO_SHOT : AT_REST),
    orbit: orbit.value,
    hunterPlan: hunterPlan.value ? shownHunter.value : null,
    coordinates: source.value?.coordinates ?? viewer.value?.inspecting.value ?? false,
  }));

  const stage = createStage(canvas, options.value);
  // Its head start takes a while, and a page that opens on a game never shows it.
  let attract: AttractMatch | undefined;
  let hasDrawn = false;
  const draw = (now: number): void => {
    request = requestAnimationFrame(draw);
    if (isStill.peek()) return;
    const session = room.peek()?.session;
    isUnderWay.value = source.peek()?.isPlayed ?? session?.isUnderWay ?? false;
    if (chosen.value === "auto" && !auto.frame(now, !isUnderWay.value)) return;
    automatic.value = auto.quality;
    const own = source.peek();
    const played = own?.frameAt(now) ?? session?.frame() ?? viewer.peek()?.frame(now);
    // A page that leaves no gap for the field hides the picture, and may need the processor for a contest.
    if (!played && !gap.peek()) {
      // A first frame compiles the shaders, which would otherwise hold up the countdown of the page's first game.
      if (!hasDrawn) stage.draw(emptyFrame(), now);
      hasDrawn = true;
      return;
    }
    hasDrawn = true;
    const frame = played ?? (attract ??= new AttractMatch()).frame(now, !reducedMotion.value);
    stage.draw(frame, now);
    sounds.accompany(played && !own?.isSilent ? played : null, stage.music, !reducedMotion.value);
    traceFrame(frame, options.value, stage);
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

/** Reports whether the player wants less motion, now and when that changes. Returns a clean-up function. */
function followReducedMotion(report: (reduced: boolean) => void): () => void {
  const query = matchMedia("(prefers-reduced-motion: reduce)");
  const onChange = (): void => report(query.matches);
  query.addEventListener("change", onChange);
  onChange();
  return () => query.removeEventListener("change", onChange);
}

/** With `?trace` in the address, announces each frame once it is drawn. The benchmarks time the page by this. */
function traceFrame(
  frame: Frame,
  { quality, shot, orbit }: StageOptions,
  { isSettled, pixelOf }: Stage,
): void {
  if (TRACING)
    dispatchEvent(
      new CustomEvent("zmeika:frame", { detail: { ...frame, quality, shot, orbit, isSettled, pixelOf } }),
    );
}
