import type { Profile } from "@zmeika/client";
import type { VNode } from "preact";
import { dayText } from "../../text/format.ts";
import { t } from "../../text/players/index.ts";

const BOX = { width: 340, height: 130, left: 40, right: 334, top: 8, bottom: 108 };
const STEPS = [25, 50, 100, 200, 500];
const MOST_LINES = 4;

/** The points are evenly spaced. On a time axis, an evening's games would merge into one stroke. */
export function RatingChart({ ratings }: Pick<Profile, "ratings">): VNode | null {
  const first = ratings[0];
  const last = ratings.at(-1);
  if (!first || !last) return null;
  const values = ratings.map(({ rating }) => rating);
  const worst = Math.min(...values);
  const best = Math.max(...values);
  const step = STEPS.find((each) => (best - worst) / each < MOST_LINES - 1) ?? 1000;
  const low = Math.floor((worst - 1) / step) * step;
  const high = Math.ceil((best + 1) / step) * step;
  const yOf = (rating: number): number =>
    BOX.bottom - ((BOX.bottom - BOX.top) * (rating - low)) / (high - low);
  const xOf = (index: number): number => BOX.left + ((BOX.right - BOX.left) * index) / (values.length - 1);
  const line = values.map((rating, index) => `${xOf(index)},${yOf(rating)}`).join(" ");
  const from = dayText(first.at);
  const to = dayText(last.at);
  return (
    <svg
      class="chart"
      role="img"
      aria-label={t("profile.chartSummary", { first: first.rating, last: last.rating, from, to, best })}
      viewBox={`0 0 ${BOX.width} ${BOX.height}`}
    >
      {Array.from({ length: (high - low) / step + 1 }, (_, index) => low + index * step).map((rating) => (
        <g key={rating}>
          <line x1={BOX.left} x2={BOX.right} y1={yOf(rating)} y2={yOf(rating)} />
          <text x={BOX.left - 5} y={yOf(rating) + 3} text-anchor="end">
            {rating}
          </text>
        </g>
      ))}
      <polygon points={`${BOX.left},${BOX.bottom} ${line} ${BOX.right},${BOX.bottom}`} />
      <polyline points={line} />
      <circle cx={BOX.right} cy={yOf(last.rating)} r={3.5} />
      <text x={BOX.left} y={BOX.height - 6}>
        {from}
      </text>
      <text x={BOX.right} y={BOX.height - 6} text-anchor="end">
        {to !== from && to}
      </text>
    </svg>
  );
}
