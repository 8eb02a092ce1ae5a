import { type FaultCode, parseFault } from "@zmeika/runner";
import type { Values } from "../../text/look-up.ts";

/** Each pattern reads the start of an error, as Python or JavaScript words it. The first that matches counts. */
const ERRORS = [
  ["indent", /^(IndentationError|TabError|SyntaxError: '?return'? (outside|not in a) function)/],
  ["colon", /^SyntaxError: expected ':'/],
  ["bracket", /^SyntaxError: .*(never closed|unmatched|does not match|in expression: ''$)/],
  ["quote", /^SyntaxError: .*(unterminated|unexpected end of string)/],
  ["character", /^SyntaxError: (invalid (non-printable )?character|unexpected character)/],
  ["equals", /^SyntaxError: .*Maybe you meant '=='/],
  ["print", /^SyntaxError: Missing parentheses in call to 'print'/],
  ["twice", /^SyntaxError: invalid redefinition/],
  ["syntax", /^SyntaxError/],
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
  ["recursion", /^(RecursionError|InternalError: stack overflow)/],
  ["memory", /^(MemoryError|InternalError: .*(out of|too much) memory)/],
  ["import", /^(ModuleNotFoundError|ImportError|Error: a bot in a browser is one file)/],
  ["input", /^\w*Error: a bot in a browser has no standard input/],
  ["type", /^TypeError/],
] as const;

const CAUSES = {
  notDirection: "notDirection",
  late: "slow",
  overdue: "slow",
  slowStart: "slow",
  hung: "slow",
  skipped: "skipped",
  exited: "exit",
  exitCode: "exit",
  noMove: "noMove",
  noExport: "noMove",
  promise: "promise",
  forbidden: "forbidden",
  tooDeep: "recursion",
  memory: "memory",
  memoryOrBroken: "memory",
  large: "large",
  noSandbox: "sandbox",
} as const satisfies Record<Exclude<FaultCode, "threw" | "notLoaded">, string>;

export interface Problem {
  readonly cause: (typeof ERRORS)[number][0] | (typeof CAUSES)[keyof typeof CAUSES] | "noReturn" | "unknown";
  readonly values: Values;
  /** Lines count from 1. */
  readonly line: number | null;
  /** These are the words of Python or JavaScript itself, which a pupil can look up, or else the runner's clause. */
  readonly original: string;
  /** The runner's own clause would only repeat the advice in English. */
  readonly isClause: boolean;
}

/** Finds the line of a fault, and a cause that the page can put into a beginner's words. */
export function explain(fault: string): Problem {
  const clause = parseFault(fault);
  if (!clause) return explainError(fault);
  const { code, value } = clause;
  if (code === "threw") return explainError(value);
  if (code === "notLoaded" || (code === "noSandbox" && parseFault(value))) return explain(value);
  const isNothing = code === "notDirection" && ["None", "undefined"].includes(value);
  const values: Values = code === "notDirection" && !isNothing ? { name: value } : {};
  return {
    cause: isNothing ? "noReturn" : CAUSES[code],
    values,
    line: null,
    original: fault,
    isClause: true,
  };
}

function explainError(error: string): Problem {
  const [location = "", line] = / \(bot\.\w+:(\d+)\)$/.exec(error) ?? [];
  const original = error.slice(0, error.length - location.length);
  const [cause = "unknown", pattern] = ERRORS.find(([, each]) => each.test(original)) ?? [];
  const values = { ...pattern?.exec(original)?.groups };
  return { cause, values, line: line ? Number(line) : null, original, isClause: false };
}
