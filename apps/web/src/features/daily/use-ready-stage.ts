import { useSignal } from "@preact/signals";
import { Timeline } from "@zmeika/client";
import { createMatch } from "@zmeika/rules";
import { useFrameSource } from "../../app/stage/stage-context.ts";
import type { Day } from "./use-day.ts";

/**
 * Draws the course once behind the page. A shared link opens a page that shows no field, so the shaders would
 * otherwise be compiled, and the place fetched, during the countdown.
 */
export function useReadyStage({ settings, course, place }: Day): void {
  const isDrawn = useSignal(false);
  useFrameSource(() => {
    if (isDrawn.value) return null;
    const timeline = new Timeline(createMatch(settings, course));
    return {
      isSilent: true,
      frameAt(nowMs) {
        isDrawn.value = true;
        return timeline.frame({ own: 0, rivals: 0 }, nowMs, { place, looks: [] });
      },
    };
  }, [isDrawn.value]);
}
