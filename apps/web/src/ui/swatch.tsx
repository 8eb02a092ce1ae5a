import { type Appearance, lookOf, type Pattern } from "@zmeika/client";
import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import { seatColour } from "./palette.ts";
import { MARKS } from "./patterns.ts";

/** The looks of the game that a screen is about. Without it, each seat has its own pattern. */
export const LooksContext = createContext<Appearance["looks"]>([]);

/** A little snake that can be told from the others without its colour. */
export function Swatch({ seat, pattern }: { seat: number; pattern?: Pattern }): VNode {
  const worn = lookOf(seat, useContext(LooksContext)[seat]);
  const { dark, pale } = MARKS[pattern ?? worn.pattern];
  return (
    <svg class="swatch" viewBox="0 0 34 18" aria-hidden="true">
      <rect y={2} width={34} height={14} rx={7} fill={seatColour(seat)} />
      <svg x={3} y={2.5} width={21} height={13} viewBox="0 72 256 112" preserveAspectRatio="none">
        <path class="marks" d={dark} />
        <path class="eye" d={pale} />
      </svg>
      {[5, 13].map((y) => (
        <g key={y}>
          <circle class="eye" cx={27} cy={y} r={3.2} />
          <circle cx={28} cy={y} r={1.6} />
        </g>
      ))}
    </svg>
  );
}
