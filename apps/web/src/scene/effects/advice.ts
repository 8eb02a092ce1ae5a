import type { Advice, Point } from "@zmeika/client";
import { ADVICE } from "../../ui/palette.ts";
import { rgb } from "../paint.ts";
import type { Moment } from "../scene-context.ts";
import { INK, WHITE } from "./colours.ts";
import type { Sprites } from "./sprites.ts";

const BETTER = rgb(ADVICE.better);
const PLAYED = rgb(ADVICE.played);
/** A link of this size reaches from the middle of one cell to the middle of the next. */
const LINK = 1.82;
/** Longer paths would use up the sprites that the snakes and the apple need. */
const MOST_STEPS = 100;

/** Draws the better path as a solid arrow, and the played one as beads, so that they differ without colour too. */
export function drawAdvice(
  sprites: Sprites,
  { better, played, crashed }: Advice,
  { seconds, still }: Moment,
): void {
  const along = (
    path: readonly Point[],
    share: number,
    draw: (x: number, y: number, turn: number) => void,
  ): void =>
    path.slice(1, MOST_STEPS + 1).forEach((to, index) => {
      const { x, y } = path[index] ?? to;
      draw(x + share * (to.x - x), y + share * (to.y - y), Math.atan2(y - to.y, to.x - x));
    });
  along(better, 0.5, (x, y, turn) => sprites.lay("linkEdge", x, y, LINK, INK, 1, turn));
  along(better, 0.5, (x, y, turn) => sprites.lay("link", x, y, LINK, BETTER, 1, turn));
  along(better, still ? 0.5 : (1.5 * seconds) % 1, (x, y, turn) =>
    sprites.lay("arrow", x, y, 0.36, INK, 0.5, turn),
  );
  along(better.slice(-2), 0.9, (x, y, turn) => sprites.lay("pointer", x, y, 1.25, BETTER, 1, turn));
  for (const share of [0.5, 1]) along(played, share, (x, y) => sprites.lay("bead", x, y, 0.5, PLAYED, 1));
  // The cross stands above the floor, because the wall or the snake that was hit would hide it.
  along(played.slice(-2), 1, (x, y, turn) =>
    crashed
      ? sprites.stand("cross", x, 0.9, y, 1.15, PLAYED, 1)
      : sprites.lay("pointer", x, y, 0.9, PLAYED, 1, turn),
  );
  const [head] = better;
  if (head) sprites.lay("hoop", head.x, head.y, still ? 2.2 : 2.2 + 0.15 * Math.sin(4 * seconds), WHITE, 1);
}
