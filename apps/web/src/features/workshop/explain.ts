import type { Values } from "../../text/look-up.ts";

/** Each pattern reads a fault as Python, the JavaScript engine or the runner words it. The first that matches counts. */
const CAUSES = [
  ["indent", /IndentationError|TabError/],
  ["colon", /SyntaxError: expected ':'/],
  ["bracket", /SyntaxError: .*(never closed|unmatched|does not match)/],
  ["quote", /SyntaxError: .*(unterminated|unexpected end of string)/],
  ["character", /SyntaxError: (invalid (non-printable )?character|unexpected character)/],
  ["equals", /SyntaxError: .*Maybe you meant '=='/],
  ["syntax", /SyntaxError/],
  ["noMove", /no function move|default export/],
  ["unassigned", /UnboundLocalError: .*?'(?<name>[^']+)'/],
  ["name", /(NameError: name|ReferenceError:) '?(?<name>[^' ]+)'? is not (defined|initialized)/],
  ["key", /KeyError: (?<name>.*?)( \(bot\.\w+:\d+\))?$/],
  ["dot", /AttributeError: 'dict' object has no attribute '(?<name>[^']+)'/],
  ["none", /(TypeError|AttributeError): .*'NoneType'/],
  ["undefined", /TypeError: cannot read property '?(?<name>[^' ]+)'? of (undefined|null)/i],
  ["index", /IndexError/],
  ["empty", /ValueError: (min|max)\(\) .*empty|StopIteration/],
  ["unhashable", /TypeError: .*unhashable/],
  ["notFunction", /TypeError: .*(is not a function|not a function|is not callable)/],
  ["arguments", /TypeError: .*positional argument/],
  ["zero", /ZeroDivisionError/],
  ["recursion", /RecursionError|stack overflow/],
  ["memory", /MemoryError|out of memory|too much memory/],
  ["import", /ModuleNotFoundError|ImportError|could not load module/],
  ["type", /TypeError/],
  ["noReturn", /not a direction: (None|undefined)$/],
  ["notDirection", /not a direction: (?<name>.*)/],
  ["slow", /too late|in time|hung|took more than/],
] as const;

export interface Problem {
  readonly cause: (typeof CAUSES)[number][0] | "unknown";
  readonly values: Values;
  /** Lines count from 1. */
  readonly line: number | null;
  /** These are the words of Python or JavaScript itself, which a pupil can look up. */
  readonly original: string;
}

/** Finds the line of a fault, and a cause that the page can put into a beginner's words. */
export function explain(fault: string): Problem {
  const [location = "", line] = / \(bot\.\w+:(\d+)\)$/.exec(fault) ?? [];
  const [cause = "unknown", pattern] = CAUSES.find(([, each]) => each.test(fault)) ?? [];
  return {
    cause,
    values: { ...pattern?.exec(fault)?.groups },
    line: line ? Number(line) : null,
    original: fault.slice(0, fault.length - location.length).replace(/^it (threw|could not be loaded:) /, ""),
  };
}
