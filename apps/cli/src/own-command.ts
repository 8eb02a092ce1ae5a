import { realpathSync } from "node:fs";
import { relative } from "node:path";

/**
 * What runs this program from the folder where it was started. `npx zmeika` would not do: outside a checkout it
 * fetches whatever the registry has under that name.
 */
export function ownCommand(
  script = process.argv[1] ?? "",
  folder = process.env.INIT_CWD ?? process.cwd(),
): string {
  const real = realpathSync(script);
  const near = relative(folder, real);
  return `node ${quoted(near.startsWith("..") ? real : near)}`;
}

/** A path as a word for the user's shell. */
export function quoted(path: string): string {
  if (process.platform !== "win32")
    return /^[\p{L}\w./:@-]+$/u.test(path) ? path : `"${path.replace(/["$`\\]/g, "\\$&")}"`;
  // Node takes forward slashes on Windows too, and no shell takes them for escapes.
  const slashed = path.replaceAll("\\", "/");
  return /^[\w./:@-]+$/.test(slashed) ? slashed : `"${slashed}"`;
}
