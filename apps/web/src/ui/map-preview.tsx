import type { GameMap } from "@zmeika/rules";
import type { VNode } from "preact";

const MOST_HUNTERS = 8;

/** Returns an SVG path over the cells whose marks match. */
export function runsOf({ text, width }: GameMap, marks: RegExp): string {
  return Array.from(text.matchAll(marks), ({ index, 0: { length } }) => {
    return `M${index % (width + 1)} ${Math.floor(index / (width + 1))}h${length}v1h-${length}z`;
  }).join("");
}

export function MapPreview({ map }: { map: GameMap }): VNode {
  const { width, height, hunterStarts } = map;
  return (
    <svg class="preview" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path class="walls" d={runsOf(map, /X+/g)} />
      <path class="safe" d={runsOf(map, /[S+]+/g)} />
      {hunterStarts.slice(0, MOST_HUNTERS).map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x + 0.5} cy={y + 0.5} r={0.8} />
      ))}
    </svg>
  );
}
