import type { Mistake, Review } from "@zmeika/brains/review";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { t } from "../../text/review/index.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { seatColour } from "../../ui/palette.ts";
import { playersOf } from "../replay/players.ts";
import { curveOf } from "./curve.ts";
import type { Study } from "./study.ts";
import { chanceText, gradeOf, timeText } from "./words.ts";

/** Each seat's line has dashes of its own, so that it can be told apart without its colour. */
const DASHES = ["none", "9 4", "2 3", "10 3 2 3"];
/** A press this many pixels from a moment's number chooses that moment. */
const REACH = 14;

export function Line({ seat, d }: { seat: number; d: string }): VNode {
  return <path class="line" d={d} stroke={seatColour(seat)} stroke-dasharray={DASHES[seat]} />;
}

/** Shows each player's chance of winning over time, or a lone player's score. It is also the replay's slider. */
export function Chart({ study, review }: { study: Study; review: Review }): VNode {
  const { viewer, mistakes } = study;
  const { lastTick, players } = viewer.replay;
  const isSolo = review.unit === "apples";
  const rows = isSolo ? review.scores : review.chances;
  const top = useMemo(() => rows.reduce((most, row) => Math.max(most, ...row), 1), [rows]);
  const curves = useMemo(
    () => players.map((_, seat) => curveOf(rows.map((row) => 1 - (row[seat] ?? 0) / top))),
    [rows],
  );
  const chosen = study.seat.value;
  const { tick } = viewer.match.value;
  const width = Math.max(1, lastTick);
  const placeOf = (at: number): { x: number; y: number } => ({
    x: at / width,
    y: 1 - (rows[at]?.[chosen] ?? 0) / top,
  });
  const styleAt = (at: number): string => `--x: ${100 * placeOf(at).x}%; --y: ${100 * placeOf(at).y}%`;

  const isDragging = useRef(false);
  const seek = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    const box = event.currentTarget.getBoundingClientRect();
    const x = event.clientX - box.left;
    const y = event.clientY - box.top;
    if (event.type === "pointerdown") {
      const distanceTo = ({ tick: at }: Mistake): number =>
        Math.hypot(placeOf(at).x * box.width - x, placeOf(at).y * box.height - y);
      const [nearest] = mistakes.toSorted((a, b) => distanceTo(a) - distanceTo(b));
      const isOnMoment = nearest !== undefined && distanceTo(nearest) <= REACH;
      if (isOnMoment) study.choose(nearest);
      isDragging.current = !isOnMoment;
      event.currentTarget.setPointerCapture(event.pointerId);
    }
    if (isDragging.current && event.buttons === 1) viewer.scrubTo(Math.round((lastTick * x) / box.width));
  };

  const title = t(isSolo ? "review.score" : "review.chance");
  const action = viewer.playing.value ? "pause" : "play";
  const standing = playersOf(viewer).map(
    ({ seat, name, score }) => `${name}: ${isSolo ? score : chanceText(rows[tick]?.[seat] ?? 0)}`,
  );
  return (
    <section class="review-chart glass" aria-label={title}>
      <h2>{title}</h2>
      <b role="timer" aria-label={t("replay.time")}>
        {timeText(viewer, tick)}
        <span> / {timeText(viewer, lastTick)}</span>
      </b>
      <IconButton icon={action} label={t(`replay.${action}`)} onClick={() => viewer.toggle()} />
      <div class="axis" aria-hidden="true">
        {(isSolo ? [top, 0] : [1, 0.5, 0].map(chanceText)).map((label) => (
          <span key={label}>{label}</span>
        ))}
      </div>
      <div
        class="plot"
        onPointerDown={seek}
        onPointerMove={seek}
        onLostPointerCapture={() => (isDragging.current = false)}
      >
        <svg viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" aria-hidden="true">
          <path class="grid" d={`M0 0H${width}M0 .5H${width}M0 1H${width}`} />
          <path d={`${curves[chosen] ?? ""}V1H0Z`} fill={seatColour(chosen)} opacity={0.2} />
          {curves.map((curve, seat) => seat !== chosen && <Line key={seat} seat={seat} d={curve} />)}
          <g class="chosen">
            <Line seat={chosen} d={curves[chosen] ?? ""} />
          </g>
        </svg>
        <i class="cursor" style={styleAt(tick)} />
        {mistakes.map((mistake, index) => (
          <i
            key={mistake.tick}
            class="rank"
            aria-hidden="true"
            data-grade={gradeOf(mistake, review.unit)}
            data-chosen={mistake.tick === study.moment.value?.tick}
            style={styleAt(mistake.tick)}
          >
            {index + 1}
          </i>
        ))}
        <input
          type="range"
          max={lastTick}
          value={tick}
          aria-label={t("replay.position")}
          aria-valuetext={[t("replay.moment", { time: timeText(viewer, tick), tick }), ...standing].join(
            ". ",
          )}
          onInput={(event) => viewer.scrubTo(event.currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
}
