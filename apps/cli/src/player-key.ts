import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GameServer, isKey, KEY_RULE, keyInLink, newKey, serverOrigin } from "@zmeika/client";
import envPaths from "env-paths";

const FOLDER = join(envPaths("zmeika", { suffix: "" }).data, "keys");

/** The user's key for the server at this address. A player's link replaces it, once the server has confirmed that. */
export async function ownKeyFor(address: string, folder = FOLDER): Promise<string> {
  const [origin, linked] = [serverOrigin(address), keyInLink(address)];
  const former = keyFor(origin, folder);
  if (linked === null || linked === former) return former;
  if (!isKey(linked) || !(await new GameServer(origin, { key: linked }).account.me()).named)
    throw new Error("That link is cut short or has been replaced. Get it again from the page.");
  const file = join(folder, encodeURIComponent(origin));
  // The former key may be the only way to another name.
  appendFileSync(`${file}.former`, `${former}\n`, { mode: 0o600 });
  writeFileSync(`${file}.new`, `${linked}\n`, { mode: 0o600 });
  renameSync(`${file}.new`, file);
  return linked;
}

/** For a bot of this name that has been given no key. */
export function botKeyFor(address: string, name: string): string {
  return keyFor(
    `${serverOrigin(address)}/${createHash("sha256").update(name.toLowerCase()).digest("hex").slice(0, 16)}`,
  );
}

/** This user's key for one server, made on first use. Where nothing can be stored, it lasts for this run. */
export function keyFor(origin: string, folder = FOLDER): string {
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
