import type { BotLanguage } from "@zmeika/client";
import type { en } from "../../text/lessons/en.ts";

type Comment = keyof typeof en.comments;
/** `{{name}}` stands for the comment of that name, so each piece of code is written once for all readers. */
export type Template = Readonly<Record<BotLanguage, string>>;

export function commented(template: string, textOf: (name: Comment) => string): string {
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: Comment) => textOf(name));
}

/** The lines are short, so that they fit the editor. */
export const STARTER: Template = {
  python: `# {{move}}
def move(view):
    me = next(s for s in view["snakes"]
              if s["id"] == view["you"])
    head, heading = me["body"][0], me["heading"]
    # {{axes}}
    dx = view["apple"]["x"] - head["x"]
    dy = view["apple"]["y"] - head["y"]
    if dx > 0 and heading != "left": return "right"
    if dx < 0 and heading != "right": return "left"
    if dy > 0 and heading != "up": return "down"
    if dy < 0 and heading != "down": return "up"
    # {{behind}}
    return "up" if dy == 0 else "left"`,
  javascript: `// {{move}}
export default function move(view) {
  const me = view.snakes.find(s => s.id === view.you);
  const head = me.body[0], heading = me.heading;
  // {{axes}}
  const dx = view.apple.x - head.x;
  const dy = view.apple.y - head.y;
  if (dx > 0 && heading !== "left") return "right";
  if (dx < 0 && heading !== "right") return "left";
  if (dy > 0 && heading !== "up") return "down";
  if (dy < 0 && heading !== "down") return "up";
  // {{behind}}
  return dy === 0 ? "up" : "left";
}`,
};

/** The starter passes the first lessons already, so each of them offers code in which its own idea is missing. */
export const FIELD_CODE: Template = {
  python: `# {{move}}
def move(view):
    me = next(s for s in view["snakes"]
              if s["id"] == view["you"])
    head = me["body"][0]
    heading = me["heading"]
    if heading == "right" and head["x"] == view["width"] - 1:
        return "down"
    # {{otherEdges}}
    return heading
`,
  javascript: `// {{move}}
export default function move(view) {
  const me = view.snakes.find(s => s.id === view.you);
  const head = me.body[0];
  const heading = me.heading;
  if (heading === "right" && head.x === view.width - 1) return "down";
  // {{otherEdges}}
  return heading;
}
`,
};

export const APPLE_CODE: Template = {
  python: `# {{move}}
def move(view):
    me = next(s for s in view["snakes"]
              if s["id"] == view["you"])
    head = me["body"][0]
    heading = me["heading"]
    apple = view["apple"]
    if apple["x"] > head["x"] and heading != "left":
        return "right"
    # {{otherSides}}
    return heading
`,
  javascript: `// {{move}}
export default function move(view) {
  const me = view.snakes.find(s => s.id === view.you);
  const head = me.body[0];
  const heading = me.heading;
  const apple = view.apple;
  if (apple.x > head.x && heading !== "left") return "right";
  // {{otherSides}}
  return heading;
}
`,
};

export const BODY_CODE: Template = {
  python: `STEPS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}

def is_free(view, x, y):
    # {{isFree}}
    return True

def move(view):
    me = next(s for s in view["snakes"]
              if s["id"] == view["you"])
    head, apple = me["body"][0], view["apple"]
    best, lowest = me["heading"], float("inf")
    # {{lowestCost}}
    for direction, (dx, dy) in STEPS.items():
        x, y = head["x"] + dx, head["y"] + dy
        cost = abs(apple["x"] - x) + abs(apple["y"] - y)
        if is_free(view, x, y) and cost < lowest:
            best, lowest = direction, cost
    return best
`,
  javascript: `const STEPS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

function isFree(view, x, y) {
  // {{isFree}}
  return true;
}

export default function move(view) {
  const me = view.snakes.find(s => s.id === view.you);
  const head = me.body[0];
  let best = me.heading;
  let lowest = Infinity;
  // {{lowestCost}}
  for (const [direction, [dx, dy]] of Object.entries(STEPS)) {
    const x = head.x + dx;
    const y = head.y + dy;
    let cost = Math.abs(view.apple.x - x) + Math.abs(view.apple.y - y);
    if (isFree(view, x, y) && cost < lowest) {
      best = direction;
      lowest = cost;
    }
  }
  return best;
}
`,
};
