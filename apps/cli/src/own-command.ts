import { realpathSync } from "node:fs";
import { relative } from "node:path";

/**
 * Returns the command that runs this program from the user's folder. `npx zmeika` is not safe here: outside a checkout,
 * it downloads whatever package has that name.
 */
export function ownCommand(
  script = process.argv[1] ?? "",
  folder = process.env.INIT_CWD ?? process.cwd(),
): string {
  const real = realpathSync(script);
  const near = relative(folder, real);
  return `node ${quoted(near.startsWith("..") ? real : near)}`;
}

/** Quotes a path for the user's shell. */
export function quoted(path: string): string {
  if (process.platform !== "win32")
    return /^[\p{L}\w./:@-]+$/u.test(path) ? path : `"${path.replace(/["$`\\]/g, "\\$&")}"`;
  // Node accepts forward slashes on Windows too, and no shell treats them as escapes.
  const slashed = path.replaceAll("\\", "/");
  return /^[\w./:@-]+$/.test(slashed) ? slashed : `"${slashed}"`;
}
