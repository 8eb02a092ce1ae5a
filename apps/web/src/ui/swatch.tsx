import { type Appearance, lookOf, type Pattern } from "@zmeika/client";
import { createContext, type VNode } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { seatColour } from "./palette.ts";
import { MARKS } from "./patterns.ts";

/** This context holds the snakes' looks in the game on the screen. Without it, each seat has its default pattern. */
export const LooksContext = createContext<Appearance["looks"]>([]);

const WIDTH = 34;
const HEIGHT = 18;
/** With this many canvas pixels to a unit, a swatch is sharp on a phone and on the big screen. */
const FINENESS = 4;
const INK = "#070b16";

/**
 * A swatch is a little snake that can be recognised without its colour. It is painted on a canvas in main memory. As
 * SVG, it would make the browser compile shaders, which freezes the picture as a match opens.
 */
export function Swatch({ seat, pattern }: { seat: number; pattern?: Pattern }): VNode {
  const worn = lookOf(seat, useContext(LooksContext)[seat]);
  const shown = pattern ?? worn.pattern;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pen = canvas.current?.getContext("2d", { willReadFrequently: true });
    if (pen) paintSwatch(pen, seatColour(seat), shown);
  }, [seat, shown]);
  return (
    <canvas
      ref={canvas}
      class="swatch"
      width={FINENESS * WIDTH}
      height={FINENESS * HEIGHT}
      aria-hidden="true"
    />
  );
}

function paintSwatch(pen: CanvasRenderingContext2D, colour: string, pattern: Pattern): void {
  const fill = (style: string, path: string): void => {
    pen.fillStyle = style;
    pen.fill(new Path2D(path));
  };
  const eyes = (x: number, radius: number): string =>
    [5, 13].map((y) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0Z`).join("");
  pen.setTransform(FINENESS, 0, 0, FINENESS, 0, 0);
  pen.clearRect(0, 0, WIDTH, HEIGHT);
  fill(colour, "M7 2H27a7 7 0 0 1 0 14H7A7 7 0 0 1 7 2");
  // The swatch shows the middle band of the skin, which is the snake's back.
  pen.save();
  pen.clip(new Path2D("M3 2.5h21v13H3Z"));
  pen.translate(3, 2.5);
  pen.scale(21 / 256, 13 / 112);
  pen.translate(0, -72);
  fill(`${INK}b3`, MARKS[pattern].dark);
  fill("white", MARKS[pattern].pale);
  pen.restore();
  fill("white", eyes(27, 3.2));
  fill(INK, eyes(28, 1.6));
}
