// These are the parts of Pyodide's build that the sandbox uses. Pyodide publishes no types for them.

interface Stream {
  readonly position: number;
  readonly node: { readonly usedBytes: number };
}

export interface Emscripten {
  readonly HEAPU8: Uint8Array;
  readonly HEAPU32: Uint32Array;
  readonly ENV: Record<string, string>;
  /** This is the address of the flag that makes Python ask for signals. */
  readonly _Py_EMSCRIPTEN_SIGNAL_HANDLING: number;
  readonly FS: {
    readonly streams: readonly (Stream | null)[];
    nextInode: number;
    mkdirTree(path: string): void;
    chdir(path: string): void;
    readdir(path: string): string[];
    writeFile(path: string, data: string | Uint8Array, options?: { canOwn: boolean }): void;
    unlink(path: string): void;
    close(stream: Stream): void;
  };
  addFunction(call: (...args: number[]) => number, signature: string): number;
  UTF8ToString(pointer: number, mostBytes?: number): string;
  stringToNewUTF8(text: string): number;
}

/** Every pointer is a number. */
export interface PythonExports {
  readonly PyRun_SimpleString: (code: number) => number;
  readonly PyImport_AddModule: (name: number) => number;
  readonly PyObject_GetAttrString: (object: number, name: number) => number;
  readonly PyObject_CallOneArg: (callable: number, argument: number) => number;
  readonly PyUnicode_FromString: (text: number) => number;
  readonly PyUnicode_AsUTF8: (object: number) => number;
  readonly Py_DecRef: (object: number) => void;
  /** The first field of the result points to the function that hashes strings and bytes. */
  readonly PyHash_GetFuncDef: () => number;
  readonly free: (pointer: number) => void;
  readonly __stack_pointer: WebAssembly.Global;
}
