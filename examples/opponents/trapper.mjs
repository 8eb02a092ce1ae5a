// This bot looks one tick ahead for itself and the nearest rival, and tries to own more territory than that rival.
import { at, best, flood, freeAfter, openMoves, rivals, self } from "./grid.mjs";

export default function move(view) {
  const me = self(view);
  const free = freeAfter(view);
  const gap = ({ body: [head] }) => Math.abs(head.x - me.body[0].x) + Math.abs(head.y - me.body[0].y);
  const [rival] = rivals(view).sort((a, b) => gap(a) - gap(b));
  const replies = (rival ? openMoves(view, rival, free) : []).map(
    ({ cell }) => flood(view, free, [cell]).time,
  );
  const apple = view.apple ? at(view, view.apple) : -1;

  const worthOf = ({ cell }) => {
    const { time, room } = flood(view, free, [cell]);
    const against = (theirs) => {
      if (theirs[at(view, cell)] === 1) return me.score + 3 < rival.score ? 100 : -500;
      const isOurs = (i) => time[i] > 0 && (theirs[i] < 0 || time[i] < theirs[i]);
      const ours = time.filter((_, i) => isOurs(i)).length;
      const others = theirs.filter((moves, i) => moves > 0 && !isOurs(i)).length;
      return 40 * Math.log((ours + 1) / (others + 1)) + (isOurs(apple) ? 200 - 6 * time[apple] : 0);
    };
    const worth = replies.length > 0 ? Math.min(...replies.map(against)) : -time[apple] || 0;
    return worth - (room < me.body.length ? 1000 : 0);
  };
  return best(openMoves(view, me, free), worthOf, me.heading);
}
