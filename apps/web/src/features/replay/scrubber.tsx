import type { Playable } from "@zmeika/client";
import type { MatchEvent } from "@zmeika/rules";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../text/translate.ts";

interface Props {
  readonly replay: Playable;
  /** More marks appear as more of the replay is checked. */
  readonly checkedPercent: number | null;
  readonly tick: number;
  /** This is the current time as text. */
  readonly time: string;
  readonly onScrub: (tick: number) => void;
}

/** Shows a slider over a replay's ticks, with dots for apples above it and strokes for crashes below. */
export function Scrubber({ replay, checkedPercent, tick, time, onScrub }: Props): VNode {
  const marks = useMemo(
    () => (
      <svg viewBox={`0 0 ${Math.max(1, replay.lastTick)} 44`} preserveAspectRatio="none" aria-hidden="true">
        <path class="apples" d={marksOf(replay, "apple", "7v.01")} />
        <path class="crashes" d={marksOf(replay, "crash", "34v6")} />
      </svg>
    ),
    [replay, checkedPercent],
  );
  return (
    <div class="scrubber">
      {marks}
      <input
        type="range"
        max={replay.lastTick}
        value={tick}
        aria-label={t("replay.position")}
        aria-valuetext={t("replay.moment", { time, tick })}
        onInput={(event) => onScrub(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** Returns one SVG path for all events of a kind, because a long match has thousands. */
function marksOf({ events }: Playable, kind: MatchEvent["type"], stroke: string): string {
  return events.flatMap(({ type, tick }) => (type === kind ? `M${tick} ${stroke}` : [])).join("");
}
