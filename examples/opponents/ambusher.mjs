// This bot plays like `territory` until it is well behind. Then it stays between the leader and the centre, and
// cuts the leader off at an edge.
import careful from "./careful.mjs";
import { ahead, inside, rivals, self } from "./grid.mjs";
import greedy from "./greedy.mjs";
import territory from "./territory.mjs";

export default function move(view) {
  const [leader] = rivals(view).sort((a, b) => b.score - a.score);
  if (!leader || leader.score < self(view).score + 3) return territory(view);
  const front = ahead(leader.body[0], leader.heading);
  if (!inside(view, front)) return careful(view);
  const toEdge = Math.min(front.x, front.y, view.width - 1 - front.x, view.height - 1 - front.y);
  const inward = {
    x: front.x + Math.sign((view.width >> 1) - front.x),
    y: front.y + Math.sign((view.height >> 1) - front.y),
  };
  return greedy({ ...view, apple: toEdge <= 1 ? front : inward });
}
