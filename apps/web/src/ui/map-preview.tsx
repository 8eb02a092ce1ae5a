import type { GameMap } from "@zmeika/rules";
import type { VNode } from "preact";

const MOST_HUNTERS = 8;

export function MapPreview({ map: { width, height, text, hunterStarts } }: { map: GameMap }): VNode {
  const runsOf = (marks: RegExp): string =>
    Array.from(text.matchAll(marks), ({ index, 0: { length } }) => {
      return `M${index % (width + 1)} ${Math.floor(index / (width + 1))}h${length}v1h-${length}z`;
    }).join("");
  return (
    <svg class="preview" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path class="walls" d={runsOf(/X+/g)} />
      <path class="safe" d={runsOf(/[S+]+/g)} />
      {hunterStarts.slice(0, MOST_HUNTERS).map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x + 0.5} cy={y + 0.5} r={0.8} />
      ))}
    </svg>
  );
}
