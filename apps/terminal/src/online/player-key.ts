import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isKey, KEY_RULE, newKey } from "@zmeika/client";
import envPaths from "env-paths";

/** This user's key for one server, made on first use. Where nothing can be stored, it lasts for this run. */
export function keyFor(
  origin: string,
  folder = join(envPaths("zmeika", { suffix: "" }).data, "keys"),
): string {
  const file = join(folder, encodeURIComponent(origin));
  const fresh = newKey();
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Exclusive, so that a key is never replaced.
    writeFileSync(file, `${fresh}\n`, { flag: "wx", mode: 0o600 });
    return fresh;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code !== "EEXIST" || syscall !== "open") return fresh;
  }
  const kept = readFileSync(file, "utf8").trim();
  if (isKey(kept)) return kept;
  throw new Error(`${file} must hold a key of ${KEY_RULE}. Restore it, or delete it to be a new player.`);
}
