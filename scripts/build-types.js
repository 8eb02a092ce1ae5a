import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

const root = dirname(import.meta.dirname);
const types = join(root, "dist/types");

/**
 * Builds type declarations for the package's exports. The workspaces are not published, so their names are replaced
 * by paths.
 */
export function buildTypes() {
  rmSync(types, { recursive: true, force: true });
  const tsc = fileURLToPath(new URL("bin/tsc", import.meta.resolve("typescript/package.json")));
  execFileSync(process.execPath, [tsc, "-p", join(root, "packages")], { stdio: ["ignore", 2, 2] });
  for (const name of readdirSync(types, { recursive: true }).filter((file) => file.endsWith(".d.ts"))) {
    const file = join(types, name);
    const pathTo = (workspace) =>
      relative(dirname(file), join(types, workspace, "src/index.js")).replaceAll(sep, "/");
    writeFileSync(
      file,
      readFileSync(file, "utf8").replace(/"@zmeika\/(\w+)"/g, (_, workspace) => `"${pathTo(workspace)}"`),
    );
  }
}
