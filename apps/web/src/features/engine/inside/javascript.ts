import variant from "@jitl/quickjs-wasmfile-release-sync";
import { faultText, moduleRandom, type PythonReply } from "@zmeika/runner";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import {
  Ended,
  exitFault,
  type Interpreter,
  LONGEST_REPLY,
  MEMORY_BYTES,
  MOST_KEPT_BYTES,
  type Outside,
} from "./interpreter.ts";
import { JAVASCRIPT_HOST } from "./javascript-host.ts";

const FILE = "bot.mjs";
const PAGE_BYTES = 64 * 1024;
/** QuickJS is built to start with this much memory. */
const FIRST_BYTES = 16 * 1024 * 1024;
const STACK_SIZES = [2048, 1024, 768, 512, 384, 256, 192, 128, 96, 64].map((kib) => kib * 1024);
/** Random numbers are handed over this many at a time, because each call out of QuickJS is slow. */
const RANDOM_BATCH = 256;

/** Each bot gets a new instance of QuickJS with a new memory, so nothing in it needs to be freed. */
export async function startJavaScript([wasm]: ArrayBuffer[], outside: Outside): Promise<Interpreter> {
  const wasmModule = await WebAssembly.compile(wasm ?? new ArrayBuffer(0));
  let wasmMemory: WebAssembly.Memory | undefined;
  const newContext = async (stackBytes: number): Promise<QuickJSContext> => {
    wasmMemory = new WebAssembly.Memory({
      initial: FIRST_BYTES / PAGE_BYTES,
      maximum: MEMORY_BYTES / PAGE_BYTES,
    });
    const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule, wasmMemory }));
    const context = quickJs.newContext();
    context.runtime.setMaxStackSize(stackBytes);
    return context;
  };
  const stackBytes = await largestStack(newContext);
  let bot: Bot | undefined;
  return {
    async load(code, seed) {
      bot = new Bot(await newContext(stackBytes), outside, seed);
      return bot.load(code);
    },
    move: (view) => bot?.move(view) ?? null,
    forget() {
      const bytes = wasmMemory?.buffer.byteLength ?? 0;
      bot = wasmMemory = undefined;
      return bytes <= MOST_KEPT_BYTES;
    },
  };
}

/**
 * QuickJS must notice a full stack before the browser does, because only its own error names the bot's line. Browsers
 * give a worker very different stacks.
 */
async function largestStack(newContext: (stackBytes: number) => Promise<QuickJSContext>): Promise<number> {
  for (const bytes of STACK_SIZES) {
    const context = await newContext(bytes);
    try {
      context.evalCode("(function deeper() { deeper(); })()");
      return bytes;
    } catch {
      // The browser's stack was full first.
    }
  }
  return Math.min(...STACK_SIZES);
}

function noModule(name: string): string {
  return /^(node:)?readline/.test(name)
    ? "a bot in a browser has no standard input. Write export default function move(view), and return the direction"
    : `a bot in a browser is one file, and cannot import ${name.slice(0, 60)}`;
}

class Bot {
  readonly #context: QuickJSContext;
  readonly #outside: Outside;
  readonly #host: Record<"load" | "move" | "poll" | "describe", QuickJSHandle>;
  #exit: string | undefined;

  constructor(context: QuickJSContext, outside: Outside, seed: number | undefined) {
    this.#context = context;
    this.#outside = outside;
    context.runtime.setInterruptHandler(() => this.#mustStop());
    context.runtime.setModuleLoader((name) => ({ error: new Error(noModule(name)) }));
    const random = seed === undefined ? Math.random : moduleRandom(seed);
    const doors = [
      context.newFunction("print", (text) => {
        outside.print(context.getString(text));
      }),
      context.newFunction("now", () => context.newNumber(performance.now())),
      context.newFunction("randoms", () =>
        context.newString(JSON.stringify(Array.from({ length: RANDOM_BATCH }, () => random()).reverse())),
      ),
      context.newFunction("exit", (code) => void (this.#exit = exitFault(context.getNumber(code)))),
      context.newFunction("noModule", (name) => context.newString(noModule(context.getString(name)))),
    ];
    const make = context.evalCode(JAVASCRIPT_HOST, "host", { type: "global" }).unwrap();
    const host = context.callFunction(make, context.undefined, doors).unwrap();
    const part = (name: string): QuickJSHandle => context.getProp(host, name);
    this.#host = { load: part("load"), move: part("move"), poll: part("poll"), describe: part("describe") };
  }

  load(code: string): string | null {
    const context = this.#context;
    const source = code.replace(/^\uFEFF?#!/, "//");
    // As in Node, a file is CommonJS unless only a module can hold its syntax.
    const script = context.evalCode(`(function (exports, require, module) {${source}\n})`, FILE, {
      type: "global",
    });
    const isModule = script.error !== undefined && !/^\s*(module\.)?exports\b/m.test(source);
    const made = isModule ? context.evalCode(source, FILE, { type: "module" }) : script;
    if (made.error) return this.#call("describe", made.error);
    const reply = this.#await(this.#call("load", made.value));
    if (!reply) return faultText("promise");
    return "thrown" in reply ? reply.thrown : null;
  }

  move(view: string): PythonReply | null {
    return this.#await(this.#context.newString(view).consume((text) => this.#call("move", text)));
  }

  /** Runs the bot's promises and timers until there is a reply, or nothing is left to run. */
  #await(first: string): PythonReply | null {
    let state = first;
    while (state === "waiting" || this.#context.runtime.hasPendingJob()) {
      this.#context.runtime.executePendingJobs(100).dispose();
      state = this.#call("poll");
    }
    return state === "stuck" ? null : (JSON.parse(state) as PythonReply);
  }

  #call(name: "load" | "move" | "poll" | "describe", ...args: QuickJSHandle[]): string {
    const context = this.#context;
    const result = context.callFunction(this.#host[name], context.undefined, args);
    if (this.#mustStop()) throw new Ended(this.#exit);
    // The host catches whatever the bot throws, unless there is no memory left to do so.
    if (result.error) throw new Ended(faultText("memory"));
    const reply = result.value.consume((text) => context.getString(text));
    if (reply.length > LONGEST_REPLY) throw new Ended("it broke its interpreter");
    return reply;
  }

  #mustStop(): boolean {
    return this.#outside.isOverdue() || this.#exit !== undefined;
  }
}
