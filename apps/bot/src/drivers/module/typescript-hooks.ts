// These module hooks let a brain's process import TypeScript on any version of Node. Line numbers do not change.
import { readFile } from "node:fs/promises";
import type { LoadHook, ResolveHook } from "node:module";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { transform } from "sucrase";
import { TYPESCRIPT } from "./module-faults.ts";

/** TypeScript lets `./grid` and `./grid.js` stand for `./grid.ts`. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    if (!specifier.startsWith(".") || !TYPESCRIPT.test(context.parentURL ?? "")) throw error;
    return next(specifier.replace(/(?:\.(m?)js|\.(m?)ts)?$/, ".$1$2ts"), context);
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (!url.startsWith("file:") || !TYPESCRIPT.test(url)) return next(url, context);
  const file = fileURLToPath(url);
  const text = new TextDecoder().decode(await readFile(file));
  try {
    const { code } = transform(text, { transforms: ["typescript"], disableESTransforms: true });
    return { format: "module", source: code, shortCircuit: true };
  } catch (cause) {
    const message = (cause as Error).message.replace(
      /\((\d+):\d+\)$/,
      (_, line: string) => `(${basename(file)}:${line})`,
    );
    throw new SyntaxError(message, { cause });
  }
};
