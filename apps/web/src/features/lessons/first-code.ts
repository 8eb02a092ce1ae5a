import type { BotLanguage } from "@zmeika/client";
import type { en } from "../../text/lessons/en.ts";

type Comment = keyof typeof en.comments;
/** `{{name}}` stands for the comment of that name, so each piece of code is written once for all readers. */
export type Template = Readonly<Record<BotLanguage, string>>;

export function commented(template: string, textOf: (name: Comment) => string): string {
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: Comment) => textOf(name));
}

export const STARTER: Template = {
  python: `# {{move}}
def move(view):
    me = next(s for s in view["snakes"] if s["id"] == view["you"])
    head, apple = me["body"][0], view["apple"]
    # {{axes}}
    if apple["x"] > head["x"] and me["heading"] != "left":
        return "right"
    if apple["x"] < head["x"] and me["heading"] != "right":
        return "left"
    if apple["y"] > head["y"] and me["heading"] != "up":
        return "down"
    if apple["y"] < head["y"] and me["heading"] != "down":
        return "up"
    return "up" if apple["y"] == head["y"] else "left"  # {{behind}}`,
  javascript: `// {{move}}
export default function move(view) {
  const me = view.snakes.find((s) => s.id === view.you);
  const head = me.body[0];
  const apple = view.apple;
  // {{axes}}
  if (apple.x > head.x && me.heading !== "left") return "right";
  if (apple.x < head.x && me.heading !== "right") return "left";
  if (apple.y > head.y && me.heading !== "up") return "down";
  if (apple.y < head.y && me.heading !== "down") return "up";
  // {{behind}}
  return apple.y === head.y ? "up" : "left";
}
`,
};
