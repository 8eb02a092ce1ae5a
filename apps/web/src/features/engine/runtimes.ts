import quickJs from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import type { BotLanguage } from "@zmeika/client";
import python from "pyodide/pyodide.asm.wasm?url";
import pythonLibrary from "pyodide/python_stdlib.zip?url";
import gameWorker from "./game-worker.ts?standalone";
import javascriptWorker from "./inside/javascript-worker.ts?standalone";
import pythonWorker from "./inside/python-worker.ts?standalone";

/** The first file is the sandbox's script. */
const FILES: Readonly<Record<BotLanguage | "games", readonly string[]>> = {
  games: [gameWorker],
  javascript: [javascriptWorker, quickJs],
  python: [pythonWorker, python, pythonLibrary],
};

const fetched = new Map<string, Promise<Blob>>();

/** Fetches each of a language's files once. After a failure, the next call tries again. */
export function runtimeFiles(language: keyof typeof FILES): Promise<Blob[]> {
  return Promise.all(
    FILES[language].map((url) => {
      const file = fetched.get(url) ?? fetchFile(url);
      fetched.set(url, file);
      return file;
    }),
  );
}

async function fetchFile(url: string): Promise<Blob> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`Status ${response.status}`);
    return await response.blob();
  } catch (cause) {
    fetched.delete(url);
    throw new Error("the server did not send its files", { cause });
  }
}
