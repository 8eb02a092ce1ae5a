import type { ReadonlySignal } from "@preact/signals";
import { COUNTDOWN_SECONDS } from "@zmeika/rules";
import { useLayoutEffect } from "preact/hooks";
import { useStage } from "../../app/stage/stage-context.ts";
import type { MatchDisplay } from "./match-display.ts";

/** Sounds the countdown and the result. */
export function useMatchSounds(display: ReadonlySignal<MatchDisplay>): void {
  const { sounds } = useStage();
  useLayoutEffect(() => {
    let before = display.peek();
    return display.subscribe((now) => {
      if (countOf(now) !== countOf(before) && now.playing) sounds.play(countOf(now) > 0 ? "count" : "go");
      if (now.result && now.result.matchId !== before.result?.matchId) {
        const own = now.result.standings.filter((standing) => standing.own);
        sounds.play(own.length > 0 && !own.some(({ won }) => won) ? "lose" : "win");
      }
      before = now;
    });
  }, [display, sounds]);
}

function countOf({ secondsToStart }: MatchDisplay): number {
  return Math.min(secondsToStart, COUNTDOWN_SECONDS);
}
