// Go straight on, and turn clockwise at the edge.
export default function move(view) {
  const { body, heading } = view.snakes.find((s) => s.id === view.you);
  const head = body[0];
  if (heading === "right" && head.x === view.width - 1) return "down";
  if (heading === "down" && head.y === view.height - 1) return "left";
  if (heading === "left" && head.x === 0) return "up";
  if (heading === "up" && head.y === 0) return "right";
  return heading;
}
