// This bot races only for apples that it can reach first. Otherwise it takes territory for the next apple.
import { at, best, flood, freeAfter, openMoves, rivals, self } from "./grid.mjs";

/** Returns a number from 0 to 1 that depends only on `n`. */
const chance = (n) => Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;

export default function move(view) {
  const me = self(view),
    free = freeAfter(view);
  if (!me.body.length || !view.apple) return me.heading;
  const starts = rivals(view)
    .filter((r) => !r.pausedFor)
    .flatMap((r) => openMoves(view, r, free).map((m) => m.cell));
  // With little to lose, the bot sometimes risks a tied race. Otherwise two copies of it would circle the apple for
  // ever.
  const daring = me.score < 3 && chance((view.tick >> 4) * 7 + view.snakes.indexOf(me)) < 0.3;
  const theirs = flood(view, free, starts).time,
    apple = at(view, view.apple);
  return best(
    openMoves(view, me, free),
    ({ cell }) => {
      const { time } = flood(view, free, [cell]);
      let ground = 0;
      for (let i = 0; i < time.length; i++)
        if (time[i] > 0 && (theirs[i] < 0 || time[i] < theirs[i])) ground++;
      const first = time[apple] > 0 && (daring || theirs[apple] < 0 || time[apple] < theirs[apple]);
      const contested = !daring && theirs[at(view, cell)] === 1;
      return (
        (ground < me.body.length + 2 ? ground * 500 - 100000 : 0) -
        (contested ? 60000 : 0) +
        (first ? 5000 - time[apple] * 100 : 0) +
        ground / 10
      );
    },
    me.heading,
  );
}
