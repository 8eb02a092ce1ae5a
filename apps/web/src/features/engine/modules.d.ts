/** The plugin in vite.config.js gives the address of the file as one classic script. */
declare module "*?standalone" {
  const url: string;
  export default url;
}

/** This is Emscripten's loader of Python. Pyodide's own loader would add the bridge to JavaScript. */
declare module "pyodide/pyodide.asm.mjs" {
  export default function createModule(settings: object): Promise<unknown>;
}
