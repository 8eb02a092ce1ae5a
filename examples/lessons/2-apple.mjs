// Turn towards the apple, but never straight back.
export default function move(view) {
  const { body, heading } = view.snakes.find((s) => s.id === view.you);
  const head = body[0];
  const apple = view.apple ?? head;
  if (apple.x > head.x && heading !== "left") return "right";
  if (apple.x < head.x && heading !== "right") return "left";
  if (apple.y > head.y && heading !== "up") return "down";
  if (apple.y < head.y && heading !== "down") return "up";
  // The apple is straight behind, so turn aside, away from the edge.
  if (apple.y === head.y) return head.y > 0 ? "up" : "down";
  return head.x > 0 ? "left" : "right";
}
