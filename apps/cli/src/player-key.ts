import { createHash } from "node:crypto";
import { appendFileSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GameServer, isKey, KEY_RULE, keyInLink, newKey, serverOrigin } from "@zmeika/client";
import envPaths from "env-paths";

const FOLDER = join(envPaths("zmeika", { suffix: "" }).data, "keys");

/** Returns the user's key for a server. The key from a player's link or recovery code replaces the saved key. */
export async function ownKeyFor(address: string, folder = FOLDER, recoveryCode?: string): Promise<string> {
  const origin = serverOrigin(address);
  const linked =
    recoveryCode === undefined
      ? keyInLink(address)
      : await new GameServer(origin).account.recover(recoveryCode);
  const former = keyFor(origin, folder);
  if (linked === null || linked === former) return former;
  const { account } = new GameServer(origin, { key: linked });
  if (!isKey(linked) || !(await account.me()).named)
    throw new Error("That link is incomplete or has been replaced. Copy it again from the page.");
  await account.takeGuest(former);
  const file = join(folder, encodeURIComponent(origin));
  // The former key is saved, because it may be the only access to another claimed name.
  appendFileSync(`${file}.former`, `${former}\n`, { mode: 0o600 });
  writeFileSync(`${file}.new`, `${linked}\n`, { mode: 0o600 });
  renameSync(`${file}.new`, file);
  return linked;
}

/** Returns the saved key for a bot with this name, for runs without `--key`. */
export function botKeyFor(address: string, name: string): string {
  return keyFor(
    `${serverOrigin(address)}/${createHash("sha256").update(name.toLowerCase()).digest("hex").slice(0, 16)}`,
  );
}

/** Returns the user's key for a server, and creates it on first use. A key that cannot be saved lasts for this run. */
export function keyFor(origin: string, folder = FOLDER): string {
  const file = join(folder, encodeURIComponent(origin));
  const fresh = newKey();
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // The write fails if the file exists, so a key is never replaced.
    writeFileSync(file, `${fresh}\n`, { flag: "wx", mode: 0o600 });
    return fresh;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code !== "EEXIST" || syscall !== "open") return fresh;
  }
  const kept = readFileSync(file, "utf8").trim();
  if (isKey(kept)) return kept;
  throw new Error(
    `${file} must hold a key of ${KEY_RULE}. Restore the file, or delete it to start as a new player.`,
  );
}
