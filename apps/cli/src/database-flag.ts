import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Option } from "commander";
import envPaths from "env-paths";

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
  if (/^postgres(ql)?:\/\//i.test(text)) return text;
  // Other URLs and libpq connection strings are refused, because they would create a file with that name.
  if (!/^[a-z][a-z\d+]+:|\b(host|dbname|password)=/i.test(text)) return resolve(text);
  throw new Error("--database (DATABASE_URL) takes the path of a SQLite file, a postgres:// URL, or none.");
}

/** Returns where a server keeps its data, or why the server has no database. */
export function chooseDatabase(
  flag: string | undefined,
  isShared: boolean,
): { readonly location?: string; readonly whyNone?: string } {
  const given = givenDatabase(flag);
  if (given === NO_DATABASE) return { whyNone: "" };
  if (given) return { location: given };
  if (isShared)
    return {
      whyNone: " Servers that share Redis must also share a Postgres database. Give its URL with --database.",
    };
  const location = defaultDatabase();
  if (existsSync(location)) return { location };
  try {
    mkdirSync(dirname(location), { recursive: true, mode: 0o700 });
    accessSync(dirname(location), constants.W_OK);
    return { location };
  } catch {
    // A service with no home, or a read-only container, can still serve games.
    return {
      whyNone: ` ${dirname(location)} cannot be written. Give a file in another folder with --database.`,
    };
  }
}
