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
  // Node takes forward slashes on Windows too, and no shell takes them for escapes.
  const path = (near.startsWith("..") ? real : near).replaceAll("\\", "/");
  return `node ${/^[\w./:@-]+$/.test(path) ? path : `"${path}"`}`;
}
