import { type Frame, Timeline } from "@zmeika/client";
import { createMatch, type GameMap, matchFit, STANDARD_OFFER } from "@zmeika/rules";
import { useFrameSource } from "../../app/stage/stage-context.ts";

/** Puts a map on the stage, with its snakes and hunters at their start cells. */
export function usePreview(map: GameMap | undefined): void {
  useFrameSource(() => {
    let frame: Frame | undefined;
    // The frame is built when it is first drawn, because a stroke can change the map several times between frames.
    return map ? { isSilent: true, frameAt: (nowMs) => (frame ??= frameOf(map, nowMs)) } : null;
  }, [map]);
}

function frameOf(map: GameMap, nowMs: number): Frame {
  const { defaults, ranges } = STANDARD_OFFER;
  const { players } = matchFit(map);
  const hunters = Math.min(map.hunterStarts.length, ranges.hunters.max);
  const match = createMatch({ ...defaults, width: map.width, height: map.height, players, hunters }, map);
  return new Timeline(players > 0 ? match : { ...match, apple: null }).frame({ own: 0, rivals: 0 }, nowMs);
}
