import type { Values } from "../../text/look-up.ts";

/** Each pattern reads the start of a fault, as Python, JavaScript or the runner words it. The first that matches counts. */
const CAUSES = [
  ["indent", /^(IndentationError|TabError|SyntaxError: '?return'? (outside|not in a) function)/],
  ["colon", /^SyntaxError: expected ':'/],
  ["bracket", /^SyntaxError: .*(never closed|unmatched|does not match|in expression: ''$)/],
  ["quote", /^SyntaxError: .*(unterminated|unexpected end of string)/],
  ["character", /^SyntaxError: (invalid (non-printable )?character|unexpected character)/],
  ["equals", /^SyntaxError: .*Maybe you meant '=='/],
  ["print", /^SyntaxError: Missing parentheses in call to 'print'/],
  ["twice", /^SyntaxError: invalid redefinition/],
  ["syntax", /^SyntaxError/],
  ["noMove", /^(it has no function move|its default export)/],
  ["unassigned", /^UnboundLocalError: .*?'(?<name>[^']+)'/],
  ["early", /^ReferenceError: '?(?<name>[^' ]+)'? is not initialized/],
  ["noImport", /^NameError: name '(?<name>random|math|time|collections|heapq|itertools|sys|json)'/],
  ["pythonWord", /^NameError: name '(?<name>true|false|null|none|console)'/],
  ["javascriptWord", /^ReferenceError: '(?<name>True|False|None|print|len)'/],
  ["name", /^(NameError: name|ReferenceError:) '?(?<name>[^' ]+)'? is not defined/],
  ["key", /^KeyError: (?<name>.*)/],
  ["dot", /^AttributeError: 'dict' object has no attribute '(?<name>(?!append|add)[^']+)'/],
  ["none", /^(TypeError|AttributeError): .*NoneType/],
  ["attribute", /^(AttributeError: .*has no attribute|ImportError: cannot import name) '(?<name>[^']+)'/],
  ["undefined", /^TypeError: cannot (read|set) property '?(?<name>[^' ]+)'? of (undefined|null)/],
  ["empty", /^(ValueError: (min|max)\(\) .*empty|StopIteration|(Index|Type)Error: .*empty)/],
  ["index", /^IndexError/],
  ["listIndex", /^TypeError: (list|tuple) indices/],
  ["notList", /^TypeError: '\w+' object is not (iterable|subscriptable)/],
  // QuickJS gives an earlier line for a pattern that fails.
  ["pattern", /^TypeError: (value is not iterable|cannot convert to object)/],
  ["unpack", /^ValueError: .* values to unpack/],
  ["constant", /^TypeError: '(?<name>[^']+)' is read-only/],
  ["unhashable", /^TypeError: .*unhashable/],
  ["notFunction", /^TypeError: .*(not a function|is not callable)/],
  ["arguments", /^TypeError: .*positional argument/],
  ["zero", /^ZeroDivisionError/],
  ["recursion", /^(RecursionError|InternalError: stack overflow|its calls went too deep)/],
  ["memory", /^(MemoryError|(it|InternalError:) .*(out of|too much) memory)/],
  ["import", /^(ModuleNotFoundError|ImportError|Error: a bot in a browser is one file)/],
  ["input", /^\w*Error: a bot in a browser has no standard input/],
  ["type", /^TypeError/],
  ["noReturn", /^its answer was not a direction: (None|undefined)$/],
  ["notDirection", /^its answer was not a direction: (?<name>.*)/],
  ["skipped", /^it was skipped/],
  ["promise", /^it waits for a promise/],
  ["forbidden", /^it tried something that a bot in a browser cannot do/],
  ["slow", /^(it (answered too late|took (more than|too long))|its sandbox .* has hung)/],
  ["exit", /^it exited/],
  ["large", /^it is larger than/],
  ["sandbox", /^its sandbox could not be started/],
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
  const original = fault
    .slice(0, fault.length - location.length)
    .replace(/^it (threw|could not be loaded:) /, "");
  const [cause = "unknown", pattern] = CAUSES.find(([, each]) => each.test(original)) ?? [];
  return {
    cause,
    values: { ...pattern?.exec(original)?.groups },
    line: line ? Number(line) : null,
    original,
  };
}
