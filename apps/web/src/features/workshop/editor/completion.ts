import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { View } from "@zmeika/brains";
import type { BotLanguage } from "@zmeika/client";
import { DIRECTIONS } from "@zmeika/rules";
import { t } from "../../../text/workshop/index.ts";

type Owner = "view" | "snake" | "cell";
type Field = keyof View | keyof View["snakes"][number] | keyof View["hunters"][number];

const OWNERS: Readonly<Record<Field, Owner>> = {
  apple: "view",
  you: "view",
  snakes: "view",
  walls: "view",
  width: "view",
  height: "view",
  hunters: "view",
  tick: "view",
  ticksLeft: "view",
  appleMovesIn: "view",
  timeLimitMs: "view",
  wasLate: "view",
  mode: "view",
  body: "snake",
  heading: "snake",
  id: "snake",
  score: "snake",
  pausedFor: "snake",
  x: "cell",
  y: "cell",
  restingFor: "cell",
};
const FIELDS = Object.keys(OWNERS) as readonly Field[];

/** A field follows `["` in Python, and a dot in JavaScript. */
const BEFORE_FIELD = { python: /([\w\])"']+)\[["'](\w*)$/, javascript: /([\w\])]*[a-z_\])]\d*)\??\.(\w*)$/i };
const BEFORE_DIRECTION = /(?:return|==|=)\s*["'](\w*)$/;

/** Suggests the view's fields and the directions. A script has no types, so the name before a field says what it is. */
export function completeView(
  language: BotLanguage,
  { state, pos }: Pick<CompletionContext, "state" | "pos">,
): CompletionResult | null {
  const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
  const [, direction] = BEFORE_DIRECTION.exec(before) ?? [];
  if (direction !== undefined)
    return { from: pos - direction.length, options: DIRECTIONS.map((label) => ({ label, type: "enum" })) };
  const [, holder, typed] = BEFORE_FIELD[language].exec(before) ?? [];
  if (holder === undefined || typed === undefined || /^([A-Z]\w*|console)$/.test(holder)) return null;
  const owner = ownerOf(before.slice(0, before.lastIndexOf(holder) + holder.length));
  const options = FIELDS.filter((field) => OWNERS[field] === (owner ?? OWNERS[field])).map(
    (label, index): Completion => ({ label, type: "property", info: t(`fields.${label}`), boost: -index }),
  );
  return { from: pos - typed.length, options, validFor: /^\w*$/ };
}

function ownerOf(expression: string): Owner | undefined {
  const name = /([a-z_]\w*)["'\]]*(\[[^[\]"']*\])?$/i.exec(expression)?.[1] ?? "";
  if (/^view$/i.test(name)) return "view";
  if (/^(me|rival)|snakes?$/i.test(name)) return "snake";
  return /head|apple|cell|goal|body|tail|wall|hunter/i.test(name) ? "cell" : undefined;
}
