import type { VNode } from "preact";
import { seatColour } from "./palette.ts";

/** By seat, as on the snakes' skins: diamonds, bands, a stripe, spots. */
const PATTERNS = [
  "M4 9l4.5-5L13 9l-4.5 5zM13 9l4.5-5L22 9l-4.5 5z",
  "M6 2h3v14H6zM12 2h3v14h-3zM18 2h3v14h-3z",
  "M4 7h18v4H4z",
  "M5 8a2.3 2.3 0 1 1 0 .1zM11 11.5a2.3 2.3 0 1 1 0 .1zM16 6.5a2.3 2.3 0 1 1 0 .1z",
];

/** A little snake that can be told from the others without its colour. */
export function Swatch({ seat }: { seat: number }): VNode {
  return (
    <svg class="swatch" viewBox="0 0 34 18" aria-hidden="true">
      <rect y={2} width={34} height={14} rx={7} fill={seatColour(seat)} />
      <path class="marks" d={PATTERNS[seat]} />
      {[5, 13].map((y) => (
        <g key={y}>
          <circle class="eye" cx={27} cy={y} r={3.2} />
          <circle cx={28} cy={y} r={1.6} />
        </g>
      ))}
    </svg>
  );
}
