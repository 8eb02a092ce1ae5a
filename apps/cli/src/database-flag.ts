import { createHash } from "node:crypto";
import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isPostgres } from "@zmeika/server/location";
import { Option } from "commander";
import envPaths from "env-paths";
import { systemReason } from "./files.ts";

export const NO_DATABASE = "none";

export function databaseOption(description: string): Option {
  return new Option("--database <file or url>", description).env("DATABASE_URL");
}

export function defaultDatabase(): string {
  return join(envPaths("zmeika", { suffix: "" }).data, "zmeika.sqlite");
}

/**
 * Returns an absolute path, a Postgres URL, `none` or undefined. No error quotes the value, which may hold a password.
 */
export function givenDatabase(flag: string | undefined): string | undefined {
  const text = flag?.trim() ?? "";
  if (text === "") return undefined;
  if (text.toLowerCase() === NO_DATABASE) return NO_DATABASE;
  if (isPostgres(text)) return text;
  // Other URLs and libpq connection strings are refused, because they would create a file with that name.
  if (!/^[a-z][a-z\d+]+:|\b(host|dbname|password)=/i.test(text)) return resolve(text);
  throw new Error("--database (DATABASE_URL) takes the path of a SQLite file, a postgres:// URL, or none.");
}

/** Each database has its own folder, so that a result never goes to another site. A new password does not change it. */
export function waitingFolderOf(location: string): string {
  if (!isPostgres(location)) return `${location}-waiting`;
  const { host = "", username = "", pathname = "" } = URL.parse(location) ?? {};
  const name = createHash("sha256").update(`${username}@${host}${pathname}`).digest("hex").slice(0, 16);
  return join(dirname(defaultDatabase()), `waiting-${name}`);
}

export interface ChosenDatabase {
  /** Without a location, the server has no database. */
  readonly location?: string;
  /** This says why there is no database, or what the operator should know about it. */
  readonly note?: string;
  /** There is no database, because another server has the default file. */
  readonly isTaken?: true;
  /** The database is a file that no other server uses. */
  readonly isOwn?: boolean;
}

/** Decides where a server keeps its data, and marks a SQLite file as used by this process. */
export async function chooseDatabase(flags: {
  readonly database?: string;
  readonly redis?: string;
}): Promise<ChosenDatabase> {
  const given = givenDatabase(flags.database);
  if (given === NO_DATABASE) return {};
  if (!given && flags.redis)
    return {
      note: "Servers that share Redis must also share a Postgres database. Give its URL with --database.",
    };
  const location = given ?? defaultDatabase();
  try {
    if (!given && !existsSync(location)) {
      mkdirSync(dirname(location), { recursive: true, mode: 0o700 });
      accessSync(dirname(location), constants.W_OK);
    }
  } catch (error) {
    // A service with no home, or a read-only container, can still serve games.
    const reason = systemReason(error) ?? String(error);
    return {
      note: `${dirname(location)} cannot be written: ${reason}. Give a file in another folder with --database.`,
    };
  }
  const { claimFile } = await import("@zmeika/server");
  if (await claimFile(location, given !== undefined)) return { location, isOwn: !isPostgres(location) };
  const inUse = `Another Zmeika server is already using ${location}.`;
  if (!given)
    return {
      isTaken: true,
      note: `${inUse} Stop that server, or give this one another file with --database.`,
    };
  // A file that is named twice is shared on purpose, for example while the old server of an update drains.
  return {
    location,
    note: `${inUse} Both servers store their data in that file. To run one site with several processes, use Postgres and Redis.`,
  };
}
