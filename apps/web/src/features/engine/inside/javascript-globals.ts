/** This part of the host gives a bot the globals of Node that bots use. QuickJS itself has only the language. */
export const JAVASCRIPT_GLOBALS = String.raw`
function inspect(value, depth = 2) {
  if (typeof value === "string") return "'" + value + "'";
  if (typeof value === "bigint") return value + "n";
  if (typeof value === "function") return value.name ? "[Function: " + value.name + "]" : "[Function (anonymous)]";
  if (typeof value !== "object" || value === null || value instanceof RegExp) return String(value);
  if (value instanceof Error) return describe(value);
  if (value instanceof Date) return String(value.toJSON());
  const isList = Array.isArray(value) || ArrayBuffer.isView(value);
  const kind = value.constructor?.name ?? "Object";
  if (depth < 0) return "[" + kind + "]";
  const inner = (part) => inspect(part, depth - 1);
  const isCollection = value instanceof Map || value instanceof Set;
  const all = isList ? value : isCollection ? [...value] : Object.entries(value);
  const show = isList || value instanceof Set ? inner
    : ([key, part]) => (isCollection ? inner(key) + " => " : (/^[a-z_$][\w$]*$/i.test(key) ? key : inner(key)) + ": ") + inner(part);
  const parts = Array.from(all.slice(0, 100), show);
  if (all.length > 100) parts.push("... " + (all.length - 100) + " more items");
  const name = kind === "Object" || kind === "Array" ? "" : kind + (isList || isCollection ? "(" + all.length + ") " : " ");
  return name + (isList ? "[" : "{") + (parts.length > 0 ? " " + parts.join(", ") + " " : "") + (isList ? "]" : "}");
}

const shown = (value) => (typeof value === "string" ? value : inspect(value));
const FORMATS = { s: shown, d: Number, i: parseInt, f: parseFloat, j: stringify, o: inspect, O: inspect, c: () => "" };
// No tick may print more than this, so the rest need not be copied out.
const write = (text) => (print(String(text).slice(0, 20000)), true);

function log(...values) {
  const first = typeof values[0] === "string" && values.length > 1
    ? [values.shift().replace(/%([sdifjoOc%])/g, (mark, kind) => (kind === "%" ? kind : values.length > 0 ? FORMATS[kind](values.shift()) : mark))]
    : [];
  write([...first, ...values.map(shown)].join(" ") + "\n");
}

const timers = new Map();
let lastTimer = 0;

function addTimer(run, ms, args, repeats) {
  timers.set(++lastTimer, { run, args, ms: +ms || 0, at: now() + (+ms || 0), repeats });
  return lastTimer;
}

function runTimers() {
  if (timers.size === 0) return;
  const time = now();
  for (const [id, timer] of [...timers].filter(([, { at }]) => at <= time).sort(([, a], [, b]) => a.at - b.at)) {
    if (!timers.has(id)) continue;
    if (timer.repeats) timer.at = time + timer.ms;
    else timers.delete(id);
    try {
      timer.run(...timer.args);
    } catch (error) {
      stray ??= describe(error);
    }
  }
}

function clone(value, copies) {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  if (ArrayBuffer.isView(value)) return value.slice();
  if (value instanceof Date) return new Date(value);
  const copy = Array.isArray(value) ? [] : value instanceof Map ? new Map() : value instanceof Set ? new Set() : {};
  copies.set(value, copy);
  if (value instanceof Map) for (const [key, part] of value) copy.set(clone(key, copies), clone(part, copies));
  else if (value instanceof Set) for (const part of value) copy.add(clone(part, copies));
  else for (const key of Object.keys(value)) copy[key] = clone(value[key], copies);
  return copy;
}

function require(name) {
  throw new Error(noModule(name));
}

let numbers = [];
Math.random = () => (numbers.length > 0 ? numbers : (numbers = parse(randoms()))).pop();
const clearTimer = (id) => void timers.delete(id);
const began = new Map();
Object.assign(globalThis, {
  global: globalThis,
  console: {
    log, info: log, warn: log, error: log, debug: log, dir: log, table: log, trace: log, group: log,
    groupEnd() {},
    clear() {},
    assert: (isTrue, ...values) => void (isTrue || log("Assertion failed", ...values)),
    time: (label = "default") => void began.set(label, now()),
    timeEnd: (label = "default") => log(label + ": " + (now() - began.get(label)).toFixed(3) + "ms"),
  },
  performance: { now },
  process: {
    argv: [],
    env: {},
    stdout: { write },
    stderr: { write },
    get stdin() { return require("readline"); },
    exit(code = 0) { for (exit(code); ; ); },
  },
  structuredClone: (value) => clone(value, new Map()),
  queueMicrotask: (run) => void Promise.resolve().then(run),
  setTimeout: (run, ms, ...args) => addTimer(run, ms, args, false),
  setInterval: (run, ms, ...args) => addTimer(run, ms, args, true),
  setImmediate: (run, ...args) => addTimer(run, 0, args, false),
  clearTimeout: clearTimer,
  clearInterval: clearTimer,
  clearImmediate: clearTimer,
});
`;
