import { MARK_COLOURS, type MarkColour } from "../prediction/frame.ts";

/** `true` marks a cell, and null leaves it empty. */
export type MarkValue = number | MarkColour | true | null;
export type MarkItem = MarkValue | readonly MarkItem[];

interface Group {
  readonly items: MarkItem[];
  /** Each named field has the index of its item. */
  fields?: Map<string, number>;
}

const MOST_DEPTH = 8;
const LONGEST_ROW = 100;

const WORDS = new Map<string, MarkValue>([
  ["true", true],
  ...["false", "none", "null", "nil", "undefined", "nan", "inf", "infinity"].map(
    (word) => [word, null] as const,
  ),
  ...MARK_COLOURS.map((colour) => [colour, colour] as const),
]);

/** The tokens cover what Python, Node, Java and JSON print for lists, sets, maps, tuples and records. */
const TOKEN = new RegExp(
  `[ \\t,;:]*(?:${[
    /(-?\d+(?:\.\d*)?(?:e[+-]?\d+)?)/, // A number.
    /([[({])/, // An opening bracket.
    /([\])}])/, // A closing bracket.
    /(\n|$)/, // The end of a line.
    /['"](\d+)[ ,;:]+(\d+)['"]/, // A cell as a key, such as '3,5'.
    /<(\d+) empty items?>/, // A gap in an array.
    /\.\.\. \d+ more items?|<[^<>\n]*>|=>|\w+\(\d+\) (?=[[{])|(?!mark)[a-z][\w.]*(?=[[(]| \{)/, // A type, or other noise.
    /['"]?([a-z_]\w*)['"]?[:=]/, // The name of a field.
    /['"]?-?([a-z]+)['"]?/, // A word.
  ]
    .map(({ source }) => source)
    .join("|")})`,
  "iy",
);

/**
 * Reads the values from `start` to the end of the first line on which no bracket is open. Returns null if the text
 * holds anything else.
 */
export function readItems(text: string, start: number): { items: MarkItem[]; end: number } | null {
  const outer: Group[] = [];
  let group: Group = { items: [] };
  TOKEN.lastIndex = start;
  for (let token; (token = TOKEN.exec(text));) {
    const [, number, opening, closing, lineEnd, x, y, gap, field, word] = token;
    if (number) group.items.push(Number(number));
    else if (opening) {
      if (outer.push(group) > MOST_DEPTH) return null;
      group = { items: [] };
    } else if (closing) {
      const parent = outer.pop();
      const item = itemOf(group);
      if (!parent || item === undefined) return null;
      parent.items.push(item);
      group = parent;
    } else if (lineEnd !== undefined) {
      if (outer.length === 0) return { items: group.items, end: TOKEN.lastIndex };
      if (lineEnd === "") return null;
    } else if (x) group.items.push([Number(x), Number(y)]);
    else if (gap) group.items.push(...new Array<null>(Math.min(Number(gap), LONGEST_ROW)).fill(null));
    else if (field) {
      if (field.toLowerCase() === "mark") return null;
      (group.fields ??= new Map()).set(field.toLowerCase(), group.items.length);
    } else if (word) {
      const value = WORDS.get(word.toLowerCase());
      // A record may have other fields beside x and y, such as a direction.
      if (value === undefined && (!group.fields || word.toLowerCase() === "mark")) return null;
      group.items.push(value ?? null);
    }
  }
  return null;
}

/** A record is a cell. Brackets around one item are dropped, as in `deque([…])` or `np.int64(3)`. */
function itemOf({ items, fields }: Group): MarkItem | undefined {
  if (!fields) return items.length === 1 ? items[0] : items;
  const [x, y] = ["x", "y"].map((name) => items[fields.get(name) ?? -1]);
  return x === undefined || y === undefined ? undefined : [x, y];
}
