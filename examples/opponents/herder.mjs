// This bot eats while it leads. Otherwise it runs beside the leader, and takes the move that leaves the leader the
// least territory.
import careful from "./careful.mjs";
import { at, best, flood, freeAfter, openMoves, rivals, self } from "./grid.mjs";

export default function move(view) {
  const me = self(view);
  const [leader] = rivals(view).sort((a, b) => b.score - a.score);
  if (!leader || leader.score <= me.score + 1) return careful(view);
  const free = freeAfter(view);
  const starts = openMoves(view, leader, free).map(({ cell }) => cell);
  const theirs = flood(view, free, starts).time;
  return best(
    openMoves(view, me, free),
    ({ cell }) => {
      const { time, room } = flood(view, free, [cell]);
      const ground = theirs.filter((moves, i) => moves > 0 && (time[i] < 0 || moves < time[i])).length;
      const gap = theirs[at(view, cell)];
      return (room < me.body.length ? -1000 : 0) - ground - 8 * (gap < 0 ? 30 : gap);
    },
    me.heading,
  );
}
