import { disguised, faultText, type PythonReply } from "@zmeika/runner";
import createModule from "pyodide/pyodide.asm.mjs";
import type { Emscripten, PythonExports } from "./emscripten.ts";
import { Ended, type Interpreter, LONGEST_REPLY, MOST_KEPT_BYTES, type Outside } from "./interpreter.ts";
import { Gate, HOME, LIBRARY } from "./python-gate.ts";
import { BOT_FILE, PYTHON_HOST, slowModulesIn } from "./python-host.ts";
import { siphash } from "./siphash.ts";

/** The command gives Python the same settings. */
const SETTINGS = {
  PYTHONUNBUFFERED: "1",
  PYTHONUTF8: "1",
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
  HOME,
};

/**
 * Starting Python takes seconds. So its memory is copied before any bot has run, and that copy is put back after each
 * game. Every game then has a new Python, as it has in the command.
 */
export async function startPython(files: ArrayBuffer[], outside: Outside): Promise<Interpreter> {
  const { python, exports, gate } = await instantiate(files, outside);
  const withText = (text: string, use: (pointer: number) => number): number => {
    const pointer = python.stringToNewUTF8(text);
    const result = use(pointer);
    exports.free(pointer);
    return result;
  };
  if (withText(PYTHON_HOST, exports.PyRun_SimpleString) !== 0) throw new Error("Python's host script failed");
  const host = withText("__main__", exports.PyImport_AddModule);
  const hostFunction = (name: string): ((text: string) => string) => {
    const callable = withText(name, (pointer) => exports.PyObject_GetAttrString(host, pointer));
    return (text) => {
      const argument = withText(text, exports.PyUnicode_FromString);
      const result = argument && exports.PyObject_CallOneArg(callable, argument);
      // The host catches whatever the bot raises, unless there is no memory left to do so.
      if (!result) throw new Ended(faultText("memoryOrBroken"));
      const reply = python.UTF8ToString(exports.PyUnicode_AsUTF8(result), LONGEST_REPLY);
      exports.Py_DecRef(argument);
      exports.Py_DecRef(result);
      return reply;
    };
  };
  const [prepare, begin, answer] = [hostFunction("prepare"), hostFunction("begin"), hostFunction("answer")];
  python.HEAPU8[python._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
  gate.shut();
  const stack: unknown = exports.__stack_pointer.value;
  let clean = python.HEAPU8.slice();

  return {
    load(code, seed) {
      if (prepare(slowModulesIn(code))) clean = python.HEAPU8.slice();
      python.FS.writeFile(BOT_FILE, new TextEncoder().encode(code));
      return Promise.resolve(begin(seed === undefined ? "" : String(disguised(seed))) || null);
    },
    move: (view) => JSON.parse(answer(view)) as PythonReply,
    forget() {
      if (python.HEAPU8.length > MOST_KEPT_BYTES) return false;
      python.HEAPU8.fill(0, clean.length).set(clean);
      exports.__stack_pointer.value = stack;
      return gate.sweep();
    },
  };
}

async function instantiate(
  [wasm, library]: ArrayBuffer[],
  outside: Outside,
): Promise<{ python: Emscripten; gate: Gate; exports: PythonExports }> {
  const compiled = await WebAssembly.compile(wasm ?? new ArrayBuffer(0));
  let exports: unknown;
  let fail: (error: unknown) => void;
  const settings = {
    API: { config: {}, runtimeEnv: {} },
    // In Node, Emscripten would hand Python the arguments of the process.
    arguments: [],
    preRun: [
      () => {
        python.FS.mkdirTree("/lib/python3.14/lib-dynload");
        python.FS.writeFile(LIBRARY, new Uint8Array(library ?? []), { canOwn: true });
        python.FS.mkdirTree(HOME);
        python.FS.chdir(HOME);
        Object.assign(python.ENV, SETTINGS);
      },
    ],
    // A set's order follows its hashes, and Pyodide has another hash for strings than the command's Python.
    onRuntimeInitialized() {
      const hash = (start: number, length: number): number => siphash(python.HEAPU8, start, length);
      python.HEAPU32[(exports as PythonExports).PyHash_GetFuncDef() >>> 2] = python.addFunction(hash, "iii");
    },
    instantiateWasm(imports: { env: WebAssembly.ModuleImports }, done: (...made: unknown[]) => void) {
      // Pyodide's loader would supply these two for the bridge.
      Object.assign(imports.env, { Jsv_GetError_import: () => null, JsvError_Check: () => 0 });
      gate.guard(imports.env);
      WebAssembly.instantiate(compiled, imports)
        .then((instance) => {
          exports = instance.exports;
          done(instance, compiled);
        })
        .catch(fail);
    },
  };
  // Emscripten turns the settings into the module.
  const python = settings as unknown as Emscripten;
  const gate = new Gate(python, outside);
  await new Promise((resolve, reject) => {
    fail = reject;
    createModule(settings).then(resolve, reject);
  });
  return { python, gate, exports: exports as PythonExports };
}
